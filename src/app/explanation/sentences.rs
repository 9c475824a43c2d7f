//! What every format says in the same words.

use std::fmt;

use super::model::{Conclusion, Cut, EdgeName, Explanation, Kind, PLAYERS, Piece, Shape, Worth};
use super::number::{NumberFormat, Roundings};
use super::winning_cuts;
use crate::bush::player::Player;
use crate::game::outcome::Outcome;

pub const QUESTION: &str = "Who wins if Blue starts, and who if Red starts? With which first cut?";

pub const SIMPLICITY_RULE: &str =
    "Each value is the simplest number between {best Blue cut | best Red cut}";

/// How many winning cuts, or runs of them, are listed under a picture.
const LONGEST_LIST: usize = 100;

impl Explanation {
    /// The conclusion, as it is written under a picture.
    pub fn sentences_below(&self, roundings: &Roundings) -> Vec<String> {
        let format = NumberFormat::PictureSentence(roundings);
        let sum = self.conclusion.iter().filter(|_| self.pieces.len() != 1);
        let sum = sum.map(|conclusion| format!("Sum: {}", conclusion.sum.formatted(format)));
        sum.chain(self.verdict(format, LONGEST_LIST)).collect()
    }

    /// Who wins, and with which cuts, of which up to `most_listed` are listed. For a puzzle it is
    /// the question.
    pub fn verdict(&self, format: NumberFormat, most_listed: usize) -> Vec<String> {
        let Some(conclusion) = &self.conclusion else {
            return vec![QUESTION.into()];
        };
        let total = if self.pieces.len() == 1 {
            "value"
        } else {
            "sum"
        };
        let mut lines = vec![match conclusion.outcome {
            Outcome::Blue => {
                format!("The {total} is above zero, so Blue wins no matter who starts.")
            }
            Outcome::Red => format!("The {total} is below zero, so Red wins no matter who starts."),
            Outcome::Second => format!("The {total} is zero, so whoever moves second wins."),
        }];
        for (player, cut) in PLAYERS.into_iter().zip(&conclusion.best_cuts) {
            lines.push(best_cut(player, cut.as_ref(), format));
        }
        let winner = conclusion.player_with_winning_cut();
        lines.extend(winner.map(|player| winning_cuts::sentence(self, player, most_listed)));
        lines
    }

    /// `2. The horse`, or only `2`.
    pub fn short_heading(&self) -> String {
        let title = self
            .title
            .as_deref()
            .map(|title| format!(". {}", printable(title)));
        format!(
            "{}{}{}",
            self.number,
            title.unwrap_or_default(),
            self.after_cutting()
        )
    }

    /// `Position 2: The horse, after cutting 9, 6`
    pub fn heading(&self) -> String {
        let mut heading = match self.kind {
            Kind::Game => format!("Game {}", self.number),
            Kind::Position => format!("Position {}", self.number),
        };
        if let Some(title) = &self.title {
            heading += &format!(": {}", printable(title));
        }
        heading + &self.after_cutting()
    }

    /// `, after cutting 9, 6`, or nothing.
    pub fn after_cutting(&self) -> String {
        if self.cuts_made.is_empty() {
            return String::new();
        }
        let numbers = Vec::from_iter(self.cuts_made.iter().map(usize::to_string));
        format!(", after cutting {}", numbers.join(", "))
    }
}

/// A title, safe to print in a terminal or in XML. Unlike in an error message, joiners and
/// direction marks stay as they are, since many scripts need them.
pub fn printable(title: &str) -> String {
    let printable = |character: char| match character {
        '\t' => " ".into(),
        '\u{fffe}' | '\u{ffff}' => character.escape_debug().to_string(),
        _ if character.is_control() => character.escape_debug().to_string(),
        _ => character.to_string(),
    };
    title.chars().map(printable).collect()
}

impl Piece {
    pub fn name(&self) -> Option<String> {
        match self.shape {
            _ if self.is_alone => None,
            Shape::Bush(_) => Some(format!("bush {}", self.number)),
            Shape::Tree | Shape::HasCycle => Some(format!("piece {}", self.number)),
        }
    }
}

impl Worth {
    /// `{best Blue cut | best Red cut}`
    pub fn formatted_options(&self, format: NumberFormat) -> String {
        let [blue, red] = self.options.each_ref().map(|option| {
            option
                .as_ref()
                .map_or(String::new(), |value| value.formatted(format))
        });
        format!("{{{blue} | {red}}}")
    }
}

impl EdgeName {
    /// What a drawing has beside the edge: `A` or `4`.
    pub fn label(&self) -> String {
        match self {
            EdgeName::Branch { branch, .. } => branch.to_string(),
            EdgeName::Numbered { number, .. } => number.to_string(),
        }
    }

    /// `bush 2, branch A` or `edge 4`.
    pub fn without_ends(&self) -> String {
        match self {
            EdgeName::Branch {
                bush: Some(bush),
                branch,
            } => format!("bush {bush}, branch {branch}"),
            EdgeName::Branch { branch, .. } => format!("branch {branch}"),
            EdgeName::Numbered { number, .. } => format!("edge {number}"),
        }
    }

    /// `between a and b`, if its ends have names.
    pub fn ends(&self) -> Option<String> {
        match self {
            EdgeName::Numbered {
                ends: Some([from, to]),
                ..
            } => Some(format!("between {from} and {to}")),
            _ => None,
        }
    }
}

/// `edge 4 (between a and b)`, or only the first part if its ends have no names.
impl fmt::Display for EdgeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ends() {
            Some(ends) => write!(f, "{} ({ends})", self.without_ends()),
            None => f.write_str(&self.without_ends()),
        }
    }
}

impl Conclusion {
    /// The player who has winning cuts. At most one has.
    pub fn player_with_winning_cut(&self) -> Option<Player> {
        let mut best_cuts = self.best_cuts.iter().flatten();
        best_cuts.find(|cut| cut.wins).map(|cut| cut.player)
    }
}

pub fn best_cut(player: Player, cut: Option<&Cut>, format: NumberFormat) -> String {
    let Some(cut) = cut else {
        return format!("{player} has nothing to cut, and loses on moving first.");
    };
    // A picture does not show the names of vertices.
    let edge = match format {
        NumberFormat::PictureSentence(_) | NumberFormat::Label(_) => cut.edge.without_ends(),
        NumberFormat::Sentence | NumberFormat::Exact => cut.edge.to_string(),
    };
    let value = cut.value_after.formatted(format);
    if cut.wins {
        format!("{player}'s best cut is {edge}: it leaves {value} and wins.")
    } else {
        format!("{player} has no winning cut: even the best, {edge}, leaves {value}.")
    }
}

/// The terms of a sum, each but the first with its operator: `1/2`, `+ 1/2`, `- 1`.
pub fn signed(terms: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    terms
        .enumerate()
        .map(|(index, term)| match term.strip_prefix('-') {
            _ if index == 0 => term,
            Some(magnitude) => format!("- {magnitude}"),
            None => format!("+ {term}"),
        })
}

impl Cut {
    pub fn verb(&self) -> &'static str {
        if self.wins { "wins" } else { "loses" }
    }

    /// For a list of every cut.
    pub fn result(&self) -> String {
        format!(
            "{}{}",
            self.verb(),
            if self.is_best { ", best" } else { "" }
        )
    }
}

//! What every explanation says in the same words.

use std::fmt::Display;

use hackenbush::{Outcome, Player};

pub const PLAYERS: [Player; 2] = [Player::Blue, Player::Red];

pub const QUESTION: &str = "Who wins if Blue starts, and who if Red starts? With which first cut?";

/// The question in as many lines as [`Conclusion::short_lines`].
const SHORT_QUESTION: [&str; 3] = [
    "Who wins if Blue starts? And if Red?",
    "With which first cut?",
    "",
];

pub const SIMPLICITY_RULE: &str =
    "Each value is the simplest number between {best Blue cut | best Red cut}";

/// A cut, in words.
#[derive(Clone)]
pub struct DescribedCut {
    pub player: Player,
    /// Such as `bush 2, branch A` or `edge 4`.
    pub name: String,
    /// The value that it leaves.
    pub value: String,
    pub wins: bool,
}

/// How every explanation ends.
pub struct Conclusion {
    pub sum: String,
    pub outcome: Outcome,
    /// Blue's and Red's.
    pub best_cuts: [Option<DescribedCut>; 2],
}

impl Conclusion {
    /// Who wins, and with which cut.
    pub fn sentences(&self) -> [String; 3] {
        let verdict = match self.outcome {
            Outcome::Blue => "The sum is above zero, so Blue wins no matter who starts.",
            Outcome::Red => "The sum is below zero, so Red wins no matter who starts.",
            Outcome::Second => "The sum is zero, so whoever moves second wins.",
        };
        let [blue, red] =
            PLAYERS.map(|player| best_cut(player, self.best_cuts[player as usize].as_ref()));
        [verdict.into(), blue, red]
    }

    /// The sum and the sentences.
    pub fn lines(&self) -> Vec<String> {
        [format!("Sum: {}", self.sum)]
            .into_iter()
            .chain(self.sentences())
            .collect()
    }

    /// The same in the room that a sheet has.
    fn short_lines(&self) -> Vec<String> {
        let winner = match self.outcome {
            Outcome::Blue => "Blue wins.",
            Outcome::Red => "Red wins.",
            Outcome::Second => "Whoever starts loses.",
        };
        let opening = |player| match &self.best_cuts[player as usize] {
            Some(cut) if cut.wins => format!("{player} starts: cut {}.", cut.name),
            _ => format!("{player} starts: no winning cut."),
        };
        vec![
            format!("Sum: {}. {winner}", self.sum),
            opening(Player::Blue),
            opening(Player::Red),
        ]
    }
}

/// What goes under a picture: the conclusion, or for a puzzle, which has none, the question.
pub fn under_picture(conclusion: Option<Conclusion>, is_sheet: bool) -> Vec<String> {
    match (conclusion, is_sheet) {
        (None, true) => SHORT_QUESTION.map(String::from).into(),
        (None, false) => vec![QUESTION.into(), String::new()],
        (Some(conclusion), true) => conclusion.short_lines(),
        (Some(conclusion), false) => {
            [vec![format!("{SIMPLICITY_RULE}.")], conclusion.lines()].concat()
        }
    }
}

pub fn best_cut(player: Player, cut: Option<&DescribedCut>) -> String {
    match cut {
        None => format!("{player} has nothing to cut, and loses on moving first."),
        Some(DescribedCut {
            name,
            value,
            wins: true,
            ..
        }) => format!("{player}'s best cut is {name}: it leaves {value} and wins."),
        Some(DescribedCut { name, value, .. }) => {
            format!("{player} has no winning cut: even the best, {name}, leaves {value}.")
        }
    }
}

/// `{best Blue cut | best Red cut}`, from the values that they leave.
pub fn options([blue, red]: [Option<String>; 2]) -> String {
    format!(
        "{{{} | {}}}",
        blue.unwrap_or_default(),
        red.unwrap_or_default()
    )
}

/// The words of `Sum: 1/2 + 1/2 - 1 = 0`, one at a time, since there may be millions.
pub fn sum(
    terms: impl ExactSizeIterator<Item = String>,
    total: impl Display,
) -> impl Iterator<Item = String> {
    let ending = match terms.len() {
        0 => Some(total.to_string()),
        1 => None,
        _ => Some(format!("= {total}")),
    };
    std::iter::once("Sum:".into())
        .chain(signed(terms))
        .chain(ending)
}

/// Each term but the first with its operator: `1/2`, `+ 1/2`, `- 1`.
pub fn signed(terms: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    terms
        .enumerate()
        .map(|(index, term)| match term.strip_prefix('-') {
            _ if index == 0 => term,
            Some(magnitude) => format!("- {magnitude}"),
            None => format!("+ {term}"),
        })
}

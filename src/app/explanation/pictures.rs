//! The formats of `explain` that draw: which one is asked for, and the words that go with each.

use super::illustration::{Captions, Illustration, Labels, Style};
use super::model::{Conclusion, Explanation, PLAYERS};
use super::number::NumberFormat;
use super::sentences::{QUESTION, SIMPLICITY_RULE, printable};
use super::winning_cuts;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::{Output, tell_notes};
use crate::app::drawing::picture::{self, Panel, WIDEST_ROW};
use crate::app::drawing::scene::Scene;
use crate::app::drawing::tikz::{self, Slide};
use crate::app::drawing::worksheet::{Edition, Exercise, Worksheet};
use crate::game::outcome::Outcome;

const RULES: &str = "Blue and Red take turns. Blue cuts a solid edge, and Red a dashed one. What \
                     is no longer joined to the ground falls. A player who has nothing to cut \
                     loses.";

/// For Blue and for Red.
const MARKS: [&str; 2] = ["disc", "square"];

/// How many winning cuts, or runs of them, are listed for one of several positions.
const LONGEST_LIST: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    BareSvg,
    Tikz,
    Html,
}

/// What the edges of a picture are labelled with.
pub fn labels(arguments: &Arguments) -> Labels {
    if arguments.has("--all") {
        Labels::Values
    } else {
        Labels::Names
    }
}

/// The positions to draw, in one format.
pub struct Pictures<'a> {
    arguments: &'a Arguments,
    format: Format,
    pub illustrations: Vec<Illustration>,
}

impl<'a> Pictures<'a> {
    /// Gives `None` if no format that draws is asked for.
    pub fn new(arguments: &'a Arguments) -> Result<Option<Pictures<'a>>, Failure> {
        for (option, format) in [("--bare", "--svg"), ("--question", "--html")] {
            if arguments.has(option) && !arguments.has(format) {
                return Err(arguments.misuse(&format!("{option} needs {format}")));
            }
        }
        let formats = [
            ("--bare", Format::BareSvg),
            ("--svg", Format::Svg),
            ("--tikz", Format::Tikz),
            ("--html", Format::Html),
        ];
        let format = formats.into_iter().find(|(flag, _)| arguments.has(flag));
        Ok(format.map(|(_, format)| Pictures {
            arguments,
            format,
            illustrations: Vec::new(),
        }))
    }

    /// Fails if there is no room for one more. `noun` is "game" or "position".
    pub fn check_room(&self, noun: &str) -> Result<(), Failure> {
        let count = self.illustrations.len();
        let cause = match self.format {
            Format::BareSvg if count == 1 => {
                format!("--bare draws one {noun}; pick it with --game N")
            }
            Format::Svg if count == 24 => format!(
                "--svg draws at most {count} {noun}s; pick some, as with --game 1-12, or use --html"
            ),
            Format::Html if count == 200 => {
                format!("--html takes at most {count} {noun}s; pick some, as with --game 1-50")
            }
            _ => return Ok(()),
        };
        Err(self.arguments.misuse(&cause))
    }

    /// There must be an illustration.
    pub fn write(mut self, output: &mut Output) -> Result<(), Failure> {
        let captions = match self.format {
            Format::BareSvg | Format::Tikz => Captions::Bare,
            Format::Svg if self.illustrations.len() == 1 => Captions::Full,
            Format::Svg | Format::Html => Captions::Short,
        };
        let style = &Style::new(
            self.illustrations.iter().map(|one| &one.explanation),
            labels(self.arguments),
            captions,
        );
        match self.format {
            Format::Svg => picture::write(output, &self.panels(style))?,
            Format::BareSvg => {
                let cells = self.illustrations[0].cells(style, 1.0);
                Scene::new(cells, usize::MAX).write_svg(output, 1.0)?;
            }
            Format::Html => self.worksheet(style)?.write_document(output)?,
            Format::Tikz => {
                for one in &mut self.illustrations {
                    write_slide(output, one, style)?;
                }
            }
        }
        Ok(())
    }

    fn panels(&self, style: &Style) -> Vec<Panel> {
        let mut panels = Vec::new();
        for illustration in &self.illustrations {
            let explanation = &illustration.explanation;
            let mut lines = match (&explanation.conclusion, style.captions) {
                (None, _) => vec![QUESTION.into(), String::new()],
                (Some(_), Captions::Full) => [
                    vec![format!("{SIMPLICITY_RULE}.")],
                    explanation.sentences_below(&style.roundings),
                ]
                .concat(),
                (Some(_), _) => short_answer(explanation, style),
            };
            if panels.len() + 1 == self.illustrations.len() {
                lines.extend(footnotes(style));
            }
            let heading = match (&explanation.title, style.captions) {
                (Some(title), Captions::Full) => printable(title) + &explanation.after_cutting(),
                (None, Captions::Full) if explanation.cuts_made.is_empty() => String::new(),
                _ => explanation.short_heading(),
            };
            let scene = Scene::new(illustration.cells(style, 1.0), WIDEST_ROW);
            panels.push(Panel {
                heading,
                scene,
                lines,
            });
        }
        panels
    }

    fn worksheet(&mut self, style: &Style) -> Result<Worksheet, Failure> {
        let question = self.arguments.text("--question");
        let question = printable(question.as_deref().unwrap_or(QUESTION));
        let mut sheet = Worksheet {
            edition: Edition::Worksheet,
            introduction: vec![RULES.into(), question],
            exercises: Vec::new(),
        };
        if !self.arguments.has("--puzzle") {
            sheet.edition = Edition::Key;
            let conclusions = self
                .illustrations
                .iter()
                .flat_map(|one| &one.explanation.conclusion);
            let winners =
                Vec::from_iter(conclusions.filter_map(Conclusion::player_with_winning_cut));
            for (player, mark) in PLAYERS.iter().zip(MARKS) {
                if winners.contains(player) {
                    sheet
                        .introduction
                        .push(format!("A {mark} marks a best winning cut for {player}."));
                }
            }
            sheet.introduction.extend(footnotes(style));
        }
        for illustration in &mut self.illustrations {
            let exercise = exercise(illustration, style).or_else(|| {
                illustration.take_apart();
                exercise(illustration, style)
            });
            let heading = illustration.explanation.heading();
            match exercise {
                Some(exercise) => sheet.exercises.push(exercise),
                // The browser's own Print cannot be refused, so the web page prints the rest.
                None if cfg!(hackenbush_engine) => {
                    (sheet.introduction).push(format!("{heading} is too large to print."));
                }
                None => {
                    let cause = "this does not fit on a page with text of 8 pt";
                    return Err(Failure::refusal_of(heading, cause)
                        .hint("leave it out, or draw it alone with --svg and --game"));
                }
            }
        }
        Ok(sheet)
    }
}

fn write_slide(output: &mut Output, illustration: &mut Illustration, style: &Style) -> Exit {
    let heading = illustration.explanation.heading();
    let mut slide = Slide::new(&|scale| illustration.cells(style, scale));
    if slide.small_numbers().is_some() {
        illustration.take_apart();
        slide = Slide::new(&|scale| illustration.cells(style, scale));
    }
    if slide.scene.width.max(slide.scene.height) > tikz::LONGEST_SIDE {
        return Err(Failure::refusal_of(
            heading,
            "this figure is too large for TeX",
        ));
    }
    tell_notes(slide.small_numbers().map(|size| {
        let number = illustration.explanation.number;
        format!(
            "position {number} fits a slide only with numbers under 7 pt: they are {size:.2} pt"
        )
    }));
    Ok(tikz::write(output, &heading, &slide)?)
}

/// Gives `None` if the position does not fit on a page.
fn exercise(illustration: &Illustration, style: &Style) -> Option<Exercise> {
    if !Exercise::may_fit(illustration.least_figures()) {
        return None;
    }
    let explanation = &illustration.explanation;
    let cells = |scale| illustration.cells(style, scale);
    Exercise::new(
        explanation.short_heading(),
        &cells,
        short_answer(explanation, style),
    )
}

/// The winner and how to win, or for a puzzle two lines to write on.
fn short_answer(explanation: &Explanation, style: &Style) -> Vec<String> {
    let Some(conclusion) = &explanation.conclusion else {
        return vec![String::new(); 2];
    };
    let winner = match conclusion.outcome {
        Outcome::Blue => "Blue wins.",
        Outcome::Red => "Red wins.",
        Outcome::Second => "Whoever starts loses.",
    };
    let sum = conclusion
        .sum
        .formatted(NumberFormat::Label(&style.roundings));
    let mut lines = vec![match explanation.pieces.len() {
        1 => winner.into(),
        _ => format!("Sum: {sum}. {winner}"),
    }];
    match conclusion.player_with_winning_cut() {
        Some(player) => lines.push(winning_cuts::sentence(explanation, player, LONGEST_LIST)),
        None => lines.extend(
            PLAYERS
                .iter()
                .filter_map(|&first| winning_cuts::replies(explanation, first)),
        ),
    }
    lines
}

fn footnotes(style: &Style) -> Vec<String> {
    let mut notes = Vec::new();
    if style.labels == Labels::Values {
        notes.push("Beside each edge is the value that its cut leaves.".into());
    }
    notes.extend(style.roundings.footnote.map(String::from));
    notes
}

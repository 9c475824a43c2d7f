//! Explanations as a picture: one in full, or several in short on a sheet.

use std::collections::HashMap;
use std::io;

use super::model::{Edge, Explanation, Kind, PLAYERS, Piece, Shape};
use super::number::{Number, Room, Roundings};
use super::sentences::{SIMPLICITY_RULE, printable};
use super::winning_cuts;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::streams::Output;
use crate::app::drawing::edge::DrawnEdge;
use crate::app::drawing::figure::Figure;
use crate::app::drawing::picture::{self, Cell, Legend, Panel};
use crate::app::drawing::tree_layout;
use crate::app::sequence::Sequence;
use crate::game::outcome::Outcome;

/// The most positions on a sheet.
const SHEET_LIMIT: usize = 24;

/// In characters: about how long a list of winning cuts may be on a sheet.
const LONGEST_LIST: usize = 400;

/// Labels with values need more room between the edges.
const ENLARGEMENT_FOR_VALUES: f32 = 1.7;

/// An explanation, with its pieces laid out.
pub struct Illustration<'a> {
    pub explanation: Explanation<'a>,
    pub drawings: Sequence<'a, Drawing>,
}

/// A figure, and the pieces in it. It has several if their author placed them together, or if a
/// cut has split it.
#[derive(Clone)]
pub struct Drawing {
    /// All the edges, even those that were cut or fell, so that a cut does not change the layout.
    pub edges: Vec<DrawnEdge>,
    pub pieces: Vec<Piece>,
}

/// What is written beside each edge.
#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    Names,
    /// Its name, and the value that its cut leaves.
    Values,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Single,
    Sheet,
}

impl Drawing {
    /// Marks and labels the edges.
    fn figure(&self, labels: Labels, room: Room) -> Figure {
        let standing = self.pieces.iter().flat_map(|piece| &piece.edges);
        let standing: HashMap<_, _> = standing.map(|edge| (edge.name.label(), edge)).collect();
        let mut edges = self.edges.clone();
        for drawn in &mut edges {
            let edge = standing.get(&drawn.name);
            drawn.is_standing = edge.is_some();
            drawn.is_marked = edge.is_some_and(|edge| edge.is_marked());
            if labels == Labels::Values {
                drawn.curve = drawn.curve.scaled(ENLARGEMENT_FOR_VALUES);
                if let Some(Edge { cut: Some(cut), .. }) = edge {
                    drawn.label += &format!(": {}", cut.value_after.within(room));
                }
            }
        }
        Figure::new(edges)
    }

    pub fn of_tree(piece: Piece) -> Drawing {
        let parents = Vec::from_iter(piece.edges.iter().map(|edge| edge.parent));
        let names = Vec::from_iter(piece.edges.iter().map(|edge| edge.name.label()));
        let lines = tree_layout::lines(&parents, &names);
        let edges = piece.edges.iter().zip(names).zip(lines);
        let edges = edges.map(|((edge, name), line)| DrawnEdge::new(name, edge.owner, line));
        Drawing {
            edges: edges.collect(),
            pieces: vec![piece],
        }
    }
}

/// The values that a picture of the `explanation` shows, if they may need rounding.
fn shown_values(explanation: &Explanation, labels: Labels, page: Page) -> Vec<Number> {
    let mut values = Vec::new();
    // The values of bushes are never rounded, and a puzzle shows none.
    let (Kind::Position, Some(conclusion)) = (explanation.kind, &explanation.conclusion) else {
        return values;
    };
    if labels == Labels::Values {
        values.extend(explanation.cuts().into_iter().map(|cut| cut.value_after));
    }
    for worth in explanation.pieces.iter().filter_map(|piece| piece.worth) {
        if page == Page::Single {
            values.extend(worth.options.into_iter().flatten());
        }
        values.push(worth.value);
    }
    match page {
        Page::Single => values.extend(conclusion.values()),
        Page::Sheet => values.push(conclusion.sum.clone()),
    }
    values
}

/// Fails if a sheet with `count` entries is full. `noun` is "game" or "position".
pub fn check_room(arguments: &Arguments, count: usize, noun: &str) -> Result<(), Failure> {
    if count < SHEET_LIMIT {
        return Ok(());
    }
    Err(arguments.misuse(&format!(
        "a sheet holds at most {SHEET_LIMIT} {noun}s; pick some, as with --game 1-12"
    )))
}

/// There must be an illustration.
pub fn write(
    output: &mut Output,
    illustrations: &[Illustration],
    labels: Labels,
) -> io::Result<()> {
    let page = if illustrations.len() > 1 {
        Page::Sheet
    } else {
        Page::Single
    };
    let shown = |one: &Illustration| shown_values(&one.explanation, labels, page);
    let roundings = Roundings::new(illustrations.iter().flat_map(shown));
    let room = Room::Label(&roundings);
    let mut panels = Vec::new();
    for Illustration {
        explanation,
        drawings,
    } in illustrations
    {
        let mut lines = lines_below(explanation, page, &roundings);
        if labels == Labels::Values {
            lines.push("Beside each edge is the value that its cut leaves.".into());
        }
        let kind = explanation.kind;
        let cells = move || {
            drawings
                .iter()
                .map(move |one| cell(&one, labels, room, kind, page))
        };
        panels.push(Panel {
            heading: heading(explanation, page),
            // Keep a position's cells, since labelling is slow. Make a game's again for each pass,
            // since there may be millions.
            cells: match kind {
                Kind::Position => cells().collect(),
                Kind::Game => Sequence::new(cells),
            },
            lines,
        });
    }
    panels[illustrations.len() - 1]
        .lines
        .extend(roundings.footnote.map(String::from));
    let legend = match illustrations[0].explanation.conclusion {
        Some(_) => Legend::ColoursAndMarks,
        None => Legend::Colours,
    };
    picture::write(output, &panels, legend)
}

fn heading(explanation: &Explanation, page: Page) -> String {
    let after = explanation.after_cutting();
    match (explanation.title.as_deref().map(printable), page) {
        (Some(title), Page::Sheet) => format!("{}. {title}{after}", explanation.number),
        (Some(title), Page::Single) => title + &after,
        (None, Page::Single) if after.is_empty() => String::new(),
        (None, _) => explanation.heading(),
    }
}

fn cell(drawing: &Drawing, labels: Labels, room: Room, kind: Kind, page: Page) -> Cell {
    let pieces = &drawing.pieces;
    let mut captions = Vec::new();
    for piece in pieces {
        let first_edge = piece.edges.iter().map(|edge| &edge.name).min();
        captions.push(match first_edge {
            Some(edge) if pieces.len() > 1 => {
                format!("{}, with {}", piece.name(), edge.without_ends())
            }
            _ => piece.name(),
        });
        captions.extend(value_captions(piece, page, room));
    }
    // Room for the usual captions is left even in a puzzle, so that it looks like its answer key.
    // That is a label's longest value with `= ` before it, or two shorter ones in braces.
    let least_caption_width = match (kind, page) {
        (Kind::Position, Page::Single) => 19,
        _ => 11,
    };
    Cell {
        figure: drawing.figure(labels, room),
        captions,
        least_caption_width,
    }
}

/// A puzzle has blank lines instead, to write on.
fn value_captions(piece: &Piece, page: Page, room: Room) -> Vec<String> {
    let Some(worth) = &piece.worth else {
        let has_options = page == Page::Single && !matches!(piece.shape, Shape::Bush(_));
        return vec![String::new(); if has_options { 2 } else { 1 }];
    };
    let value = worth.value.within(room);
    match (page, piece.shape) {
        (Page::Sheet, _) => vec![format!("= {value}")],
        (Page::Single, Shape::Bush(bush)) => {
            vec![
                format!("worth {value}"),
                worth.options_within(room),
                bush.to_notation(),
                bush.to_string(),
            ]
        }
        (Page::Single, _) => vec![format!("= {value}"), worth.options_within(room)],
    }
}

/// The conclusion, or for a puzzle the question and a line to write on.
fn lines_below(explanation: &Explanation, page: Page, roundings: &Roundings) -> Vec<String> {
    match (&explanation.conclusion, page) {
        (None, Page::Single) => {
            [explanation.sentences_below(roundings), vec![String::new()]].concat()
        }
        (Some(_), Page::Single) => [
            vec![format!("{SIMPLICITY_RULE}.")],
            explanation.sentences_below(roundings),
        ]
        .concat(),
        (None, Page::Sheet) => {
            let lines = [
                "Who wins if Blue starts? And if Red?",
                "With which first cut?",
                "",
            ];
            lines.map(String::from).into()
        }
        (Some(conclusion), Page::Sheet) => {
            let winner = match conclusion.outcome {
                Outcome::Blue => "Blue wins.",
                Outcome::Red => "Red wins.",
                Outcome::Second => "Whoever starts loses.",
            };
            let sum = conclusion.sum.within(Room::Label(roundings));
            let [blue, red] =
                PLAYERS.map(|player| winning_cuts::sentence(explanation, player, LONGEST_LIST));
            vec![format!("Sum: {sum}. {winner}"), blue, red]
        }
    }
}

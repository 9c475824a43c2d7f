//! Explanations as a picture: one in full, or several in short on a sheet.

use std::collections::HashMap;
use std::io;

use super::model::{Conclusion, Edge, Explanation, Kind, PLAYERS, Piece, Shape};
use super::number::Room;
use super::sentences::{QUESTION, SIMPLICITY_RULE, printable};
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
    figure: Figure,
    pieces: Vec<Piece>,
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
    /// `edges` include those that have been cut or have fallen, which are in none of the `pieces`.
    pub fn new(mut edges: Vec<DrawnEdge>, pieces: Vec<Piece>, labels: Labels) -> Drawing {
        let standing = pieces.iter().flat_map(|piece| &piece.edges);
        let standing: HashMap<_, _> = standing.map(|edge| (edge.name.label(), edge)).collect();
        for drawn in &mut edges {
            let edge = standing.get(&drawn.name);
            drawn.is_standing = edge.is_some();
            drawn.is_marked = edge.is_some_and(|edge| edge.is_marked());
            if labels == Labels::Values {
                drawn.curve = drawn.curve.scaled(ENLARGEMENT_FOR_VALUES);
                if let Some(Edge { cut: Some(cut), .. }) = edge {
                    drawn.label += &format!(": {}", cut.leaves.within(Room::Label));
                }
            }
        }
        Drawing {
            figure: Figure::new(edges),
            pieces,
        }
    }

    pub fn of_tree(piece: Piece) -> Drawing {
        let parents = Vec::from_iter(piece.edges.iter().map(|edge| edge.parent));
        let names = Vec::from_iter(piece.edges.iter().map(|edge| edge.name.label()));
        let lines = tree_layout::lines(&parents, &names);
        let edges = piece.edges.iter().zip(names).zip(lines);
        let edges = edges.map(|((edge, name), line)| DrawnEdge::new(name, edge.owner, line));
        Drawing::new(edges.collect(), vec![piece], Labels::Names)
    }
}

/// Fails if a sheet that has `count` games or positions, as `noun` says, can take no more.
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
    let mut panels = Vec::new();
    for Illustration {
        explanation,
        drawings,
    } in illustrations
    {
        let mut lines = lines_below(explanation.conclusion.as_ref(), page);
        if labels == Labels::Values {
            lines.push("Beside each edge is the value that its cut leaves.".into());
        }
        let kind = explanation.kind;
        panels.push(Panel {
            heading: heading(explanation, page),
            cells: Sequence::new(move || drawings.iter().map(move |one| cell(one, kind, page))),
            lines,
        });
    }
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

fn cell(Drawing { figure, pieces }: Drawing, kind: Kind, page: Page) -> Cell {
    let mut captions = Vec::new();
    for piece in &pieces {
        let first_edge = piece.edges.iter().map(|edge| &edge.name).min();
        captions.push(match first_edge {
            Some(edge) if pieces.len() > 1 => {
                format!("{}, with {}", piece.name(), edge.without_ends())
            }
            _ => piece.name(),
        });
        captions.extend(value_captions(piece, page));
    }
    // A puzzle leaves room for the values too, so that its figures stand where those of its key do.
    let least_caption_width = match (kind, page) {
        (Kind::Position, Page::Single) => 19,
        _ => 11,
    };
    Cell {
        figure,
        captions,
        least_caption_width,
    }
}

/// A puzzle has blank lines instead, to write on.
fn value_captions(piece: &Piece, page: Page) -> Vec<String> {
    let Some(worth) = &piece.worth else {
        let has_options = page == Page::Single && !matches!(piece.shape, Shape::Bush(_));
        return vec![String::new(); if has_options { 2 } else { 1 }];
    };
    let value = worth.value.within(Room::Label);
    let options = worth.options_within(Room::Label);
    match (page, piece.shape) {
        (Page::Sheet, _) => vec![format!("= {value}")],
        (Page::Single, Shape::Bush(bush)) => {
            vec![
                format!("worth {value}"),
                options,
                bush.to_notation(),
                bush.to_string(),
            ]
        }
        (Page::Single, _) => vec![format!("= {value}"), options],
    }
}

/// The conclusion, or for a puzzle the question. On a sheet both take three lines.
fn lines_below(conclusion: Option<&Conclusion>, page: Page) -> Vec<String> {
    match (conclusion, page) {
        (None, Page::Single) => vec![QUESTION.into(), String::new()],
        (None, Page::Sheet) => {
            let lines = [
                "Who wins if Blue starts? And if Red?",
                "With which first cut?",
                "",
            ];
            lines.map(String::from).into()
        }
        (Some(conclusion), Page::Single) => {
            [vec![format!("{SIMPLICITY_RULE}.")], conclusion.lines()].concat()
        }
        (Some(conclusion), Page::Sheet) => short_conclusion(conclusion),
    }
}

fn short_conclusion(conclusion: &Conclusion) -> Vec<String> {
    let winner = match conclusion.outcome {
        Outcome::Blue => "Blue wins.",
        Outcome::Red => "Red wins.",
        Outcome::Second => "Whoever starts loses.",
    };
    let [blue, red] = PLAYERS.map(|player| match &conclusion.best_cuts[player as usize] {
        Some(cut) if cut.wins => format!("{player} starts: cut {}.", cut.edge.without_ends()),
        _ => format!("{player} starts: no winning cut."),
    });
    vec![
        format!("Sum: {}. {winner}", conclusion.sum.within(Room::Label)),
        blue,
        red,
    ]
}

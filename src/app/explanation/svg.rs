//! Explanations as a picture: one in full, or several in short on a sheet.

use std::collections::HashMap;
use std::io;

use super::model::{Edge, Explanation, Kind, PLAYERS, Piece, Shape};
use super::number::{Room, Roundings};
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
    /// These include any that have been cut or have fallen, which are in none of the pieces.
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
                    drawn.label += &format!(": {}", cut.leaves.within(room));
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

/// For all the values that a picture of the `explanations` shows.
pub fn roundings(explanations: &[&Explanation], labels: Labels) -> Roundings {
    // The values of bushes are never rounded.
    let positions = explanations.iter().filter(|one| one.kind == Kind::Position);
    let labelled = positions.clone().filter(|_| labels == Labels::Values);
    let of_cuts = labelled.flat_map(|one| one.cuts()).map(|cut| cut.leaves);
    Roundings::new(of_cuts.chain(positions.flat_map(|one| one.values())))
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
    let explanations = Vec::from_iter(illustrations.iter().map(|one| &one.explanation));
    let roundings = roundings(&explanations, labels);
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
            // A position's figures are costly to label, and a game's may be too many to keep.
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
    // A puzzle leaves room for the values too, so that its figures stand where those of its key do.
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
    let options = worth.options_within(room);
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

/// The conclusion, or for a puzzle the question and a line to write on.
fn lines_below(explanation: &Explanation, page: Page, roundings: &Roundings) -> Vec<String> {
    match (&explanation.conclusion, page) {
        (None, Page::Single) => [explanation.caption(roundings), vec![String::new()]].concat(),
        (Some(_), Page::Single) => [
            vec![format!("{SIMPLICITY_RULE}.")],
            explanation.caption(roundings),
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

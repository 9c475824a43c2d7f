//! An explanation with its pieces laid out, and the figures and captions that it gives.

use std::collections::HashMap;

use super::model::{Edge, Explanation, Kind, Piece, Shape};
use super::number::{Number, NumberFormat, Roundings};
use crate::app::drawing::edge::DrawnEdge;
use crate::app::drawing::figure::Figure;
use crate::app::drawing::scene::{Cell, EDGE_SCALES};
use crate::app::drawing::tree_layout;

/// Labels with values need more room between the edges.
const ENLARGEMENT_FOR_VALUES: f32 = 1.7;

pub struct Illustration {
    pub explanation: Explanation,
    pub drawings: Vec<Drawing>,
}

/// A figure, and the pieces in it. It has several if their author placed them together, or if a
/// cut has split it.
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

/// What is written under each figure.
#[derive(Clone, Copy, PartialEq)]
pub enum Captions {
    None,
    /// Each piece's name and value.
    Short,
    /// Also what its best cuts leave.
    Full,
}

/// What all the figures of one picture share.
pub struct Style {
    pub labels: Labels,
    pub captions: Captions,
    pub roundings: Roundings,
}

impl Style {
    pub fn new<'a>(
        explanations: impl IntoIterator<Item = &'a Explanation>,
        labels: Labels,
        captions: Captions,
    ) -> Style {
        let values = explanations
            .into_iter()
            .flat_map(|one| shown_values(one, labels, captions));
        Style {
            labels,
            captions,
            roundings: Roundings::new(values),
        }
    }
}

impl Illustration {
    /// `scale` is for the length of the edges.
    pub fn cells(&self, style: &Style, scale: f32) -> Vec<Cell> {
        // Room for the usual captions is left even in a puzzle, so that it looks like its key. That
        // is a label's longest value with `= ` before it, or two shorter ones in braces.
        let least_caption_width = match (style.captions, self.explanation.kind) {
            (Captions::None, _) => 0,
            (Captions::Full, Kind::Position) => 19,
            _ => 11,
        };
        let cell = |drawing: &Drawing| Cell {
            figure: drawing.figure(style, scale),
            captions: drawing.captions(style),
            least_caption_width,
        };
        self.drawings.iter().map(cell).collect()
    }

    /// Each figure with its shortest edges, and with no labels.
    pub fn least_figures(&self) -> impl Iterator<Item = Figure> {
        let [.., least_scale] = EDGE_SCALES;
        self.drawings.iter().map(move |drawing| {
            let mut edges = drawing.edges.clone();
            for edge in &mut edges {
                edge.curve = edge.curve.scaled(least_scale);
            }
            Figure::without_labels(edges)
        })
    }
}

impl Drawing {
    /// Marks and labels the edges.
    fn figure(&self, style: &Style, scale: f32) -> Figure {
        let standing = self.pieces.iter().flat_map(|piece| &piece.edges);
        let standing: HashMap<_, _> = standing.map(|edge| (edge.name.label(), edge)).collect();
        let mut edges = self.edges.clone();
        for drawn in &mut edges {
            let edge = standing.get(&drawn.name);
            drawn.is_standing = edge.is_some();
            drawn.is_marked = edge.is_some_and(|edge| edge.is_marked());
            drawn.curve = drawn.curve.scaled(scale);
            if style.labels == Labels::Values {
                drawn.curve = drawn.curve.scaled(ENLARGEMENT_FOR_VALUES);
                if let Some(Edge { cut: Some(cut), .. }) = edge {
                    let value = cut
                        .value_after
                        .formatted(NumberFormat::Label(&style.roundings));
                    drawn.label += &format!(": {value}");
                }
            }
        }
        Figure::new(edges)
    }

    fn captions(&self, style: &Style) -> Vec<String> {
        let mut captions = Vec::new();
        for piece in self
            .pieces
            .iter()
            .filter(|_| style.captions != Captions::None)
        {
            let first_edge = piece.edges.iter().map(|edge| &edge.name).min();
            captions.extend(piece.name().map(|name| match first_edge {
                Some(edge) if self.pieces.len() > 1 => {
                    format!("{name}, with {}", edge.without_ends())
                }
                _ => name,
            }));
            captions.extend(value_captions(piece, style));
        }
        captions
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
fn shown_values(explanation: &Explanation, labels: Labels, captions: Captions) -> Vec<Number> {
    let mut values = Vec::new();
    // The values of bushes are never rounded, and a puzzle shows none.
    let (Kind::Position, Some(conclusion)) = (explanation.kind, &explanation.conclusion) else {
        return values;
    };
    if labels == Labels::Values {
        values.extend(explanation.cuts().iter().map(|cut| cut.value_after.clone()));
    }
    for worth in explanation
        .pieces
        .iter()
        .filter_map(|piece| piece.worth.clone())
    {
        if captions == Captions::Full {
            values.extend(worth.options.into_iter().flatten());
        }
        values.push(worth.value);
    }
    if captions == Captions::Full {
        values.extend(
            conclusion
                .best_cuts
                .iter()
                .flatten()
                .map(|cut| cut.value_after.clone()),
        );
    }
    values.push(conclusion.sum.clone());
    values
}

/// A puzzle has blank lines instead, to write on.
fn value_captions(piece: &Piece, style: &Style) -> Vec<String> {
    let is_full = style.captions == Captions::Full;
    let Some(worth) = &piece.worth else {
        let has_options = is_full && !matches!(piece.shape, Shape::Bush(_));
        return vec![String::new(); if has_options { 2 } else { 1 }];
    };
    let format = NumberFormat::Label(&style.roundings);
    let value = worth.value.formatted(format);
    // A rounded value brings its own sign, or words, in place of the equals sign.
    let is_exact = value == worth.value.to_string();
    let equation = format!("{}{value}", if is_exact { "= " } else { "" });
    match piece.shape {
        _ if !is_full => vec![equation],
        Shape::Bush(bush) => vec![
            format!("worth {value}"),
            worth.formatted_options(format),
            bush.to_notation(),
            bush.to_string(),
        ],
        _ => vec![equation, worth.formatted_options(format)],
    }
}

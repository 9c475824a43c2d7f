//! An explanation with its pieces laid out, and the figures and captions that it gives.

use std::collections::{HashMap, HashSet};
use std::mem;

use super::model::{Edge, Explanation, Kind, Piece, Shape};
use super::number::{Number, NumberFormat, Roundings};
use crate::app::drawing::cell::{Caption, Cell};
use crate::app::drawing::edge::DrawnEdge;
use crate::app::drawing::figure::Figure;
use crate::app::drawing::geometry::Rectangle;
use crate::app::drawing::scene::EDGE_SCALES;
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
    /// For a slide: only each piece's value, with their sum beside them. A puzzle has nothing.
    Bare,
    /// Each piece's value, and the name of a bush.
    Short,
    /// Also the name of any piece, and what its best cuts leave.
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
        // Room for the usual captions is left even in a puzzle, so that it looks like its key.
        let least_characters = match (style.captions, self.explanation.kind) {
            (Captions::Bare, _) => 0,
            (Captions::Short, _) => "-15/16".len(),
            (Captions::Full, Kind::Position) => "{-17/128 | -33/256}".len(),
            (Captions::Full, Kind::Game) => "worth -3/16".len(),
        };
        let cell = |drawing: &Drawing| {
            let figure = drawing.figure(style, scale);
            let captions = drawing.captions(&figure, style);
            Cell::new(figure, captions, least_characters)
        };
        let mut cells = Vec::from_iter(self.drawings.iter().map(cell));
        if let Some(conclusion) = &self.explanation.conclusion
            && style.captions == Captions::Bare
            && self.explanation.pieces.len() != 1
            && !cells.is_empty()
        {
            let sum = (conclusion.sum).formatted(NumberFormat::Label(&style.roundings));
            cells.push(Cell::of_text(format!("Sum: {sum}")));
        }
        cells
    }

    /// Divides each figure wherever a vertical line would pass between its pieces, so that the
    /// parts can be set in several rows.
    pub fn take_apart(&mut self) {
        let drawings = mem::take(&mut self.drawings).into_iter();
        self.drawings = drawings.flat_map(Drawing::parts).collect();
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

    fn captions(&self, figure: &Figure, style: &Style) -> Vec<Caption> {
        let caption = |piece: &Piece| {
            let name = match (piece.shape, style.captions) {
                (_, Captions::Bare) => None,
                // An answer has to name a bush, so a puzzle does too.
                (Shape::Bush(_), _) => piece.name(),
                (_, Captions::Full) if piece.worth.is_some() => piece.name(),
                // A name would show where a puzzle comes apart, so a puzzle has a blank line.
                (_, Captions::Full) => piece.name().map(|_| String::new()),
                (_, Captions::Short) => None,
            };
            let mut lines = Vec::from_iter(name);
            lines.extend(value_captions(piece, style));
            let x = if piece.edges.len() == self.edges.len() {
                figure.middle()
            } else {
                let names = HashSet::from_iter(piece.edges.iter().map(|edge| edge.name.label()));
                figure.place_under(&names)
            };
            Caption { x, lines }
        };
        self.pieces.iter().map(caption).collect()
    }

    /// The parts that stand clear of each other, from left to right.
    fn parts(self) -> Vec<Drawing> {
        let span = |edge: &DrawnEdge| {
            let points = Vec::from_iter(edge.curve.segments().flatten());
            let Rectangle { centre, half } = Rectangle::around(&points);
            centre.x - half.x..centre.x + half.x
        };
        let mut edges = self.edges;
        edges.sort_by(|a, b| span(a).start.total_cmp(&span(b).start));
        let mut parts = Vec::<Vec<DrawnEdge>>::new();
        let mut right = f32::MIN;
        for edge in edges {
            let span = span(&edge);
            match parts.last_mut() {
                Some(part) if span.start <= right => part.push(edge),
                _ => parts.push(vec![edge]),
            }
            right = right.max(span.end);
        }
        Drawing::of_figures(parts, &self.pieces)
    }

    /// A drawing for each list of edges, with those of the `pieces` that are made of them.
    pub fn of_figures(figures: Vec<Vec<DrawnEdge>>, pieces: &[Piece]) -> Vec<Drawing> {
        let by_first_edge = pieces.iter().map(|one| (one.edges[0].name.label(), one));
        let by_first_edge: HashMap<_, _> = by_first_edge.collect();
        let drawing = |edges: Vec<DrawnEdge>| {
            let own = edges
                .iter()
                .filter_map(|edge| by_first_edge.get(&edge.name));
            let pieces = own.map(|&piece| piece.clone()).collect();
            Drawing { edges, pieces }
        };
        figures.into_iter().map(drawing).collect()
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
        if style.captions == Captions::Bare {
            return Vec::new();
        }
        let has_options = is_full && !matches!(piece.shape, Shape::Bush(_));
        return vec![String::new(); if has_options { 2 } else { 1 }];
    };
    let format = NumberFormat::Label(&style.roundings);
    let value = worth.value.formatted(format);
    match piece.shape {
        // With equals signs, the values of pieces side by side would read as one equation.
        _ if !is_full => vec![value],
        Shape::Bush(bush) => vec![
            format!("worth {value}"),
            worth.formatted_options(format),
            bush.to_notation(),
            bush.to_string(),
        ],
        // A rounded value brings its own sign, or words, in place of the equals sign.
        _ if value != worth.value.to_string() => vec![value, worth.formatted_options(format)],
        _ => vec![format!("= {value}"), worth.formatted_options(format)],
    }
}

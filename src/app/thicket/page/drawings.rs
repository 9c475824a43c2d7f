//! A position as the page holds it: the `Drawing` of `page/script/types.js`. Every vertex has a
//! place, and every edge is straight or an arc.

use std::collections::{HashMap, HashSet};
use std::io;

use crate::app::cli::failure::Failure;
use crate::app::cli::json::{Quoted, array};
use crate::app::cli::streams::Output;
use crate::app::drawing::curve::Bend;
use crate::app::thicket::job::Job;
use crate::app::thicket::layout::{self, LaidEdge};
use crate::thicket::position::{FURTHEST, Point, Position};

/// In the layout's pixels: a square of the editor's grid, and the room between figures.
const SQUARE: f32 = 23.0;
const FIGURE_GAP: f32 = 2.0 * SQUARE;

/// A place from the layout is rounded to this many steps in a square.
const STEPS: f64 = 100.0;

pub struct Drawing<'a> {
    position: &'a Position,
    /// The ends of each edge, and the point that its arc passes through.
    ends: Vec<[Point; 2]>,
    vias: Vec<Option<Point>>,
}

impl<'a> Drawing<'a> {
    /// If the author has placed every vertex, the places are kept exactly.
    pub fn new(position: &'a Position, job: &Job) -> Result<Drawing<'a>, Failure> {
        let figures = layout::figures(position, job)?;
        let authors_ends = authors_ends(position);
        let is_authors = authors_ends.is_some();
        let ends = authors_ends.unwrap_or_else(|| laid_out_ends(position, &figures));
        let mut vias = vec![None; ends.len()];
        for edge in figures.iter().flatten() {
            let start = ends[edge.index][usize::from(edge.is_reversed)];
            vias[edge.index] = match edge.curve.bend {
                Bend::Straight => None,
                _ if is_authors && edge.follows_via => position.via(edge.index),
                _ if is_authors => Some(middle(edge, start, edge.units_per_pixel)),
                _ => Some(middle(edge, start, 1.0 / f64::from(SQUARE))),
            };
        }
        Ok(Drawing {
            position,
            ends,
            vias,
        })
    }

    pub fn write(&self, output: &mut Output) -> io::Result<()> {
        let position = self.position;
        let has_names = position.has_names() && position.has_plain_names();
        let end = |vertex: u32, (x, y): Point| {
            if has_names && vertex != 0 {
                let name = Quoted(&position.name(vertex)).to_string();
                format!(r#"{{"x":{x:?},"y":{y:?},"name":{name}}}"#)
            } else {
                format!(r#"{{"x":{x:?},"y":{y:?}}}"#)
            }
        };
        let title = Quoted(position.title().unwrap_or_default());
        write!(output, r#"{{"title":{title},"edges":"#)?;
        let edges = position.edges().iter().enumerate();
        array(output, edges, |output, (index, edge)| {
            let [from, to] = self.ends[index];
            let (from, to, owner) = (end(edge.from, from), end(edge.to, to), edge.owner);
            write!(output, r#"{{"from":{from},"to":{to},"owner":"{owner}""#)?;
            if let Some((x, y)) = self.vias[index] {
                write!(output, r#","via":{{"x":{x:?},"y":{y:?}}}"#)?;
            }
            write!(output, "}}")
        })?;
        let is_plain = |index| position.places(index) == [None; 2] && self.vias[index].is_none();
        if (0..self.ends.len()).all(is_plain) {
            write!(output, r#","isAutoLaidOut":true"#)?;
        }
        write!(output, "}}")
    }
}

/// The middle of a curve whose start is at `start`. It is rounded to the fewest decimals that
/// leave it within a pixel.
fn middle(edge: &LaidEdge, start: Point, units_per_pixel: f64) -> Point {
    let mut steps = 1.0;
    while steps * units_per_pixel < 1.0 && steps < 1e290 {
        steps *= 10.0;
    }
    let offset = edge.curve.at(0.5) - edge.curve.from;
    let coordinate = |start: f64, offset: f32| {
        let exact = start + f64::from(offset) * units_per_pixel;
        ((exact * steps).round() / steps).clamp(-FURTHEST, FURTHEST)
    };
    let height = coordinate(start.1, offset.y).max(0.0);
    (coordinate(start.0, offset.x), height)
}

/// The ends of each edge, if the author has placed them all.
fn authors_ends(position: &Position) -> Option<Vec<[Point; 2]>> {
    let ends = |edge| {
        let [from, to] = position.places(edge);
        Some([from?, to?])
    };
    (0..position.edges().len()).map(ends).collect()
}

/// The ends of each edge, with the figures side by side. The editor knows a vertex by its place, so
/// no two get the same one.
fn laid_out_ends(position: &Position, figures: &[Vec<LaidEdge>]) -> Vec<[Point; 2]> {
    let steps = |pixels: f32| (f64::from(pixels / SQUARE) * STEPS).round() as i64;
    let mut places = vec![[(0.0, 0.0); 2]; position.edges().len()];
    let mut place_of_vertex = HashMap::new();
    let mut taken = HashSet::new();
    let mut left = 0.0;
    for figure in figures {
        let points = figure.iter().flat_map(|edge| edge.curve.segments());
        let across = Vec::from_iter(points.flatten().map(|point| point.x));
        let shift = left - across.iter().copied().fold(f32::MAX, f32::min);
        left = shift + across.into_iter().fold(f32::MIN, f32::max) + FIGURE_GAP;
        for laid in figure {
            let edge = position.edges()[laid.index];
            let ends = if laid.is_reversed {
                [(edge.from, laid.curve.to), (edge.to, laid.curve.from)]
            } else {
                [(edge.from, laid.curve.from), (edge.to, laid.curve.to)]
            };
            places[laid.index] = ends.map(|(vertex, point)| {
                let mut x = steps(point.x + shift);
                let (x, height) = match vertex {
                    0 => (x, 0),
                    _ => *place_of_vertex.entry(vertex).or_insert_with(|| {
                        let height = steps(point.y).max(1);
                        while !taken.insert((x, height)) {
                            x += 1;
                        }
                        (x, height)
                    }),
                };
                (x as f64 / STEPS, height as f64 / STEPS)
            });
        }
    }
    places
}

//! The data of a page that opens for drawing, as `page/script/types.js` describes it.

use std::collections::{HashMap, HashSet};
use std::io;

use super::MOST_EDGES_IN_ALL;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::json::{Quoted, array};
use crate::app::cli::streams::Output;
use crate::app::thicket::input::Origin;
use crate::app::thicket::job::{Job, Limits};
use crate::app::thicket::layout::{self, LaidEdge};
use crate::thicket::position::{Point, Position};

/// In the layout's pixels: a square of the editor's grid, and the room between figures.
const SQUARE: f32 = 30.0;
const FIGURE_GAP: f32 = 60.0;

/// A place from the layout is rounded to this many steps in a square.
const STEPS: f64 = 100.0;

pub fn write(output: &mut Output, positions: &[(Origin, Position)], limits: Limits) -> Exit {
    let edges: usize = positions.iter().map(|(_, one)| one.edges().len()).sum();
    if edges > MOST_EDGES_IN_ALL {
        return Err(Failure::new(format_args!(
            "these positions have {edges} edges in all, and the editor takes up to \
             {MOST_EDGES_IN_ALL}"
        )));
    }
    let mut drawings = Vec::new();
    for (origin, position) in positions {
        let places = match authors_places(position) {
            Some(places) => places,
            None => laid_out_places(position, &limits.start(origin.clone(), position))?,
        };
        drawings.push((position, places));
    }

    let source = String::from_iter(positions.iter().map(|(_, one)| format!("{one}\n\n")));
    let mut bytes = Vec::new();
    let data: &mut Output = &mut bytes;
    write!(data, r#""source":{},"drawings":"#, Quoted(&source))?;
    array(data, &drawings, |data, (position, places)| {
        write_drawing(data, position, places)
    })?;
    Ok(super::write(output, limits, &bytes)?)
}

/// The ends of each edge, if the author has placed them all.
fn authors_places(position: &Position) -> Option<Vec<[Point; 2]>> {
    let ends = |edge| {
        let [from, to] = position.places(edge);
        Some([from?, to?])
    };
    (0..position.edges().len()).map(ends).collect()
}

/// The ends of each edge, with the figures side by side. The editor knows a vertex by its place, so
/// no two get the same one.
fn laid_out_places(position: &Position, job: &Job) -> Result<Vec<[Point; 2]>, Failure> {
    let steps = |pixels: f32| (f64::from(pixels / SQUARE) * STEPS).round() as i64;
    let mut places = vec![[(0.0, 0.0); 2]; position.edges().len()];
    let mut place_of_vertex = HashMap::new();
    let mut taken = HashSet::new();
    let mut left = 0.0;
    for figure in layout::figures(position, job)? {
        let across = figure
            .iter()
            .flat_map(|edge| [edge.curve.from.x, edge.curve.to.x]);
        let shift = left - across.clone().fold(f32::MAX, f32::min);
        left = shift + across.fold(f32::MIN, f32::max) + FIGURE_GAP;
        for LaidEdge {
            index,
            curve,
            start,
            ..
        } in figure
        {
            let edge = position.edges()[index];
            let ends = if start == edge.from {
                [(edge.from, curve.from), (edge.to, curve.to)]
            } else {
                [(edge.from, curve.to), (edge.to, curve.from)]
            };
            places[index] = ends.map(|(vertex, point)| {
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
    Ok(places)
}

fn write_drawing(
    output: &mut Output,
    position: &Position,
    places: &[[Point; 2]],
) -> io::Result<()> {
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
    let edges = position.edges().iter().zip(places);
    array(output, edges, |output, (edge, &[from, to])| {
        write!(
            output,
            r#"{{"from":{},"to":{},"owner":"{}"}}"#,
            end(edge.from, from),
            end(edge.to, to),
            edge.owner
        )
    })?;
    write!(output, "}}")
}

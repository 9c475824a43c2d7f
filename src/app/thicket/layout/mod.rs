//! Where each edge of a position is drawn. It depends on nothing but the position.
//!
//! A piece that is a tree gets the tidy layout of `drawing/tree_layout.rs`. For
//! any other, `skeleton.rs` lists the vertices, `majorization.rs` places them, with `faults.rs` to
//! judge the result, and `routing.rs` draws the edges between them, with `petals.rs` for loops.

mod faults;
mod majorization;
mod petals;
mod routing;
pub mod skeleton;

use self::majorization::Effort;
use self::skeleton::Skeleton;
use super::job::Job;
use crate::app::cli::failure::Failure;
use crate::app::cli::streams::tell_notes;
use crate::app::drawing::curve::Curve;
use crate::app::drawing::edge::DrawnEdge;
use crate::app::drawing::tree_layout;
use crate::thicket::deadline::{Deadline, Late};
use crate::thicket::position::Position;
use crate::thicket::tree_order::{TreeEdge, depth_first};

/// In pixels. The dots at the ends of a shorter edge hide most of it.
const LEAST_VISIBLE: f32 = 16.0;

pub struct LaidEdge {
    /// Its index in the position.
    pub index: usize,
    pub curve: Curve,
    /// Whether the curve starts at the end that the position calls `to`.
    pub is_reversed: bool,
    /// Whether the curve is the one that its `via` asks for.
    pub follows_via: bool,
    /// In the units of the author's places, if its figure has any.
    pub units_per_pixel: f64,
}

impl LaidEdge {
    pub fn drawn(&self, position: &Position) -> DrawnEdge {
        let owner = position.edges()[self.index].owner;
        DrawnEdge::new(name(self.index), owner, self.curve)
    }
}

fn name(index: usize) -> String {
    (index + 1).to_string()
}

/// The edges of each figure. That is one piece, or all the pieces in which the author has placed
/// a vertex, since those must keep their places relative to each other.
pub fn figures(position: &Position, job: &Job) -> Result<Vec<Vec<LaidEdge>>, Failure> {
    let mut groups = Vec::<Vec<usize>>::new();
    for piece in position.pieces() {
        if is_placed(position, &piece)
            && let Some(group) = groups.iter_mut().find(|group| is_placed(position, group))
        {
            group.extend(piece);
        } else {
            groups.push(piece);
        }
    }
    let not_trees = groups
        .iter()
        .filter(|group| unplaced_tree(position, group).is_none());
    let effort = Effort::for_figures(not_trees.map(Vec::len));
    let figures: Vec<_> = groups
        .iter()
        .map(|group| figure(position, group, effort, job.deadline()))
        .collect::<Result<_, _>>()
        .map_err(|Late| job.out_of_time("time ran out while its picture was laid out"))?;
    let note = |is_meant: &dyn Fn(&LaidEdge) -> bool, fault: &str| {
        let mut edges = figures.iter().flatten().filter(|edge| is_meant(edge));
        let first = name(edges.next()?.index);
        let edges = match edges.count() {
            0 => format!("edge {first} is"),
            others => format!("edge {first} and {others} more are"),
        };
        Some(format!(
            "in position {}, {edges} {fault}",
            job.origin.number
        ))
    };
    tell_notes(note(
        &|edge| edge.curve.length() < LEAST_VISIBLE,
        "too short to be seen; place the ends further apart",
    ));
    tell_notes(note(
        &|edge| position.via(edge.index).is_some() && !edge.follows_via,
        "not drawn as `via` says; that needs both ends placed with `at`, and a point that gives an \
         arc of its own above the ground",
    ));
    Ok(figures)
}

fn is_placed(position: &Position, edges: &[usize]) -> bool {
    edges.iter().any(|&edge| position.places(edge) != [None; 2])
}

fn unplaced_tree(position: &Position, group: &[usize]) -> Option<Vec<TreeEdge>> {
    if is_placed(position, group) {
        return None;
    }
    depth_first(position, group)
}

/// `group` has the indices of the figure's edges.
fn figure(
    position: &Position,
    group: &[usize],
    effort: Effort,
    deadline: Deadline,
) -> Result<Vec<LaidEdge>, Late> {
    if let Some(tree) = unplaced_tree(position, group) {
        let parents = Vec::from_iter(tree.iter().map(|edge| edge.parent));
        let names = Vec::from_iter(tree.iter().map(|edge| name(edge.index)));
        let lines = tree_layout::lines(&parents, &names);
        let laid = tree.iter().zip(lines).map(|(edge, curve)| LaidEdge {
            index: edge.index,
            curve,
            is_reversed: position.edges()[edge.index].from != edge.base,
            follows_via: false,
            units_per_pixel: 1.0,
        });
        return Ok(laid.collect());
    }
    let skeleton = Skeleton::new(position, group);
    let points = majorization::place(&skeleton, effort, deadline)?;
    let authors_arcs = routing::authors_arcs(&skeleton);
    let curves = routing::curves(&skeleton, &points, &authors_arcs, deadline)?;
    let laid = |(at, curve): (usize, Curve)| {
        // A curve starts at the end that has the lesser number in the skeleton.
        let [from, to] = skeleton.edges[at];
        LaidEdge {
            index: group[at],
            curve,
            is_reversed: from > to,
            follows_via: authors_arcs[at].is_some(),
            units_per_pixel: skeleton.unit / f64::from(routing::EDGE_LENGTH),
        }
    };
    Ok(curves.into_iter().enumerate().map(laid).collect())
}

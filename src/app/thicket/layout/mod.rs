//! Where each edge of a position is drawn. It depends on nothing but the position.
//!
//! A piece that `tree.rs` finds to be a tree gets the tidy layout of `drawing/tree_layout.rs`. For
//! any other, `skeleton.rs` lists the vertices, `majorization.rs` places them, with `faults.rs` to
//! judge the result, and `routing.rs` draws the edges between them.

mod faults;
mod majorization;
mod routing;
mod skeleton;
pub mod tree;

use self::majorization::Effort;
use self::skeleton::Skeleton;
use crate::app::drawing::edge::DrawnEdge;
use crate::app::drawing::tree_layout;
use crate::thicket::deadline::{Deadline, Late};
use crate::thicket::position::Position;

/// The edges of each figure. That is one piece, or all the pieces in which the author has placed
/// a vertex, since those must keep their places relative to each other.
pub fn figures(position: &Position, deadline: Deadline) -> Result<Vec<Vec<DrawnEdge>>, Late> {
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
    let effort = Effort::for_figures(groups.iter().map(Vec::len));
    groups
        .iter()
        .map(|group| figure(position, group, effort, deadline))
        .collect()
}

fn is_placed(position: &Position, edges: &[usize]) -> bool {
    edges.iter().any(|&edge| position.places(edge) != [None; 2])
}

/// `group` has the indices of the figure's edges.
fn figure(
    position: &Position,
    group: &[usize],
    effort: Effort,
    deadline: Deadline,
) -> Result<Vec<DrawnEdge>, Late> {
    let name = |index: usize| (index + 1).to_string();
    let drawn = |(index, curve)| DrawnEdge::new(name(index), position.edges()[index].owner, curve);
    if !is_placed(position, group)
        && let Some(tree) = tree::depth_first(position, group)
    {
        let parents = Vec::from_iter(tree.iter().map(|edge| edge.parent));
        let names = Vec::from_iter(tree.iter().map(|edge| name(edge.index)));
        let lines = tree_layout::lines(&parents, &names);
        let indices = tree.iter().map(|edge| edge.index);
        return Ok(indices.zip(lines).map(drawn).collect());
    }
    let skeleton = Skeleton::new(position, group);
    let points = majorization::place(&skeleton, effort, deadline)?;
    let curves = routing::curves(&skeleton, &points, deadline)?;
    Ok(group.iter().copied().zip(curves).map(drawn).collect())
}

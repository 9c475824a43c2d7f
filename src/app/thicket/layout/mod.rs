//! Where each edge of a position is drawn. It depends on nothing but the position.
//!
//! A `tree` gets the tidy layout of `drawing`. Any other piece becomes a `skeleton` of vertices,
//! `majorization` places those, with `faults` to judge the result, and `routing` draws the edges
//! between them.

mod faults;
mod majorization;
mod routing;
mod skeleton;
pub mod tree;

use self::skeleton::Skeleton;
use crate::app::drawing::edge::DrawnEdge;
use crate::app::drawing::tree_layout;
use crate::thicket::position::Position;

/// The edges of each figure. That is one piece, or all the pieces in which the author has placed
/// a vertex, since those must keep their places relative to each other.
pub fn figures(position: &Position) -> Vec<Vec<DrawnEdge>> {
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
    let work = groups.iter().map(|group| group.len().pow(2)).sum();
    groups
        .iter()
        .map(|group| figure(position, group, work))
        .collect()
}

fn is_placed(position: &Position, edges: &[usize]) -> bool {
    edges.iter().any(|&edge| position.places(edge) != [None; 2])
}

/// `work` is as in [`majorization::place`].
fn figure(position: &Position, group: &[usize], work: usize) -> Vec<DrawnEdge> {
    let name = |index: usize| (index + 1).to_string();
    let drawn = |(index, curve)| DrawnEdge::new(name(index), position.edges()[index].owner, curve);
    if !is_placed(position, group)
        && let Some(tree) = tree::depth_first(position, group)
    {
        let parents = Vec::from_iter(tree.iter().map(|edge| edge.parent));
        let names = Vec::from_iter(tree.iter().map(|edge| name(edge.index)));
        let lines = tree_layout::lines(&parents, &names);
        return tree
            .iter()
            .map(|edge| edge.index)
            .zip(lines)
            .map(drawn)
            .collect();
    }
    let skeleton = Skeleton::new(position, group);
    let curves = routing::curves(&skeleton, &majorization::place(&skeleton, work));
    group.iter().copied().zip(curves).map(drawn).collect()
}

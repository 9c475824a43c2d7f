//! Where each edge of a position is drawn. It depends on nothing but the position.
//!
//! A tree gets the tidy layout of `drawing`. Any other piece becomes a `skeleton` of vertices,
//! `majorization` places those, with `faults` to judge the result, and `routing` draws the edges
//! between them.

mod faults;
mod majorization;
mod routing;
mod skeleton;

use hackenbush::thicket::Position;

use self::skeleton::Skeleton;
use crate::drawing::figure::DrawnEdge;
use crate::drawing::geometry::Curve;
use crate::drawing::tree;
use crate::remains::Remains;

pub struct PlacedEdge {
    pub number: usize,
    curve: Curve,
}

impl PlacedEdge {
    /// As it is drawn in a puzzle.
    pub fn drawn(&self, position: &Position) -> DrawnEdge {
        let (name, owner) = (
            self.number.to_string(),
            position.edges()[self.number - 1].owner,
        );
        DrawnEdge {
            label: name.clone(),
            name,
            owner,
            curve: self.curve,
            is_marked: false,
            is_standing: true,
        }
    }
}

/// The edges of each figure. That is one piece, or all the pieces in which the author has placed
/// a vertex, since those must keep their places relative to each other.
pub fn groups(position: &Position) -> Vec<Vec<PlacedEdge>> {
    let is_placed = |piece: &[usize]| piece.iter().any(|&edge| position.places(edge) != [None; 2]);
    let mut groups = Vec::<Vec<usize>>::new();
    for piece in position.pieces() {
        match is_placed(&piece)
            .then(|| groups.iter_mut().find(|group| is_placed(group)))
            .flatten()
        {
            Some(group) => group.extend(piece),
            None => groups.push(piece),
        }
    }
    let whole = Remains::new(position.clone());
    // The budget of iterations is divided by the sum of the squared sizes, which bounds the total
    // time.
    let effort = 1.0 / groups.iter().map(|group| group.len().pow(2)).sum::<usize>() as f32;
    let place = |group: Vec<usize>| {
        let (indices, curves) = match whole.tree(&group).filter(|_| !is_placed(&group)) {
            Some((indices, branches)) => (indices, tree::lines(&branches)),
            None => {
                let skeleton = Skeleton::new(position, &group);
                let points = majorization::place(&skeleton, effort);
                (group, routing::curves(&skeleton, &points))
            }
        };
        indices
            .into_iter()
            .zip(curves)
            .map(|(index, curve)| PlacedEdge {
                number: index + 1,
                curve,
            })
            .collect()
    };
    groups.into_iter().map(place).collect()
}

//! Edges that stand together in a picture, with their labels in place.

use std::collections::HashSet;

use super::crossings;
use super::edge::DrawnEdge;
use super::geometry::Rectangle;
use super::labels::{self, Label};

/// Room round the curves, for their thickness and their marks.
const PADDING: f32 = 10.0;

#[derive(Clone)]
pub struct Figure {
    edges: Vec<DrawnEdge>,
    labels: Vec<Label>,
    /// The least `x` that it takes, and its size, in pixels.
    pub left: i64,
    pub width: usize,
    pub height: usize,
}

impl Figure {
    pub fn new(mut edges: Vec<DrawnEdge>) -> Figure {
        crossings::set_gaps_and_marks(&mut edges);
        let labels = labels::place(&edges);
        Figure::with_labels(edges, labels)
    }

    /// It is quick to make, and the figure with its labels is at least as large.
    pub fn without_labels(edges: Vec<DrawnEdge>) -> Figure {
        Figure::with_labels(edges, Vec::new())
    }

    fn with_labels(edges: Vec<DrawnEdge>, labels: Vec<Label>) -> Figure {
        let points = edges
            .iter()
            .flat_map(|edge| edge.curve.segments().flatten());
        let areas = points
            .map(|point| Rectangle::square(point, PADDING))
            .chain(labels.iter().map(|label| label.area));
        let mut left = edges.first().map_or(0.0, |edge| edge.curve.from.x);
        let mut right = left;
        let mut top = 0_f32;
        for Rectangle { centre, half } in areas {
            left = left.min(centre.x - half.x);
            right = right.max(centre.x + half.x);
            top = top.max(centre.y + half.y);
        }
        Figure {
            edges,
            labels,
            left: left as i64,
            width: (right - left) as usize + 1,
            height: top as usize + 1,
        }
    }

    /// The empty position has room to draw on, since an exercise may ask for a position to be
    /// built.
    pub fn blank() -> Figure {
        Figure {
            width: 190,
            height: 160,
            ..Figure::new(Vec::new())
        }
    }

    pub fn middle(&self) -> i64 {
        self.left + self.width as i64 / 2
    }

    /// An `x` under the piece whose edges have these `names`, and if possible under no other:
    /// between its feet, or else at a foot of its own, or else under its middle. A *foot* is where
    /// an edge meets the ground.
    pub fn place_under(&self, names: &HashSet<String>) -> i64 {
        let standing = self.edges.iter().filter(|edge| edge.is_standing);
        let (own, others): (Vec<_>, Vec<_>) = standing.partition(|edge| names.contains(&edge.name));
        let feet = |edges: &[&DrawnEdge]| {
            let ends = edges
                .iter()
                .flat_map(|edge| [edge.curve.from, edge.curve.to]);
            Vec::from_iter(ends.filter(|end| end.y == 0.0).map(|end| end.x as i64))
        };
        let (own_feet, other_feet) = (feet(&own), feet(&others));
        if let (Some(&left), Some(&right)) = (own_feet.iter().min(), own_feet.iter().max())
            && !other_feet.iter().any(|foot| (left..=right).contains(foot))
        {
            return (left + right) / 2;
        }
        let middles = own.iter().map(|edge| edge.curve.at(0.5).x);
        let middle = (middles.sum::<f32>() / own.len() as f32) as i64;
        let unshared = own_feet
            .into_iter()
            .filter(|foot| !other_feet.contains(foot));
        unshared.min().unwrap_or(middle)
    }

    /// The edges to draw, each with its label.
    pub fn standing(&self) -> impl Iterator<Item = (&DrawnEdge, &Label)> {
        let edges = self.edges.iter().zip(&self.labels);
        edges.filter(|(edge, _)| edge.is_standing)
    }
}

//! Edges that stand together in a picture, with their labels in place.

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
        crossings::allow_for(&mut edges);
        let labels = labels::place(&edges);
        Figure::with_labels(edges, labels)
    }

    /// A figure is at least as large as this, which is far quicker to make.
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

    /// The edges to draw, each with its label.
    pub fn standing(&self) -> impl Iterator<Item = (&DrawnEdge, &Label)> {
        let edges = self.edges.iter().zip(&self.labels);
        edges.filter(|(edge, _)| edge.is_standing)
    }
}

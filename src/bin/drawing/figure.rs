//! Edges that stand together in a picture, with their labels in place.

use hackenbush::Player;

use super::geometry::{Curve, Point};
use super::labels::{self, Label};

/// Room round the curves, for their thickness and their marks.
const PADDING: f32 = 10.0;

#[derive(Clone)]
pub struct DrawnEdge {
    pub name: String,
    /// The text beside it: its name, and perhaps more.
    pub label: String,
    pub owner: Player,
    pub curve: Curve,
    /// Whether it is one of its owner's best winning cuts.
    pub is_marked: bool,
    /// An edge that has gone is not drawn, but still takes its room, so that the others stay put.
    pub is_standing: bool,
}

impl DrawnEdge {
    /// Where its mark goes along it, from 0 to 1. On a straight edge that is past the middle, where
    /// sibling edges are further apart.
    pub fn mark_fraction(&self) -> f32 {
        if self.curve.controls.is_some() {
            0.5
        } else {
            0.6
        }
    }
}

#[derive(Clone)]
pub struct Figure {
    pub edges: Vec<DrawnEdge>,
    pub labels: Vec<Label>,
    /// Lines to put under it.
    pub captions: Vec<String>,
    /// The characters to leave room for, even if the captions are shorter.
    pub least_caption_width: usize,
    /// The least `x` that it takes, and its size, in pixels.
    pub left: i64,
    pub width: usize,
    pub height: usize,
}

impl Figure {
    pub fn new(edges: Vec<DrawnEdge>, captions: Vec<String>) -> Figure {
        let labels = labels::place(&edges);
        let start = edges.first().map_or(0.0, |edge| edge.curve.from.x);
        let (mut left, mut right, mut top) = (start, start, 0_f32);
        let mut cover = |centre: Point, half: Point| {
            (left, right) = (left.min(centre.x - half.x), right.max(centre.x + half.x));
            top = top.max(centre.y + half.y);
        };
        for (edge, label) in edges.iter().zip(&labels) {
            edge.curve
                .segments()
                .flatten()
                .for_each(|point| cover(point, Point::new(PADDING, PADDING)));
            cover(label.area.centre, label.area.half);
        }
        Figure {
            edges,
            labels,
            captions,
            least_caption_width: 0,
            left: left as i64,
            width: (right - left) as usize + 1,
            height: top as usize + 1,
        }
    }
}

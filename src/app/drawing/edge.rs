//! An edge of a picture.

use std::ops::Range;

use super::curve::{Bend, Cubic, Curve};
use super::geometry::Point;
use crate::bush::player::Player;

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
    /// How far along it its mark goes, from 0 to 1.
    pub mark_share: f32,
    /// The shares of it that are left out, in order, so that other edges pass over it.
    pub gaps: Vec<Range<f32>>,
}

impl DrawnEdge {
    /// As it is drawn in a puzzle.
    pub fn new(name: String, owner: Player, curve: Curve) -> DrawnEdge {
        DrawnEdge {
            label: name.clone(),
            name,
            owner,
            curve,
            is_marked: false,
            is_standing: true,
            // Past the middle, straight siblings are further apart.
            mark_share: match curve.bend {
                Bend::Straight => 0.6,
                _ => 0.5,
            },
            gaps: Vec::new(),
        }
    }

    pub fn mark_point(&self) -> Point {
        self.curve.at(self.mark_share)
    }

    pub fn is_one_line(&self) -> bool {
        self.curve.bend == Bend::Straight && self.gaps.is_empty()
    }

    /// What is drawn between its gaps. No stroke is empty.
    pub fn strokes(&self) -> Vec<Vec<Cubic>> {
        let mut strokes = Vec::new();
        let mut start = 0.0;
        for gap in &self.gaps {
            strokes.push(self.curve.part(start..gap.start));
            start = gap.end.max(start);
        }
        strokes.push(self.curve.part(start..1.0));
        strokes.retain(|stroke| !stroke.is_empty());
        strokes
    }
}

//! An edge of a picture.

use super::geometry::Curve;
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
        }
    }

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

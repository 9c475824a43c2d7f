//! A tree as it is to be shown.

use hackenbush::Player;

use super::geometry::{Curve, Point};
use super::tree_layout::TreeLayout;

/// In pixels.
const LEVEL_HEIGHT: usize = 46;

pub struct DrawnTree {
    /// The first stands on the ground, and each other on an earlier one.
    pub branches: Vec<DrawnBranch>,
    /// Lines to put under it.
    pub captions: Vec<String>,
}

pub struct DrawnBranch {
    pub parent: Option<usize>,
    pub owner: Player,
    pub name: String,
    /// Whether it is one of its owner's best winning cuts.
    pub is_marked: bool,
}

/// In characters.
pub fn widest(lines: &[String]) -> usize {
    lines
        .iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0)
}

/// The line of each branch in a picture, with room between neighbours for names and marks.
pub fn lines(branches: &[DrawnBranch]) -> Vec<Curve> {
    let layout = TreeLayout::new(branches, 1, |branch| {
        let room = 14 + 4 * branch.name.len() as i64;
        (room, room)
    });
    let line = |(branch, tip): (&DrawnBranch, &super::tree_layout::Tip)| {
        let foot = branch.parent.map_or(tip.x, |parent| layout.tips[parent].x);
        let point = |x: usize, level: usize| Point::new(x as f32, (level * LEVEL_HEIGHT) as f32);
        Curve::line(point(foot, tip.level), point(tip.x, tip.level + 1))
    };
    branches.iter().zip(&layout.tips).map(line).collect()
}

//! A tree as it is to be shown.

use hackenbush::Player;

pub struct Figure {
    /// The first stands on the ground, and each other on an earlier one.
    pub strokes: Vec<Stroke>,
    /// Lines to put under it.
    pub captions: Vec<String>,
}

pub struct Stroke {
    pub parent: Option<usize>,
    pub owner: Player,
    pub name: String,
    /// Whether to mark it as one of its owner's best cuts.
    pub is_best: bool,
}

impl Figure {
    /// In characters.
    pub fn caption_width(&self) -> usize {
        let widths = self.captions.iter().map(|line| line.chars().count());
        widths.max().unwrap_or(0)
    }
}

//! Bushes in characters. A label is the colour, `r` or `b`, and the branch.
//!
//! ```text
//! r8 b9 rA bB rC bD rE bF
//!  \ /   \ /   \ /   \ /
//!   r4   b5     r6   b7
//!     \ /         \ /
//!      b2         r3
//!        \___ ___/
//!            r1
//!            |
//! ```

use std::io::{self, Write};

use hackenbush::{Branch, Bush};

use super::screen::Screen;
use crate::cli::streams::Output;

const WIDTH: usize = 23;
const GAP: usize = 3;

/// For branches 1 to F: the column of the label, and the column and text of the stroke under it.
#[rustfmt::skip]
const SHAPES: [(usize, usize, &str); 15] = [
    (11, 11, "|"),
    (5, 7, r"\___"), (16, 12, "___/"),
    (2, 4, r"\"), (7, 6, "/"), (14, 16, r"\"), (19, 18, "/"),
    (0, 1, r"\"), (3, 3, "/"), (6, 7, r"\"), (9, 9, "/"),
    (12, 13, r"\"), (15, 15, "/"), (18, 19, r"\"), (21, 21, "/"),
];

/// Draws the bushes side by side on the ground, with `caption` under each.
pub fn draw(
    output: &mut Output,
    screen: &Screen,
    bushes: &[Bush],
    caption: impl Fn(usize, Bush) -> String,
) -> io::Result<()> {
    let across = (screen.width.saturating_add(GAP) / (WIDTH + GAP)).max(1);
    for (strip, bushes) in bushes.chunks(across).enumerate() {
        for level in (0..4).rev() {
            draw_level(output, screen, bushes, level)?;
        }
        writeln!(output, "{}", "=".repeat(bushes.len() * (WIDTH + GAP) - GAP))?;
        let captions = (strip * across + 1..).zip(bushes);
        let captions: String = captions
            .map(|(number, &bush)| format!("{:^WIDTH$}{:GAP$}", caption(number, bush), ""))
            .collect();
        writeln!(output, "{}\n", captions.trim_end())?;
    }
    Ok(())
}

/// The branches `level` steps above the stem: a line of labels, then one of strokes.
fn draw_level(output: &mut Output, screen: &Screen, bushes: &[Bush], level: u32) -> io::Result<()> {
    let (mut labels, mut strokes) = (Line::default(), Line::default());
    for (index, bush) in bushes.iter().enumerate() {
        let left = index * (WIDTH + GAP);
        let on_level = |(branch, _): &(Branch, _)| branch.number().ilog2() == level;
        for (branch, owner) in bush.branches().filter(on_level) {
            let (label_column, stroke_column, stroke) = SHAPES[usize::from(branch.number()) - 1];
            let label = format!("{}{branch}", owner.letter().to_ascii_lowercase());
            labels.put(
                left + label_column,
                label.len(),
                &screen.paint(owner, &label),
            );
            strokes.put(
                left + stroke_column,
                stroke.len(),
                &screen.paint(owner, stroke),
            );
        }
    }
    if labels.width > 0 {
        writeln!(output, "{}\n{}", labels.text, strokes.text)?;
    }
    Ok(())
}

/// Text whose width does not count its colour codes.
#[derive(Default)]
struct Line {
    text: String,
    width: usize,
}

impl Line {
    fn put(&mut self, column: usize, width: usize, text: &str) {
        self.text
            .extend(std::iter::repeat_n(' ', column - self.width));
        self.text += text;
        self.width = column + width;
    }
}

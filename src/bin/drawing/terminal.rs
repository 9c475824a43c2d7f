//! Trees in characters. A label is the colour, `r` or `b`, and the branch's name.
//!
//! ```text
//! [b4] r5  r7
//!   \_ _/  |
//!     r2  <r3>
//!      \_ _/
//!        b1
//!        |
//! ```

use std::io;

use hackenbush::Player;

use super::figure::{Figure, Stroke};
use super::layout::Layout;
use super::screen::Screen;
use crate::cli::streams::Output;

pub const LEGEND: &str = "Blue's best cuts are marked [ ], and Red's < >.";

const GAP: usize = 3;

/// A tree is left out if it is higher than this, or wider than both this and the screen.
const MOST_CELLS: usize = 64;

struct Placed {
    figure: Figure,
    layout: Layout,
    left: usize,
    width: usize,
}

/// Draws the figures side by side on the ground, in as many strips as that takes.
pub fn draw(
    output: &mut Output,
    screen: &Screen,
    figures: impl Iterator<Item = Figure>,
) -> io::Result<()> {
    let mut strip: Vec<Placed> = Vec::new();
    for mut figure in figures {
        let mut layout = lay_out(&figure.strokes);
        if layout.levels > MOST_CELLS || layout.width > screen.width.max(MOST_CELLS) {
            figure.strokes.clear();
            figure.captions.push("(too large here; try --svg)".into());
            layout = lay_out(&figure.strokes);
        }
        let width = layout.width.max(figure.caption_width());
        let mut left = strip.last().map_or(0, |last| last.left + last.width + GAP);
        if left > 0 && left + width > screen.width {
            draw_strip(output, screen, &strip)?;
            strip.clear();
            left = 0;
        }
        strip.push(Placed {
            figure,
            layout,
            left,
            width,
        });
    }
    draw_strip(output, screen, &strip)
}

/// A tip is the column of its label's colour.
fn lay_out(strokes: &[Stroke]) -> Layout {
    Layout::new(strokes, 1, |stroke| {
        let mark = i64::from(stroke.is_best);
        (mark, stroke.name.len() as i64 + mark)
    })
}

fn draw_strip(output: &mut Output, screen: &Screen, strip: &[Placed]) -> io::Result<()> {
    let Some(last) = strip.last() else {
        return Ok(());
    };
    let width = last.left + last.width;
    let levels = strip.iter().map(|placed| placed.layout.levels).max();
    // From the ground up: for each level, a row of strokes and one of labels.
    let mut rows = vec![Row::new(width); 2 * levels.unwrap_or(0)];
    for placed in strip {
        let left = placed.left + (placed.width - placed.layout.width) / 2;
        let tips = &placed.layout.tips;
        for (stroke, tip) in placed.figure.strokes.iter().zip(tips) {
            let foot = left + stroke.parent.map_or(tip.x, |parent| tips[parent].x);
            let (column, text) = slant(foot, left + tip.x);
            rows[2 * tip.level].put(column, &text, Some(stroke.owner));
            let column = left + tip.x - usize::from(stroke.is_best);
            rows[2 * tip.level + 1].put(
                column,
                &label(stroke.owner, &stroke.name, stroke.is_best),
                Some(stroke.owner),
            );
        }
    }
    rows.iter()
        .rev()
        .try_for_each(|row| row.write(output, screen))?;
    writeln!(output, "{}", "=".repeat(width))?;

    let lines = strip
        .iter()
        .map(|placed| placed.figure.captions.len())
        .max();
    for line in 0..lines.unwrap_or(0) {
        let mut row = Row::new(width);
        for placed in strip {
            let caption = placed.figure.captions.get(line).map_or("", String::as_str);
            let indent = (placed.width - caption.chars().count()) / 2;
            row.put(placed.left + indent, caption, None);
        }
        row.write(output, screen)?;
    }
    writeln!(output)
}

pub fn label(owner: Player, name: &str, is_best: bool) -> String {
    match (owner, is_best) {
        (Player::Blue, false) => format!("b{name}"),
        (Player::Blue, true) => format!("[b{name}]"),
        (Player::Red, false) => format!("r{name}"),
        (Player::Red, true) => format!("<r{name}>"),
    }
}

/// The column and the text of a stroke between these columns.
fn slant(foot: usize, tip: usize) -> (usize, String) {
    if tip > foot {
        (foot + 1, "_".repeat(tip - foot - 1) + "/")
    } else if tip + 1 < foot {
        (tip + 1, format!("\\{}", "_".repeat(foot - tip - 2)))
    } else {
        (foot, "|".into())
    }
}

#[derive(Clone)]
struct Row(Vec<(char, Option<Player>)>);

impl Row {
    fn new(width: usize) -> Row {
        Row(vec![(' ', None); width])
    }

    /// The lines to sibling branches may overlap. A `_` is written only into an empty cell, so
    /// that it never hides a `/`, a `\` or a `|`.
    fn put(&mut self, column: usize, text: &str, owner: Option<Player>) {
        for (cell, character) in self.0[column..].iter_mut().zip(text.chars()) {
            if character != '_' || cell.0 == ' ' {
                *cell = (character, owner);
            }
        }
    }

    fn write(&self, output: &mut Output, screen: &Screen) -> io::Result<()> {
        let end = self
            .0
            .iter()
            .rposition(|cell| cell.0 != ' ')
            .map_or(0, |last| last + 1);
        for run in self.0[..end].chunk_by(|a, b| a.1 == b.1) {
            let text: String = run.iter().map(|cell| cell.0).collect();
            match run[0].1 {
                Some(owner) => write!(output, "{}", screen.paint(owner, &text))?,
                None => write!(output, "{text}")?,
            }
        }
        writeln!(output)
    }
}

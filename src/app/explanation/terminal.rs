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

use super::model::{Edge, Piece};
use super::number::NumberFormat;
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::{Screen, widest};
use crate::app::drawing::tree_layout::TreeLayout;
use crate::bush::player::Player;

const GAP: usize = 3;

/// A tree is left out if it is higher than this, or wider than both this and the screen.
const MOST_CELLS: usize = 64;

struct Placed<'a> {
    branches: &'a [Edge],
    captions: Vec<String>,
    layout: TreeLayout,
    left: usize,
    width: usize,
}

/// Draws the trees side by side on the ground, in as many strips as that takes.
pub fn draw(output: &mut Output, screen: &Screen, trees: &[&Piece]) -> io::Result<()> {
    let mut strip: Vec<Placed> = Vec::new();
    for tree in trees {
        let mut branches = &tree.edges[..];
        let mut captions = Vec::from_iter(tree.name());
        if let Some(worth) = &tree.worth {
            captions.push(format!(
                "worth {}",
                worth.value.formatted(NumberFormat::Sentence)
            ));
        }
        let mut layout = lay_out(branches);
        if layout.levels > MOST_CELLS || layout.width > screen.width.max(MOST_CELLS) {
            branches = &[];
            captions.push("(too large to draw here)".into());
            layout = lay_out(branches);
        }
        let width = layout.width.max(widest(&captions));
        let mut left = strip.last().map_or(0, |last| last.left + last.width + GAP);
        if left > 0 && left + width > screen.width {
            draw_strip(output, screen, &strip)?;
            strip.clear();
            left = 0;
        }
        strip.push(Placed {
            branches,
            captions,
            layout,
            left,
            width,
        });
    }
    draw_strip(output, screen, &strip)
}

/// The place of a tip is the column of its label's first letter.
fn lay_out(branches: &[Edge]) -> TreeLayout {
    let parents = Vec::from_iter(branches.iter().map(|branch| branch.parent));
    TreeLayout::new(&parents, |index| {
        let branch = &branches[index];
        let mark = i64::from(branch.is_marked());
        (mark, branch.name.label().len() as i64 + mark)
    })
}

fn draw_strip(output: &mut Output, screen: &Screen, strip: &[Placed]) -> io::Result<()> {
    let Some(last) = strip.last() else {
        return Ok(());
    };
    let width = last.left + last.width;
    let levels = strip.iter().map(|placed| placed.layout.levels).max();
    // From the ground up: for each level, a row of lines and one of labels.
    let mut rows = vec![Row::new(width); 2 * levels.unwrap_or(0)];
    for placed in strip {
        let left = placed.left + (placed.width - placed.layout.width) / 2;
        let tips = &placed.layout.tips;
        for (branch, tip) in placed.branches.iter().zip(tips) {
            let foot = left + branch.parent.map_or(tip.x, |parent| tips[parent].x);
            let (column, text) = slant(foot, left + tip.x);
            rows[2 * tip.level].put(column, &text, Some(branch.owner));
            let column = left + tip.x - usize::from(branch.is_marked());
            rows[2 * tip.level + 1].put(column, &marked_label(branch), Some(branch.owner));
        }
    }
    rows.iter()
        .rev()
        .try_for_each(|row| row.write(output, screen))?;
    writeln!(output, "{}", "=".repeat(width))?;

    let lines = strip.iter().map(|placed| placed.captions.len()).max();
    for line in 0..lines.unwrap_or(0) {
        let mut row = Row::new(width);
        for placed in strip {
            let caption = placed.captions.get(line).map_or("", String::as_str);
            let indent = (placed.width - caption.chars().count()) / 2;
            row.put(placed.left + indent, caption, None);
        }
        row.write(output, screen)?;
    }
    writeln!(output)
}

pub fn legend(winner: Player) -> &'static str {
    match winner {
        Player::Blue => "Blue's best winning cuts are marked [ ].",
        Player::Red => "Red's best winning cuts are marked < >.",
    }
}

/// `b3` or `rA`.
pub fn label(owner: Player, name: &str) -> String {
    format!("{}{name}", owner.letter().to_ascii_lowercase())
}

/// The edge's label, with its mark if it has one.
pub fn marked_label(edge: &Edge) -> String {
    let label = label(edge.owner, &edge.name.label());
    match edge.owner {
        _ if !edge.is_marked() => label,
        Player::Blue => format!("[{label}]"),
        Player::Red => format!("<{label}>"),
    }
}

/// The column and the text of a line between these columns.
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

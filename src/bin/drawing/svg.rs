//! The elements of a picture: text, branches, marks and whole trees.

use std::io::{self, Write};

use hackenbush::Player;

use super::figure::Figure;
use super::layout::Layout;

pub const LEVEL_HEIGHT: usize = 46;

pub const GROUND: &str = r##"stroke="#555" stroke-width="3""##;

pub type Point = (i64, i64);

/// Neighbours stand far enough apart that their marks and names cannot touch.
pub fn lay_out(figure: &Figure) -> Layout {
    Layout::new(&figure.strokes, 1, |stroke| {
        let room = 14 + 4 * stroke.name.len() as i64;
        (room, room)
    })
}

/// `corner` is on the ground, under the left edge of the layout.
pub fn tree(
    output: &mut dyn Write,
    figure: &Figure,
    layout: &Layout,
    corner: Point,
) -> io::Result<()> {
    let tip = |index: usize| {
        let tip = layout.tips[index];
        (
            corner.0 + tip.x as i64,
            corner.1 - ((tip.level + 1) * LEVEL_HEIGHT) as i64,
        )
    };
    let ends = |index: usize| {
        let foot = figure.strokes[index]
            .parent
            .map_or((tip(index).0, corner.1), tip);
        (foot, tip(index))
    };
    let mut carried = vec![0; figure.strokes.len()];
    for (index, stroke) in figure.strokes.iter().enumerate() {
        stroke.parent.inspect(|&parent| carried[parent] += 1);
        line(output, ends(index), colour(stroke.owner))?;
    }
    for (index, stroke) in figure.strokes.iter().enumerate() {
        let ((foot_x, foot_y), (x, y)) = ends(index);
        writeln!(
            output,
            r##"<circle cx="{x}" cy="{y}" r="3.5" fill="#222"/>"##
        )?;
        let is_in_fan = stroke.parent.is_some_and(|parent| carried[parent] > 2);
        // Past the middle, where siblings have drawn apart.
        let (run, rise) = (x - foot_x, foot_y - y);
        let tenths = if is_in_fan { 7 } else { 6 };
        let along = (foot_x + run * tenths / 10, foot_y - rise * tenths / 10);
        if stroke.is_best {
            mark(output, stroke.owner, along)?;
        }
        let (aside, outwards) = (
            11 + 3 * stroke.name.len() as i64,
            if run < 0 { -1 } else { 1 },
        );
        let length = (run * run + rise * rise).isqrt();
        // Beside the branch, on its outer and lower side. A fan has no room there.
        let place = match (is_in_fan, carried[index]) {
            (false, _) => (
                along.0 + outwards * aside * rise / length,
                along.1 + 4 + 14 * run.abs() / length,
            ),
            (true, 0) => (x, y - 8),
            (true, _) => (x + outwards * aside, y + 3),
        };
        text(
            output,
            place,
            r##"font-size="11" fill="#444" text-anchor="middle""##,
            &stroke.name,
        )?;
    }
    Ok(())
}

/// Red is dashed, so that the colours survive a grey printer.
pub fn colour(owner: Player) -> &'static str {
    match owner {
        Player::Blue => r##"stroke="#1558c0" stroke-width="4""##,
        Player::Red => r##"stroke="#d1242f" stroke-width="4" stroke-dasharray="7 3""##,
    }
}

/// A best cut: a disc for Blue and a square for Red.
pub fn mark(output: &mut dyn Write, owner: Player, (x, y): Point) -> io::Result<()> {
    const STYLE: &str = r##"fill="#ffe27a" stroke="#222" stroke-width="1.5""##;
    match owner {
        Player::Blue => writeln!(output, r#"<circle cx="{x}" cy="{y}" r="6.5" {STYLE}/>"#),
        Player::Red => {
            let (x, y) = (x - 6, y - 6);
            writeln!(
                output,
                r#"<rect x="{x}" y="{y}" width="12" height="12" {STYLE}/>"#
            )
        }
    }
}

pub fn line(
    output: &mut dyn Write,
    ((x1, y1), (x2, y2)): (Point, Point),
    style: &str,
) -> io::Result<()> {
    writeln!(
        output,
        r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {style}/>"#
    )
}

/// `words` must have no control characters.
pub fn text(output: &mut dyn Write, (x, y): Point, style: &str, words: &str) -> io::Result<()> {
    write!(output, r#"<text x="{x}" y="{y}" {style}>"#)?;
    for character in words.chars() {
        match character {
            '<' | '>' | '&' => write!(output, "&#{};", u32::from(character))?,
            _ => write!(output, "{character}")?,
        }
    }
    writeln!(output, "</text>")
}

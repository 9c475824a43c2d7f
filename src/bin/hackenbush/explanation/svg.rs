//! An explanation as a picture. It holds none of the user's text, only bushes and values.

use std::io::{self, Write};

use hackenbush::{Branch, Bush, Game, Player};

use super::sentences::{self, PLAYERS};
use crate::cli::streams::Output;

const ACROSS: usize = 4;
const CELL_WIDTH: usize = 232;
const MARGIN: usize = 32;
/// Enough for the longest sentence.
const LEAST_WIDTH: usize = 600;
const LEVEL_HEIGHT: usize = 48;
const CAPTION_HEIGHT: usize = 100;
const FOOTER_HEIGHT: usize = 128;

type Point = (i32, i32);

pub fn explain(output: &mut Output, game: &Game) -> io::Result<()> {
    let bushes = game.bushes();
    let across = bushes.len().min(ACROSS);
    let levels = bushes
        .iter()
        .flat_map(|bush| bush.branches())
        .map(|(branch, _)| level(branch) + 1);
    let bush_height = levels.max().unwrap_or(0) * LEVEL_HEIGHT;
    let row_height = bush_height + CAPTION_HEIGHT;
    let footer = MARGIN + bushes.len().div_ceil(ACROSS) * row_height;
    let (width, height) = (
        LEAST_WIDTH.max(across * CELL_WIDTH + 2 * MARGIN),
        footer + FOOTER_HEIGHT,
    );

    writeln!(
        output,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="14">"#
    )?;
    writeln!(
        output,
        "<title>A game of Hackenbush worth {}</title>",
        game.value()
    )?;
    writeln!(
        output,
        r#"<rect width="{width}" height="{height}" fill="white"/>"#
    )?;
    let mut best = PLAYERS.map(|player| game.cuts(player).filter(|cut| cut.best).peekable());
    for (index, &bush) in bushes.iter().enumerate() {
        let x = (width - across * CELL_WIDTH + CELL_WIDTH) / 2 + index % ACROSS * CELL_WIDTH;
        let y = MARGIN + index / ACROSS * row_height + bush_height;
        writeln!(
            output,
            r#"<g transform="translate({x} {y})" text-anchor="middle">"#
        )?;
        for cuts in &mut best {
            while let Some(cut) = cuts.next_if(|cut| cut.bush == index) {
                highlight(output, ends(cut.branch))?;
            }
        }
        draw_bush(output, index + 1, bush)?;
        writeln!(output, "</g>")?;
    }
    writeln!(output, r#"<g transform="translate({MARGIN} {footer})">"#)?;
    draw_footer(output, game)?;
    writeln!(output, "</g>\n</svg>")
}

/// The foot of the stem is at the origin.
fn draw_bush(output: &mut Output, number: usize, bush: Bush) -> io::Result<()> {
    let half = CELL_WIDTH as i32 / 2;
    line(
        output,
        ((-half, 0), (half, 0)),
        r##"stroke="#555" stroke-width="3""##,
    )?;
    for (branch, owner) in bush.branches() {
        line(output, ends(branch), stroke(owner))?;
    }
    for (branch, _) in bush.branches() {
        let ((foot_x, foot_y), (x, y)) = ends(branch);
        writeln!(
            output,
            r##"<circle cx="{x}" cy="{y}" r="3.5" fill="#222"/>"##
        )?;
        // A leaf is named above its tip; any other branch beside it, underneath.
        let (x, y) = match level(branch) {
            0 => (13, y / 2 + 8),
            3 => (x, y - 9),
            _ => (
                (x + foot_x) / 2 + 11 * (x - foot_x).signum(),
                (y + foot_y) / 2 + 15,
            ),
        };
        writeln!(
            output,
            r##"<text x="{x}" y="{y}" font-size="11" fill="#444">{branch}</text>"##
        )?;
    }
    writeln!(
        output,
        r#"<text y="22" font-weight="bold">bush {number}: {}</text>"#,
        bush.value()
    )?;
    writeln!(
        output,
        r#"<text y="40" font-size="13">{}</text>"#,
        sentences::reason(bush)
    )?;
    writeln!(
        output,
        r##"<text y="57" font-size="12" font-family="monospace" fill="#555">{bush}</text>"##
    )
}

fn draw_footer(output: &mut Output, game: &Game) -> io::Result<()> {
    let (sum, verdict) = (game.value(), sentences::verdict(game));
    writeln!(
        output,
        r#"<text y="4" font-weight="bold">Sum: {sum}</text>"#
    )?;
    writeln!(output, r#"<text y="24">{verdict}</text>"#)?;
    for (y, player) in [44, 64].into_iter().zip(PLAYERS) {
        writeln!(
            output,
            r#"<text y="{y}">{}</text>"#,
            sentences::best_cut(game, player)
        )?;
    }
    let sample = |x: i32| ((x, 94), (x + 32, 94));
    line(output, sample(0), stroke(Player::Blue))?;
    line(output, sample(84), stroke(Player::Red))?;
    highlight(output, sample(170))?;
    for (x, meaning) in [
        (39, "Blue"),
        (123, "Red"),
        (215, "a best cut"),
        (300, "{best Blue cut | best Red cut} of a bush"),
    ] {
        writeln!(
            output,
            r#"<text x="{x}" y="98" font-size="12">{meaning}</text>"#
        )?;
    }
    Ok(())
}

/// Red is dashed, so that the colours survive a grey printer.
fn stroke(owner: Player) -> &'static str {
    match owner {
        Player::Blue => r##"stroke="#1558c0" stroke-width="4""##,
        Player::Red => r##"stroke="#d1242f" stroke-width="4" stroke-dasharray="7 4""##,
    }
}

/// A band along a branch, and a slash across it that shows in grey too.
fn highlight(output: &mut Output, (from, to): (Point, Point)) -> io::Result<()> {
    line(
        output,
        (from, to),
        r##"stroke="#ffe27a" stroke-width="14" stroke-linecap="round""##,
    )?;
    let (x, y) = ((from.0 + 3 * to.0) / 4, (from.1 + 3 * to.1) / 4);
    let (run, rise) = (to.0 - from.0, to.1 - from.1);
    let length = (run * run + rise * rise).isqrt();
    let (dx, dy) = (11 * rise / length, 11 * run / length);
    let slash = ((x - dx, y + dy), (x + dx, y - dy));
    line(output, slash, r##"stroke="#222" stroke-width="2""##)
}

fn line(output: &mut Output, ((x1, y1), (x2, y2)): (Point, Point), style: &str) -> io::Result<()> {
    writeln!(
        output,
        r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {style}/>"#
    )
}

fn level(branch: Branch) -> usize {
    branch.number().ilog2() as usize
}

fn ends(branch: Branch) -> (Point, Point) {
    (branch.parent().map_or((0, 0), tip), tip(branch))
}

fn tip(branch: Branch) -> Point {
    const SPREAD: i32 = 208;
    let peers = 1 << level(branch);
    let rank = i32::from(branch.number()) - peers;
    (
        SPREAD * (2 * rank + 1 - peers) / (2 * peers),
        -(((level(branch) + 1) * LEVEL_HEIGHT) as i32),
    )
}

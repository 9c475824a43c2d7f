//! A standalone SVG picture: one position, or several in a grid.

use std::io;

use super::scene::Scene;
use super::svg::{self, LINE_HEIGHT};
use crate::app::cli::streams::Output;
use crate::bush::player::Player;

/// In pixels.
pub const WIDEST_ROW: usize = 670;
const MARGIN: usize = 24;
const LEAST_WIDTH: usize = 560;
const LEAST_PANEL_WIDTH: usize = 264;

/// The width of a character, guessed generously for the fonts that viewers have.
const SENTENCE_CHARACTER: usize = 7;
const HEADING_CHARACTER: usize = 11;

/// One position.
pub struct Panel {
    /// Empty for none.
    pub heading: String,
    pub scene: Scene,
    /// Sentences to put under it. An empty one leaves room to write.
    pub lines: Vec<String>,
}

/// There must be a panel.
pub fn write(output: &mut Output, panels: &[Panel]) -> io::Result<()> {
    let is_grid = panels.len() > 1;
    let columns = (panels.len() - 1).isqrt() + 1;
    let widths = panels.iter().map(|panel| panel.scene.width);
    let panel_width = widths.fold(
        if is_grid {
            LEAST_PANEL_WIDTH
        } else {
            LEAST_WIDTH
        },
        usize::max,
    );

    // The size must be written first, and only drawing shows the height.
    let mut body = Vec::new();
    let mut y = MARGIN;
    for row in panels.chunks(columns) {
        let mut row_height = 0;
        for (column, panel) in row.iter().enumerate() {
            let x = MARGIN + column * (panel_width + MARGIN);
            row_height = row_height.max(panel.draw(&mut body, (x, y), panel_width)?);
        }
        y += row_height + MARGIN;
    }
    write_legend(&mut body, y as i64, panels)?;

    let width = columns * (panel_width + MARGIN) + MARGIN;
    let height = y + MARGIN;
    svg::open(output, width, height, 1.0)?;
    writeln!(output, "<title>Red-Blue Hackenbush</title>")?;
    writeln!(
        output,
        r#"<rect width="{width}" height="{height}" fill="white"/>"#
    )?;
    output.write_all(&body)?;
    writeln!(output, "</svg>")
}

impl Panel {
    /// Returns its height.
    fn draw(
        &self,
        output: &mut Output,
        (left, top): (usize, usize),
        width: usize,
    ) -> io::Result<usize> {
        writeln!(output, r#"<g transform="translate({left} {top})">"#)?;
        let mut y = 0;
        if !self.heading.is_empty() {
            let mut style = String::from(r#"font-size="16" font-weight="bold""#);
            let mut x = 0;
            if is_right_to_left(&self.heading) {
                style += r#" direction="rtl" unicode-bidi="embed""#;
                x = width;
            }
            y = paragraph(
                output,
                &self.heading,
                &style,
                width / HEADING_CHARACTER,
                (x, y),
            )? + 10;
        }
        self.scene
            .draw(output, ((width - self.scene.width) as i64 / 2, y as i64))?;
        y += self.scene.height;
        for line in &self.lines {
            y = paragraph(output, line, "", width / SENTENCE_CHARACTER, (0, y))?;
        }
        writeln!(output, "</g>")?;
        Ok(y + 6)
    }
}

/// Whether its first letter is in a script such as Hebrew or Arabic, in the blocks that Unicode
/// sets aside for them. SVG does not work that out by itself.
fn is_right_to_left(text: &str) -> bool {
    matches!(
        text.chars().find(|next| next.is_alphabetic()),
        Some(
            '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}',
        )
    )
}

/// The index of the first character that does not fit in `columns`. Chinese, Japanese and Korean
/// characters and emoji all come after U+2E80, and take two columns each.
fn overflow(text: &str, columns: usize) -> Option<usize> {
    let mut used = 0;
    text.find(|character| {
        used += if character < '\u{2e80}' { 1 } else { 2 };
        used > columns
    })
}

/// Writes `text` in lines of up to `columns`, and returns where it ends.
fn paragraph(
    output: &mut Output,
    mut text: &str,
    style: &str,
    columns: usize,
    (x, mut y): (usize, usize),
) -> io::Result<usize> {
    loop {
        let limit = overflow(text, columns);
        let (line, rest) = text.split_at(limit.map_or(text.len(), |limit| {
            text[..limit].rfind(' ').map_or(limit, |space| space + 1)
        }));
        y += LINE_HEIGHT;
        text = rest;
        svg::text(output, (x as i64, y as i64 - 2), style, line)?;
        if text.is_empty() {
            return Ok(y);
        }
    }
}

/// Lists the colours and marks that the panels use.
fn write_legend(output: &mut Output, y: i64, panels: &[Panel]) -> io::Result<()> {
    let cells = panels.iter().flat_map(|panel| &panel.scene.cells);
    let edges = Vec::from_iter(cells.flat_map(|placed| placed.cell.figure.standing()));
    let mut x = MARGIN as i64;
    for player in [Player::Blue, Player::Red] {
        let mut own = edges
            .iter()
            .filter(|(edge, _)| edge.owner == player)
            .peekable();
        if own.peek().is_some() {
            svg::line(output, (x, y), (x + 37, y), &svg::colour(player))?;
            svg::text(output, (x + 44, y + 4), "", &player.to_string())?;
            x += 95;
        }
        if own.any(|(edge, _)| edge.is_marked) {
            svg::mark(output, player, (x, y))?;
            svg::text(
                output,
                (x + 13, y + 4),
                "",
                &format!("{player}'s best winning cut"),
            )?;
            x += 190;
        }
    }
    Ok(())
}

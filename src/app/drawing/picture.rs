//! A standalone SVG picture: one position, or several on a sheet for printing.

use std::io;

use super::figure::Figure;
use super::screen::widest;
use super::svg::{self, FONT_SIZE, GROUND};
use crate::app::cli::streams::{Output, tell_notes};
use crate::app::sequence::Sequence;
use crate::bush::player::Player;

/// What A4 and Letter paper both have within their margins, in pixels.
const PAGE_WIDTH: usize = 718;
const PAGE_HEIGHT: usize = 960;

const MARGIN: usize = 24;
const LINE_HEIGHT: usize = 18;
const LEGEND_WIDTH: usize = 560;
const LEAST_PANEL_WIDTH: usize = 264;
/// A row of figures breaks at this width.
const WIDEST_ROW: usize = PAGE_WIDTH - 2 * MARGIN;
/// The width of a character, guessed generously for the fonts that viewers have.
const CAPTION_CHARACTER: usize = 8;
const SENTENCE_CHARACTER: usize = 7;
const HEADING_CHARACTER: usize = 11;

/// Scales are in thousandths. At this one, text is 7 points high; a pixel is 3/4 of a point.
const LEGIBLE: usize = (7 * 4000_usize).div_ceil(3 * FONT_SIZE);

/// One position.
pub struct Panel<'a> {
    /// Empty for none.
    pub heading: String,
    pub cells: Sequence<'a, Cell>,
    /// Sentences to put under it. An empty one leaves room to write.
    pub lines: Vec<String>,
}

/// A figure with the lines under it.
#[derive(Clone)]
pub struct Cell {
    pub figure: Figure,
    pub captions: Vec<String>,
    /// The characters to leave room for, even if the captions are shorter.
    pub least_caption_width: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Legend {
    Colours,
    ColoursAndMarks,
}

/// How panels are set on a page.
struct Grid {
    panel_width: usize,
    columns: usize,
    row_heights: Vec<usize>,
    size: (usize, usize),
    /// The scale at which it fills a page.
    scale: usize,
}

impl Grid {
    /// With the number of columns that prints largest.
    fn new(panels: &[Panel], is_sheet: bool) -> io::Result<Grid> {
        let least = if is_sheet {
            LEAST_PANEL_WIDTH
        } else {
            LEGEND_WIDTH
        };
        let panel_width = panels.iter().map(Panel::width).fold(least, usize::max);
        let heights = panels
            .iter()
            .map(|panel| Ok(panel.draw(&mut io::sink(), panel_width)? + MARGIN));
        let heights = heights.collect::<io::Result<Vec<_>>>()?;
        let grid = |columns: usize| {
            let row_heights = Vec::from_iter(
                heights
                    .chunks(columns)
                    .map(|row| row.iter().fold(0, |most, &height| height.max(most))),
            );
            let width = (columns * (panel_width + MARGIN)).max(LEGEND_WIDTH) + MARGIN;
            let height = row_heights.iter().sum::<usize>() + 2 * MARGIN + LINE_HEIGHT;
            let scale = (1000 * PAGE_WIDTH / width).min(1000 * PAGE_HEIGHT / height);
            Grid {
                panel_width,
                columns,
                row_heights,
                size: (width, height),
                scale,
            }
        };
        Ok((1..=panels.len())
            .map(grid)
            .max_by_key(|grid| grid.scale)
            .expect("there is a panel"))
    }
}

/// There must be a panel.
pub fn write(output: &mut Output, panels: &[Panel], legend: Legend) -> io::Result<()> {
    let is_sheet = panels.len() > 1;
    let Grid {
        panel_width,
        columns,
        row_heights,
        size: (width, height),
        scale,
    } = Grid::new(panels, is_sheet)?;
    if scale < LEGIBLE {
        tell_notes([too_small(panels)]);
    }
    // A single picture may be longer than a page, and is never enlarged.
    let scale = if is_sheet {
        scale
    } else {
        (1000 * PAGE_WIDTH / width).min(1000)
    };
    let [shown_width, shown_height] = [width, height].map(|length| match scale {
        0 => (length * PAGE_WIDTH / width.max(height)).max(1),
        _ => length * scale / 1000,
    });
    write!(output, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
    write!(output, r#"width="{shown_width}" height="{shown_height}" "#)?;
    write!(output, r#"viewBox="0 0 {width} {height}" "#)?;
    writeln!(
        output,
        r#"font-family="sans-serif" font-size="{FONT_SIZE}">"#
    )?;
    writeln!(output, "<title>Red-Blue Hackenbush</title>")?;
    writeln!(
        output,
        r#"<rect width="{width}" height="{height}" fill="white"/>"#
    )?;
    let mut y = MARGIN;
    for (row, row_height) in panels.chunks(columns).zip(row_heights) {
        for (column, panel) in row.iter().enumerate() {
            let x = MARGIN + column * (panel_width + MARGIN);
            writeln!(output, r#"<g transform="translate({x} {y})">"#)?;
            if is_sheet {
                let (width, height) = (panel_width + 12, row_height - MARGIN + 12);
                let style = r##"fill="none" stroke="#bbb""##;
                writeln!(
                    output,
                    r#"<rect x="-6" y="-6" width="{width}" height="{height}" {style}/>"#
                )?;
            }
            panel.draw(output, panel_width)?;
            writeln!(output, "</g>")?;
        }
        y += row_height;
    }
    write_legend(output, (y + LINE_HEIGHT / 2) as i64, legend)?;
    writeln!(output, "</svg>")
}

/// Says how many panels to a sheet would keep every sheet legible, if they are taken in order.
fn too_small(panels: &[Panel]) -> String {
    let is_legible = |sheet: &[Panel]| {
        Grid::new(sheet, panels.len() > 1).is_ok_and(|grid| grid.scale >= LEGIBLE)
    };
    let most = (1..panels.len())
        .rev()
        .find(|&count| panels.chunks(count).all(is_legible));
    match most {
        Some(most) => {
            format!("on one page the text is under 7 pt; {most} of these would fit on a sheet")
        }
        None if panels.len() > 1 => {
            "on one page the text is under 7 pt; the largest is too big even for a sheet of its \
             own"
            .into()
        }
        None => "on one page the text is under 7 pt, so print the picture larger".into(),
    }
}

impl Cell {
    fn width(&self) -> usize {
        let characters = widest(&self.captions).max(self.least_caption_width);
        (self.figure.width + 16).max(characters * CAPTION_CHARACTER)
    }
}

impl Panel<'_> {
    fn width(&self) -> usize {
        let mut all = 0;
        let mut widest = 0;
        for cell in self.cells.iter() {
            all += cell.width();
            widest = widest.max(cell.width());
        }
        all.min(WIDEST_ROW).max(widest)
    }

    /// Returns its height.
    fn draw(&self, output: &mut Output, width: usize) -> io::Result<usize> {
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
            )? + 6;
        }
        let mut cells = self.cells.iter().peekable();
        while cells.peek().is_some() {
            let mut row = Vec::new();
            let mut used = 0;
            while let Some(cell) = cells.next_if(|cell| used + cell.width() <= width) {
                used += cell.width();
                row.push(cell);
            }
            y = draw_row(output, &row, (width - used) / 2, y)?;
        }
        for line in &self.lines {
            y = paragraph(output, line, "", width / SENTENCE_CHARACTER, (0, y))?;
        }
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

/// Returns where the row ends.
fn draw_row(output: &mut Output, row: &[Cell], mut left: usize, top: usize) -> io::Result<usize> {
    let ground = top
        + 4
        + row
            .iter()
            .fold(0, |most, cell| cell.figure.height.max(most));
    let on_ground = |x: usize| (x as i64, ground as i64);
    let mut bottom = ground;
    for cell in row {
        let figure = &cell.figure;
        let width = cell.width();
        svg::line(output, on_ground(left), on_ground(left + width), GROUND)?;
        let (x, y) = on_ground(left + (width - figure.width) / 2);
        svg::figure(output, figure, (x - figure.left, y))?;
        for (line, caption) in (1..).zip(&cell.captions) {
            let y = ground + line * LINE_HEIGHT;
            svg::text(
                output,
                ((left + width / 2) as i64, y as i64),
                r#"text-anchor="middle""#,
                caption,
            )?;
            bottom = bottom.max(y);
        }
        left += width;
    }
    Ok(bottom + 10)
}

fn write_legend(output: &mut Output, y: i64, legend: Legend) -> io::Result<()> {
    for (column, player) in [(0, Player::Blue), (1, Player::Red)] {
        let sample = MARGIN as i64 + 90 * column;
        let mark = 210 + 185 * column;
        svg::line(output, (sample, y), (sample + 37, y), svg::colour(player))?;
        svg::text(output, (sample + 44, y + 4), "", &player.to_string())?;
        if legend == Legend::ColoursAndMarks {
            svg::mark(output, player, (mark, y))?;
            svg::text(
                output,
                (mark + 13, y + 4),
                "",
                &format!("{player}'s best winning cut"),
            )?;
        }
    }
    Ok(())
}

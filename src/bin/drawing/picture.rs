//! A standalone SVG picture: one position, or several on a sheet for printing.

use std::io;

use hackenbush::Player;

use super::figure::Figure;
use super::svg::{self, FONT_SIZE, GROUND};
use super::tree::widest;
use crate::cli::streams::{Output, tell_notes};

/// The most positions on a sheet.
pub const SHEET_LIMIT: usize = 24;

/// What A4 and Letter paper both have within their margins, in pixels.
const PAGE: (usize, usize) = (718, 960);

const MARGIN: usize = 24;
const LINE_HEIGHT: usize = 18;
const LEGEND_WIDTH: usize = 560;
const LEAST_PANEL_WIDTH: usize = 264;
/// A row of figures breaks at this width.
const WIDEST_ROW: usize = PAGE.0 - 2 * MARGIN;
/// Enough for the value of any bush, so that a sheet and its key are laid out alike.
const LEAST_CELL: usize = 88;
/// Generous guesses for the fonts that viewers have: in a caption, a sentence and a heading.
const CHARACTER_WIDTHS: (usize, usize, usize) = (8, 7, 11);

/// Scales are in thousandths. At this one, text is 7 points high; a pixel is 3/4 of a point.
const LEGIBLE: usize = (7 * 4000_usize).div_ceil(3 * FONT_SIZE);

/// One position.
pub struct Panel<'a> {
    /// Empty for none.
    pub heading: String,
    /// Called more than once, so that a huge game is never held whole.
    pub figures: Box<dyn Fn() -> Box<dyn Iterator<Item = Figure> + 'a> + 'a>,
    /// Sentences to put under it. An empty one leaves room to write.
    pub lines: Vec<String>,
}

/// How panels are set on a page.
struct Grid {
    panel_width: usize,
    columns: usize,
    row_heights: Vec<usize>,
    size: (usize, usize),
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
            // A single picture may be longer than a page, and is never enlarged.
            let most = if is_sheet {
                1000 * PAGE.1 / height
            } else {
                1000
            };
            let scale = (1000 * PAGE.0 / width).min(most);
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

/// There must be a panel. `has_marks` says whether the legend should explain them.
pub fn write(output: &mut Output, panels: &[Panel], has_marks: bool) -> io::Result<()> {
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
    let [shown_width, shown_height] = [width, height].map(|length| match scale {
        0 => (length * PAGE.0 / width.max(height)).max(1),
        _ => length * scale / 1000,
    });
    writeln!(
        output,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="{FONT_SIZE}">"#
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
                writeln!(
                    output,
                    r##"<rect x="-6" y="-6" width="{width}" height="{height}" fill="none" stroke="#bbb"/>"##
                )?;
            }
            panel.draw(output, panel_width)?;
            writeln!(output, "</g>")?;
        }
        y += row_height;
    }
    legend(output, (y + LINE_HEIGHT / 2) as i64, has_marks)?;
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
            "on one page the text is under 7 pt; the largest is too big even for a sheet of its own"
                .into()
        }
        None => "at the width of a page the text is under 7 pt, so enlarge the picture".into(),
    }
}

fn cell_width(figure: &Figure) -> usize {
    LEAST_CELL
        .max(figure.width + 16)
        .max(widest(&figure.captions).max(figure.least_caption_width) * CHARACTER_WIDTHS.0)
}

impl Panel<'_> {
    fn width(&self) -> usize {
        let (mut all, mut widest) = (0, 0);
        for width in (self.figures)().map(|figure| cell_width(&figure)) {
            (all, widest) = (all + width, width.max(widest));
        }
        all.min(WIDEST_ROW).max(widest)
    }

    /// Returns its height.
    fn draw(&self, output: &mut Output, width: usize) -> io::Result<usize> {
        let mut y = 0;
        if !self.heading.is_empty() {
            y = paragraph(
                output,
                &self.heading,
                r#"font-size="16" font-weight="bold""#,
                width / CHARACTER_WIDTHS.2,
                y,
            )? + 6;
        }
        let mut figures = (self.figures)().peekable();
        while figures.peek().is_some() {
            let (mut row, mut used) = (Vec::new(), 0);
            while let Some(figure) = figures.next_if(|figure| used + cell_width(figure) <= width) {
                used += cell_width(&figure);
                row.push(figure);
            }
            y = draw_row(output, &row, (width - used) / 2, y)?;
        }
        for line in &self.lines {
            y = paragraph(output, line, "", width / CHARACTER_WIDTHS.1, y)?;
        }
        Ok(y + 6)
    }
}

/// Writes `text` in lines of up to `columns` characters, and returns where it ends.
fn paragraph(
    output: &mut Output,
    mut text: &str,
    style: &str,
    columns: usize,
    mut y: usize,
) -> io::Result<usize> {
    loop {
        let limit = text.char_indices().nth(columns).map(|(limit, _)| limit);
        let (line, rest) = text.split_at(limit.map_or(text.len(), |limit| {
            text[..limit].rfind(' ').map_or(limit, |space| space + 1)
        }));
        (y, text) = (y + LINE_HEIGHT, rest);
        svg::text(output, (0, y as i64 - 2), style, line)?;
        if text.is_empty() {
            return Ok(y);
        }
    }
}

/// Returns where the row ends.
fn draw_row(output: &mut Output, row: &[Figure], mut left: usize, top: usize) -> io::Result<usize> {
    let ground = top + 4 + row.iter().fold(0, |most, figure| figure.height.max(most));
    let mut bottom = ground;
    for figure in row {
        let (width, on_ground) = (cell_width(figure), |x: usize| (x as i64, ground as i64));
        svg::line(output, on_ground(left), on_ground(left + width), GROUND)?;
        let (x, y) = on_ground(left + (width - figure.width) / 2);
        svg::figure(output, figure, (x - figure.left, y))?;
        for (line, caption) in (1..).zip(&figure.captions) {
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

fn legend(output: &mut Output, y: i64, has_marks: bool) -> io::Result<()> {
    for (column, player) in [(0, Player::Blue), (1, Player::Red)] {
        let (sample, mark) = (MARGIN as i64 + 90 * column, 210 + 185 * column);
        svg::line(output, (sample, y), (sample + 37, y), svg::colour(player))?;
        svg::text(output, (sample + 44, y + 4), "", &player.to_string())?;
        if has_marks {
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

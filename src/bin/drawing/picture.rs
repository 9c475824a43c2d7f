//! A standalone SVG picture: one position, or several on a sheet for printing.

use std::io::{self, Write};

use hackenbush::Player;

use super::figure::Figure;
use super::layout::Layout;
use super::svg::{self, GROUND, LEVEL_HEIGHT};

/// The most positions on a sheet. Any more would print too small to read.
pub const SHEET_LIMIT: usize = 24;

/// What A4 and Letter paper both have within their margins, in pixels.
const PAGE: (usize, usize) = (718, 960);

const MARGIN: usize = 24;
const LINE_HEIGHT: usize = 18;
const LEGEND_WIDTH: usize = 520;
/// Enough for the value of any bush, so that a sheet and its key are laid out alike.
const LEAST_CELL: usize = 88;
/// A row of trees breaks at this width.
const WIDEST_ROW: usize = 920;
/// A generous guess for the fonts that viewers have.
const CHARACTER_WIDTH: usize = 8;

/// One position.
pub struct Panel<'a> {
    /// Shown on a sheet.
    pub heading: String,
    /// Called more than once, so that a huge position is never held whole.
    pub figures: Box<dyn Fn() -> Box<dyn Iterator<Item = Figure> + 'a> + 'a>,
    /// Sentences to put under it. An empty one leaves room to write.
    pub lines: Vec<String>,
}

/// There must be a panel. `has_marks` says whether the legend should explain them.
pub fn write(output: &mut dyn Write, panels: &[Panel], has_marks: bool) -> io::Result<()> {
    let is_sheet = panels.len() > 1;
    let least_width = if is_sheet { 260 } else { LEGEND_WIDTH };
    let panel_width = panels
        .iter()
        .map(Panel::width)
        .fold(least_width, usize::max);
    let mut heights = Vec::new();
    for panel in panels {
        heights.push(panel.draw(&mut io::sink(), panel_width, is_sheet)? + MARGIN);
    }
    let row_height = |row: &[usize]| row.iter().copied().max().unwrap_or(0);
    let size = |across: usize| {
        let width = (across * (panel_width + MARGIN)).max(LEGEND_WIDTH) + MARGIN;
        let rows: usize = heights.chunks(across).map(row_height).sum();
        (width, rows + 2 * MARGIN + LINE_HEIGHT)
    };
    // In thousandths.
    let scale =
        |(width, height): (usize, usize)| (1000 * PAGE.0 / width).min(1000 * PAGE.1 / height);
    let across = (1..=panels.len())
        .max_by_key(|&across| scale(size(across)))
        .unwrap_or(1);
    let (width, height) = size(across);
    let scale = if is_sheet {
        scale((width, height)).max(1)
    } else {
        1000
    };

    let [shown_width, shown_height] = [width, height].map(|length| length * scale / 1000);
    writeln!(
        output,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">"#
    )?;
    writeln!(output, "<title>Red-Blue Hackenbush</title>")?;
    writeln!(
        output,
        r#"<rect width="{width}" height="{height}" fill="white"/>"#
    )?;
    let mut y = MARGIN;
    for (row, heights) in panels.chunks(across).zip(heights.chunks(across)) {
        for (column, panel) in row.iter().enumerate() {
            let x = MARGIN + column * (panel_width + MARGIN);
            writeln!(output, r#"<g transform="translate({x} {y})">"#)?;
            if is_sheet {
                let height = row_height(heights) - MARGIN + 12;
                let width = panel_width + 12;
                writeln!(
                    output,
                    r##"<rect x="-6" y="-6" width="{width}" height="{height}" fill="none" stroke="#bbb"/>"##
                )?;
            }
            panel.draw(output, panel_width, is_sheet)?;
            writeln!(output, "</g>")?;
        }
        y += row_height(heights);
    }
    legend(output, (y + LINE_HEIGHT / 2) as i64, has_marks)?;
    writeln!(output, "</svg>")
}

/// A figure and the room that it takes.
struct Plot {
    figure: Figure,
    layout: Layout,
    width: usize,
}

impl Plot {
    fn new(figure: Figure) -> Plot {
        let layout = svg::lay_out(&figure);
        let width = LEAST_CELL
            .max(layout.width + 16)
            .max(figure.caption_width() * CHARACTER_WIDTH);
        Plot {
            figure,
            layout,
            width,
        }
    }
}

impl Panel<'_> {
    fn width(&self) -> usize {
        let (mut all, mut widest) = (0, 0);
        for plot in (self.figures)().map(Plot::new) {
            (all, widest) = (all + plot.width, plot.width.max(widest));
        }
        let lines = self
            .lines
            .iter()
            .map(|line| line.chars().count() * CHARACTER_WIDTH);
        lines.fold(all.min(WIDEST_ROW).max(widest), usize::max)
    }

    /// Returns its height.
    fn draw(&self, output: &mut dyn Write, width: usize, has_heading: bool) -> io::Result<usize> {
        let mut y = 0;
        if has_heading {
            y += LINE_HEIGHT;
            svg::text(
                output,
                (0, y as i64 - 4),
                r#"font-size="16" font-weight="bold""#,
                &self.heading,
            )?;
        }
        let mut plots = (self.figures)().map(Plot::new).peekable();
        while plots.peek().is_some() {
            let (mut row, mut used) = (Vec::new(), 0);
            while let Some(plot) = plots.next_if(|plot| used + plot.width <= width) {
                used += plot.width;
                row.push(plot);
            }
            y = draw_row(output, &row, (width - used) / 2, y)?;
            if plots.peek().is_some() {
                y += LINE_HEIGHT;
            }
        }
        for line in &self.lines {
            y += LINE_HEIGHT;
            if !line.is_empty() {
                svg::text(output, (0, y as i64), "", line)?;
            }
        }
        Ok(y + 6)
    }
}

/// Returns where the row ends.
fn draw_row(
    output: &mut dyn Write,
    row: &[Plot],
    mut left: usize,
    top: usize,
) -> io::Result<usize> {
    let levels = row.iter().map(|plot| plot.layout.levels).max().unwrap_or(0);
    let ground = top + 20 + levels * LEVEL_HEIGHT;
    let mut bottom = ground;
    for Plot {
        figure,
        layout,
        width,
    } in row
    {
        let on_ground = |x: usize| (x as i64, ground as i64);
        svg::line(output, (on_ground(left), on_ground(left + width)), GROUND)?;
        svg::tree(
            output,
            figure,
            layout,
            on_ground(left + (width - layout.width) / 2),
        )?;
        for (line, caption) in (1..).zip(&figure.captions) {
            let y = ground + line * LINE_HEIGHT;
            if !caption.is_empty() {
                svg::text(
                    output,
                    ((left + width / 2) as i64, y as i64),
                    r#"text-anchor="middle""#,
                    caption,
                )?;
            }
            bottom = bottom.max(y);
        }
        left += width;
    }
    Ok(bottom + 8)
}

fn legend(output: &mut dyn Write, y: i64, has_marks: bool) -> io::Result<()> {
    for (x, player) in [(0, Player::Blue), (1, Player::Red)] {
        let (sample, mark) = (MARGIN as i64 + 90 * x, 220 + 140 * x);
        svg::line(output, ((sample, y), (sample + 37, y)), svg::colour(player))?;
        svg::text(output, (sample + 44, y + 4), "", &player.to_string())?;
        if has_marks {
            svg::mark(output, player, (mark, y))?;
            svg::text(
                output,
                (mark + 13, y + 4),
                "",
                &format!("{player}'s best cut"),
            )?;
        }
    }
    Ok(())
}

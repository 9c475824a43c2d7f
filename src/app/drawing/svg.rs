//! The elements of a picture: text, edges, marks and whole figures.

use std::{fmt, io};

use super::colours::{BLUE, GROUND, INK, LABEL, MARK, RED};
use super::curve::Curve;
use super::edge::DrawnEdge;
use super::figure::Figure;
use super::geometry::Point;
use super::labels::Label;
use crate::app::cli::streams::Output;
use crate::bush::player::Player;

/// The default font size, in pixels.
const FONT_SIZE: usize = 13;
pub const LINE_HEIGHT: usize = 18;

/// Across and down, as SVG has it.
pub type Pixel = (i64, i64);

/// Starts an SVG element that is shown `zoom` times as large as its size in pixels.
pub fn open(output: &mut Output, width: usize, height: usize, zoom: f32) -> io::Result<()> {
    let [shown_width, shown_height] = [width, height].map(|length| (length as f32 * zoom).ceil());
    write!(output, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
    write!(output, r#"width="{shown_width}" height="{shown_height}" "#)?;
    write!(output, r#"viewBox="0 0 {width} {height}" "#)?;
    writeln!(
        output,
        r#"font-family="sans-serif" font-size="{FONT_SIZE}">"#
    )
}

/// `origin` is where the figure's own point (0, 0) goes.
pub fn figure(output: &mut Output, figure: &Figure, origin: Pixel) -> io::Result<()> {
    for (edge, label) in figure.standing() {
        write_edge(output, edge, label, origin)?;
    }
    Ok(())
}

/// One element holds all that belongs to the edge, so that it can be styled or hidden as a whole.
fn write_edge(
    output: &mut Output,
    edge: &DrawnEdge,
    label: &Label,
    origin: Pixel,
) -> io::Result<()> {
    let place = |point: Point| (origin.0 as f32 + point.x, origin.1 as f32 - point.y);
    let pixel = |point: Point| {
        let (x, y) = place(point);
        (x.round() as i64, y.round() as i64)
    };
    let Curve { from, to, .. } = edge.curve;
    writeln!(
        output,
        r#"<g data-edge="{}" {}>"#,
        edge.name,
        colour(edge.owner)
    )?;
    if edge.is_one_line() {
        line(output, pixel(from), pixel(to), "")?;
    } else {
        // Whole pixels would make a circle lumpy.
        let pair = |point: Point| {
            let (x, y) = place(point);
            format!("{x:.1} {y:.1}")
        };
        write!(output, r#"<path d=""#)?;
        for stroke in edge.strokes() {
            write!(output, "M{}", pair(stroke[0][0]))?;
            for [_, first, second, end] in stroke {
                write!(output, "C{} {} {}", pair(first), pair(second), pair(end))?;
            }
        }
        writeln!(output, r#"" fill="none"/>"#)?;
    }
    if let Some([from, to]) = label.leader_line() {
        let style = r##"stroke="#888" stroke-width="1" stroke-dasharray="none""##;
        line(output, pixel(from), pixel(to), style)?;
    }
    for (x, y) in [from, to].into_iter().filter(|end| end.y > 0.0).map(pixel) {
        writeln!(
            output,
            r#"<circle cx="{x}" cy="{y}" r="3.5" fill="{INK}" stroke="none"/>"#
        )?;
    }
    if edge.is_marked {
        mark(output, edge.owner, pixel(edge.mark_point()))?;
    }
    let (x, y) = pixel(label.area.centre);
    text(
        output,
        (x, y + 5),
        &format!(r#"fill="{LABEL}" stroke="none" text-anchor="middle""#),
        &edge.label,
    )?;
    writeln!(output, "</g>")
}

/// Red is dashed, so that the colours survive a grey printer.
pub fn colour(owner: Player) -> String {
    match owner {
        Player::Blue => format!(r#"stroke="{BLUE}" stroke-width="4""#),
        Player::Red => format!(r#"stroke="{RED}" stroke-width="4" stroke-dasharray="7 3""#),
    }
}

pub fn ground(output: &mut Output, from: Pixel, to: Pixel) -> io::Result<()> {
    let style = format!(r#"data-ground="" stroke="{GROUND}" stroke-width="3""#);
    line(output, from, to, &style)
}

/// A winning cut: a disc for Blue and a square for Red.
pub fn mark(output: &mut Output, owner: Player, (x, y): Pixel) -> io::Result<()> {
    let style =
        format!(r#"fill="{MARK}" stroke="{INK}" stroke-width="1.5" stroke-dasharray="none""#);
    match owner {
        Player::Blue => writeln!(output, r#"<circle cx="{x}" cy="{y}" r="6.5" {style}/>"#),
        Player::Red => writeln!(
            output,
            r#"<rect x="{}" y="{}" width="12" height="12" {style}/>"#,
            x - 6,
            y - 6
        ),
    }
}

pub fn line(output: &mut Output, (x1, y1): Pixel, (x2, y2): Pixel, style: &str) -> io::Result<()> {
    writeln!(
        output,
        r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {style}/>"#
    )
}

/// `words` must have no control characters. Nothing is written if `words` is empty.
pub fn text(output: &mut Output, (x, y): Pixel, style: &str, words: &str) -> io::Result<()> {
    if words.is_empty() {
        return Ok(());
    }
    writeln!(
        output,
        r#"<text x="{x}" y="{y}" {style}>{}</text>"#,
        Markup(words)
    )
}

/// Text as the content of an element of SVG or HTML. It is written in ASCII, since Windows
/// PowerShell's `>` recodes anything else.
pub struct Markup<'a>(pub &'a str);

impl fmt::Display for Markup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '<' | '>' | '&' | '\u{7f}'.. => write!(f, "&#{};", u32::from(character)),
            _ => write!(f, "{character}"),
        })
    }
}

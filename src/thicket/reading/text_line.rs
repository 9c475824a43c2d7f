//! What one line of text is, by itself.

use super::bare_edges::{self, ListPart, Triple};
use super::colour::{is_attributes, is_colour};
use super::header::Header;
use super::words::{after_title_label, spaced_title, words};
use super::{placement, sum, unreadable};
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;
use crate::thicket::position::{Point, Position};

pub enum TextLine<'a> {
    Blank,
    Comment,
    /// Only commas, semicolons or tabs, as a spreadsheet saves an empty row.
    EmptyRow,
    Title(&'a str),
    /// `from to colour`, or three such words.
    PlainHeader,
    /// Its colour may be an unknown word.
    Edge(Triple<'a>),
    ListPart(ListPart<'a>),
    /// A vertex, and where it is to be drawn.
    Placement(&'a str, Point),
    Trees(Position),
}

impl TextLine<'_> {
    pub fn read(line: Line<'_>) -> Result<TextLine<'_>, Error> {
        let text = line.text;
        if let Some(title) = spaced_title(text) {
            return Ok(TextLine::Title(title));
        }
        if let Some(rest) = text.trim_start().strip_prefix("- ") {
            return Err(bullet_or_minus(line, rest.trim()));
        }
        let words = words(text);
        if words.is_empty() {
            return Ok(if text.contains(['#', '/']) {
                TextLine::Comment
            } else if text.contains([',', ';']) || text.contains("\t\t") {
                TextLine::EmptyRow
            } else {
                TextLine::Blank
            });
        }
        let edge = bare_edges::edge(line, &words);
        if let Some(edge @ [from, _, colour]) = edge
            && (is_colour(colour) || is_attributes(colour))
        {
            let ends = &text[line.span(from).start..line.span(colour).start];
            if ends.contains(",,") || ends.contains(";;") {
                return Err(empty_cell(line));
            }
            return Ok(TextLine::Edge(edge));
        }
        let trees_error = match sum::read_line(line) {
            Ok(position) => return Ok(TextLine::Trees(position)),
            Err(error) => error,
        };
        if let Some(title) = after_title_label(text) {
            Ok(TextLine::Title(title))
        } else if let [vertex, "at", across, height] = words[..] {
            let point = placement::point(line, across, height)?;
            Ok(TextLine::Placement(vertex, point))
        } else if let Some(part) = bare_edges::list_part(&words) {
            Ok(TextLine::ListPart(part))
        } else if unreadable::resembles_trees(line, &words) {
            Err(trees_error)
        } else if let Some(header) = Header::read(line) {
            match header?.is_plain() {
                true => Ok(TextLine::PlainHeader),
                false => Err(unreadable::header_below_data(line)),
            }
        } else {
            edge.map(TextLine::Edge)
                .ok_or_else(|| unreadable::cause(line, &words))
        }
    }
}

fn bullet_or_minus(line: Line, rest: &str) -> Error {
    line.error(
        ErrorKind::Ambiguous,
        "this dash could be a bullet or a minus",
    )
    .hint(format!(
        "write {} for a bullet, or {} to swap the first tree's colours",
        quoted(rest),
        quoted(&format!("-{rest}"))
    ))
}

/// In `0,,a,blue` the `0` could be a row's number, and the empty cell a missing end.
fn empty_cell(line: Line) -> Error {
    let message = "this row has an empty cell, which could be a missing end";
    line.error(ErrorKind::BadEdge, message)
        .hint("fill the cell in or delete it, or name the columns in a header")
}

//! What a line is, by itself and under its header.

use super::bare_edges::{self, ListPart, Triple};
use super::colour::is_edge_colour;
use super::header::Header;
use super::placement;
use super::sum;
use super::words::{is_comment, unquoted, words};
use crate::text::character::is_gap;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::thicket::position::Point;

pub enum Content<'a> {
    /// A comment, or a table's row of empty cells.
    Nothing,
    Blank,
    /// Only commas, semicolons or tabs, where no header says that it is a row.
    Separators,
    Title(&'a str),
    Header(Header),
    Edge {
        edge: Result<Triple<'a>, Error>,
        /// The name of its position, if a table gives that.
        position_name: Option<&'a str>,
    },
    ListPart(ListPart<'a>),
    Placement(&'a str, Result<Point, Error>),
    /// A table's row that has only some text in its first cell.
    Remark(&'a str),
    /// None of these. It may be trees.
    Other,
}

pub fn content<'a>(line: Line<'a>, header: Option<&mut Header>) -> Content<'a> {
    let Some(header) = header else {
        return outside_table(line, line.text);
    };
    let cells = header.cells(line.text);
    let is_delimited = header.delimiter.is_some();
    if !header.recognise_row(&cells) {
        let is_empty = |cell: &&str| unquoted(cell).is_empty();
        if is_delimited && cells[1..].iter().all(is_empty) {
            let text = unquoted(cells[0]);
            return match outside_table(line, text) {
                Content::Blank if cells.len() > 1 => Content::Nothing,
                content @ Content::Edge {
                    edge: Ok([.., last]),
                    ..
                } if is_edge_colour(last) => content,
                Content::Edge { .. } | Content::Other
                    if sum::read(Line { text, ..line }).is_ok() =>
                {
                    Content::Other
                }
                Content::Edge { .. } | Content::Other => Content::Remark(text),
                content => content,
            };
        }
        match outside_table(line, line.text) {
            // A faulty row is reported by the table's rules.
            Content::Edge { .. } | Content::Other if !header.is_plain() => {}
            content => return content,
        }
    }
    Content::Edge {
        edge: header.edge(line, &cells),
        position_name: header.position_name(&cells),
    }
}

/// The text after `title:`, if `text` starts with that.
pub fn after_title_label(text: &str) -> Option<&str> {
    let (label, title) = text.trim_start().split_at_checked("title:".len())?;
    label.eq_ignore_ascii_case("title:").then_some(title)
}

/// `text` is all of `line`, or its first cell.
fn outside_table<'a>(line: Line<'a>, text: &'a str) -> Content<'a> {
    let words = words(text);
    let edge = bare_edges::edge(text, &words);
    let has_colour = edge.is_some_and(|[.., last]| is_edge_colour(last));
    if let Some(title) = after_title_label(text)
        && (title.starts_with(is_gap) || !has_colour)
    {
        return Content::Title(title);
    }
    if !has_colour {
        if let [vertex, "at", across, height] = words[..]
            && !is_edge_colour(height)
        {
            return Content::Placement(vertex, placement::point(line, across, height));
        }
        if let Some(Ok(header)) = Header::read(Line { text, ..line }) {
            return Content::Header(header);
        }
        // Excel may name its delimiter above the header.
        if is_comment(text.trim_start_matches(is_gap)) || matches!(text, "sep=" | "sep=," | "sep=;")
        {
            return Content::Nothing;
        }
        if words.is_empty() {
            let is_blank = text.trim().is_empty() && !text.contains("\t\t");
            return if is_blank {
                Content::Blank
            } else {
                Content::Separators
            };
        }
        if let Some(part) = bare_edges::list_part(&words) {
            return Content::ListPart(part);
        }
    }
    match edge {
        Some(edge) if !text.contains('\n') => Content::Edge {
            edge: refuse_empty_cell(line, text, edge),
            position_name: None,
        },
        _ => Content::Other,
    }
}

/// In `0,,a,blue` the `0` could be a row's number, and the empty cell a missing end.
fn refuse_empty_cell<'a>(line: Line, text: &str, edge: Triple<'a>) -> Result<Triple<'a>, Error> {
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let mut pairs = text.as_bytes()[start(edge[0])..start(edge[2])].windows(2);
    if pairs.any(|pair| matches!(pair, b",," | b";;")) {
        let message = "this row has an empty cell, which could be a missing end";
        let error = line.error(ErrorKind::BadEdge, text, message);
        return Err(error.hint("fill the cell in or delete it, or name the columns in a header"));
    }
    Ok(edge)
}

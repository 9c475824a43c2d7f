//! The second pass: reading a section by the rules of its form.

use super::bare_edges::{self, is_edges, plain_edge};
use super::colour::is_colour;
use super::comments::without_comment;
use super::edge_list::{EdgeList, too_many_edges};
use super::header::{self, Header};
use super::placement::Placement;
use super::section::{Rows, is_in_notation, leading_mark, mark_in_name, resembles_trees};
use super::table::Table;
use super::tokens::Line;
use crate::text::error::{Error, ErrorKind};
use crate::text::note::Note;
use crate::thicket::position::Position;
use crate::tree::notation::NotationParser;

pub const EXPECTED: &str = "expected trees such as `BRRB + B(R,B)`, or a line `from to colour` \
for each edge, such as `0 a blue`";

/// How far down a refused section is searched for a header with unknown names.
const ROWS_SEARCHED_FOR_HEADER: usize = 10;

pub fn notation(line: Line) -> Result<Position, Error> {
    let position = Position::from_iter(NotationParser::new(line.number, line.text).trees()?);
    match position.edges.len() {
        ..=Position::MOST_EDGES => Ok(position),
        _ => Err(too_many_edges(line)),
    }
}

pub fn trees(row: Line) -> Result<Position, Error> {
    let text = without_comment(row.text);
    match notation(Line { text, ..row }) {
        Ok(position) => Ok(Position {
            line: Some(row.number),
            ..position
        }),
        Err(error) if is_in_notation(row) || resembles_trees(row) => Err(error),
        Err(_) if is_edges(row) => {
            let message = "expected a tree, as on the line above";
            let error = row.error(ErrorKind::BadNotation, row.whole(), message);
            Err(error.hint("put a blank line between trees and an edge list"))
        }
        Err(_) => Err(neither(row)),
    }
}

/// Gives `None` if the rows hold nothing, as comments and lone brackets do.
pub fn edge_list(
    rows: &Rows,
    header: Option<&Header>,
    grounds: &[String],
    notes: &mut Vec<Note>,
) -> Result<Option<Position>, Error> {
    let is_comment = comment_test(rows, header.is_some());
    let is_edge_row = |&row: &Line| !is_comment(row) && matches!(Placement::read(row), Ok(None));
    let edge_rows = rows.iter().filter(is_edge_row);
    let first = edge_rows.clone().next();
    let table = header
        .map(|header| Table::new(header, edge_rows))
        .transpose()?;
    let mut list = EdgeList::new(rows);
    for row in rows.iter() {
        if is_comment(row) {
            if table.as_ref().is_some_and(|table| table.has_edge(row)) {
                notes.push(Note::CommentedRow { line: row.number });
            }
        } else if let Some(placement) = Placement::read(row)? {
            list.place(placement);
        } else if let Some(edge) = table.as_ref().map_or(Ok(None), |table| table.edge(row))? {
            list.add(row, edge)?;
        } else if let Some(edge) = plain_edge(row) {
            let inner = row.text.trim_matches([',', ';', ' ']).as_bytes();
            if inner.windows(2).any(|pair| matches!(pair, b",," | b";;")) {
                notes.push(Note::EmptyCell { line: row.number });
            }
            list.add(row, edge)?;
        } else if header.is_none()
            && first.is_some_and(|first| first.number == row.number)
            && !resembles_edges(row)
        {
            let mut start = rows.iter().take(ROWS_SEARCHED_FOR_HEADER);
            return Err(start
                .find_map(header::unknown_names)
                .unwrap_or_else(|| neither(row)));
        } else {
            for edge in bare_edges::read(row)? {
                list.add(row, edge)?;
            }
        }
    }
    list.finish(grounds, notes)
}

/// A row that begins with a mark is a comment, unless some second vertex has a name with that mark,
/// as in `0 #1 blue`, and the row is an edge or a placement.
fn comment_test(rows: &Rows, has_header: bool) -> impl Fn(Line) -> bool {
    let mut marks_in_names = Vec::new();
    if rows.text().contains('#') || rows.text().contains("//") {
        marks_in_names.extend(rows.iter().filter_map(|row| mark_in_name(row, has_header)));
        marks_in_names.sort_unstable();
        marks_in_names.dedup();
    }
    let is_data = move |row: Line| {
        let is_name = |word: &str| !word.trim_start_matches(['#', '/']).is_empty();
        let mut words = row.words();
        plain_edge(row).is_some()
            || if has_header {
                words.next().is_some_and(|first| is_name(first.raw)) && words.nth(1).is_some()
            } else {
                matches!(Placement::read(row), Ok(Some(_)))
            }
    };
    move |row| {
        leading_mark(row).is_some_and(|mark| !(marks_in_names.contains(&mark) && is_data(row)))
    }
}

/// Whether the row is edges, or so nearly an edge that it is more help to say what is wrong in it.
fn resembles_edges(row: Line) -> bool {
    let tokens = Vec::from_iter(row.whole().tokens().take(5));
    let is_near_miss = match tokens[..] {
        [_, _, last] => {
            last.text().chars().all(char::is_alphanumeric) || last.inside_brackets().is_some()
        }
        [_, _, third, fourth] => is_colour(third) || is_colour(fourth),
        _ => false,
    };
    let is_dot = row.text.contains(" -- ") || row.text.contains(" -> ");
    is_edges(row) || is_near_miss && !is_dot
}

fn neither(row: Line) -> Error {
    let message = "this is neither trees nor an edge list";
    let error = row.error(ErrorKind::UnsupportedFormat, row.whole(), message);
    error.hint(format!(
        "{EXPECTED}, with no counts above and with letters for colours. DOT, XML and JSON objects \
         are not read, and the judge's input is for `hackenbush`"
    ))
}

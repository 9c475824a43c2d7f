//! A header that names the columns of an edge list.

use super::colour::COLOUR_NAMES;
use super::comments::comment_mark;
use super::tokens::{Field, Line};
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::quoted;

/// What the columns of the two ends may be called.
const END_NAMES: [[&str; 2]; 7] = [
    ["from", "to"],
    ["source", "target"],
    ["src", "dst"],
    ["parent", "child"],
    ["start", "end"],
    ["node1", "node2"],
    ["u", "v"],
];

/// In bytes. A longer line is no header, and a row cannot grow past this by taking in more lines.
pub const MOST_ROW_BYTES: usize = 1 << 17;

#[derive(Clone)]
pub struct Header {
    /// `None` if cells are split at any run of separators; then there are no empty cells.
    pub delimiter: Option<char>,
    pub names: Vec<String>,
    /// The columns of the two ends.
    pub ends: [usize; 2],
    /// The columns whose names say that they hold the colour, the likeliest first.
    pub named_colours: Vec<usize>,
    /// The column of colours, if the header is just the two ends and then a third column. Such a
    /// header says no more than a bare edge does.
    pub plain_colour: Option<usize>,
}

/// How the quotes of a row stand.
#[derive(PartialEq)]
pub enum Quotes {
    Closed,
    /// A cell begins with a quote that has no partner yet.
    Open,
    /// A cell runs over several lines, but is not one quoted text.
    Stray,
}

impl Header {
    /// The line as a header, if it is one. Only known names will do, so that an edge with a
    /// misspelt colour is not lost in silence.
    pub fn read(line: Line) -> Option<Header> {
        delimiters(line).find_map(|delimiter| Header::with_delimiter(line, delimiter))
    }

    fn with_delimiter(line: Line, delimiter: Option<char>) -> Option<Header> {
        let names = names(line, delimiter);
        let column = |wanted: &str| names.iter().position(|name| name.to_lowercase() == wanted);
        let mut named_colours = Vec::from_iter(COLOUR_NAMES.into_iter().filter_map(column));
        // A lone `c` could be a slip for a colour, except in `u v c`.
        named_colours.extend(column("u").and(column("c")));
        let named = Vec::from_iter((0..names.len()).filter(|&column| !names[column].is_empty()));
        let named_ends = END_NAMES
            .iter()
            .find_map(|[from, to]| column(from).zip(column(to)));
        let ends = match (named_ends, &named[..]) {
            (Some((from, to)), [_, _, _, ..]) => [from.min(to), from.max(to)],
            (None, &[from, to, last]) if named_colours.contains(&last) => [from, to],
            _ => return None,
        };
        let plain_colour = match named[..] {
            [from, to, last] if ends == [from, to] => Some(last),
            _ => None,
        };
        Some(Header {
            delimiter,
            names,
            ends,
            named_colours,
            plain_colour,
        })
    }

    pub fn cells<'a>(&self, row: Line<'a>) -> Vec<Field<'a>> {
        cells(row, self.delimiter)
    }

    pub fn quotes(&self, row: Line) -> Quotes {
        if !row.text.contains('"') {
            return Quotes::Closed;
        }
        // There may be one more cell for the row's name. Any others are a comment.
        for (column, cell) in (0..=self.names.len()).zip(self.cells(row)) {
            // A lone quote is a valid name for a vertex.
            let is_name = cell.raw == "\"" && self.ends.contains(&column);
            if row.has_open_quote(cell) && !is_name {
                return Quotes::Open;
            }
            if cell.raw.contains('\r') && !cell.is_quoted() {
                return Quotes::Stray;
            }
        }
        Quotes::Closed
    }

    /// Whether the line could be one of its rows, and not only the start of a list in another form.
    pub fn may_have_row(&self, line: Line) -> bool {
        let has_delimiter = |delimiter| line.text.contains(delimiter);
        self.plain_colour.is_some() || self.delimiter.is_none_or(has_delimiter)
    }
}

/// The error for a line that has a column of colours, but no known names for the ends.
pub fn unknown_names(line: Line) -> Option<Error> {
    let is_for_colours = |name: &String| COLOUR_NAMES.contains(&&*name.to_lowercase());
    let names = delimiters(line)
        .map(|delimiter| names(line, delimiter))
        .find(|names| names.len() >= 3 && names.iter().any(is_for_colours))?;
    let names = Vec::from_iter(names.iter().take(12).map(|name| quoted(name))).join(", ");
    let known = END_NAMES.map(|[from, to]| format!("`{from}` and `{to}`"));
    let message = format!("this header does not say which columns are the ends: it has {names}");
    let error = line.error(ErrorKind::BadEdge, line.whole(), message);
    Some(error.hint(format!("call them {}", known.join(", or "))))
}

fn delimiters(line: Line) -> impl Iterator<Item = Option<char>> {
    // Tabs that only line the names up leave empty cells between them.
    let tab = Some('\t').filter(|_| !line.text.trim().contains("\t\t"));
    let all = [Some(';'), Some(','), tab, None].into_iter();
    all.filter(move |_| line.text.len() <= MOST_ROW_BYTES)
}

fn names(line: Line, delimiter: Option<char>) -> Vec<String> {
    let before_comment = cells(line, delimiter)
        .into_iter()
        .take_while(|cell| delimiter.is_some() || comment_mark(cell.raw).is_none());
    let mut names = Vec::from_iter(before_comment.map(|cell| cell.text().into_owned()));
    while names.pop_if(|last| last.is_empty()).is_some() {}
    names
}

fn cells(line: Line<'_>, delimiter: Option<char>) -> Vec<Field<'_>> {
    match delimiter {
        Some(delimiter) => line.cells(delimiter),
        None => line.whole().tokens().take(MOST_ROW_BYTES).collect(),
    }
}

//! What one row of a table is.

use super::colour::is_colour;
use super::header::{Header, content, contents};
use super::words::{after_title_label, cells, is_comment, title_line, unquoted};
use crate::text::character::is_count;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;

pub struct Row<'a> {
    pub line: Line<'a>,
    header: &'a Header,
    pub cells: Vec<&'a str>,
}

pub enum RowKind<'a> {
    /// An empty row or a comment.
    Gap,
    Title(&'a str),
    HeaderAgain,
    /// Any other row must be an edge.
    Edge,
}

/// What a header leaves open, and its first row settles for the whole table.
#[derive(Clone, Copy)]
pub struct RowFormat {
    /// Whether each row starts with a label that has no heading, as pandas and R write it.
    pub has_label: bool,
    /// The column of the colour.
    pub colour: usize,
}

impl<'a> Row<'a> {
    pub fn new(line: Line<'a>, header: &'a Header) -> Row<'a> {
        let mut cells = cells(line.text, header.delimiter);
        // A comment at the end of a row may have delimiters in it.
        if cells.len() > header.headings.len()
            && let Some(start) = line.text.find(" # ").or(line.text.find(" // "))
            && !line.text.contains('"')
        {
            cells = self::cells(&line.text[..start], header.delimiter);
        }
        Row {
            line,
            header,
            cells,
        }
    }

    pub fn kind(&self) -> RowKind<'a> {
        let text = self.line.text;
        if let Some(title) = title_line(text) {
            // A spreadsheet pads a title's row with empty cells.
            return RowKind::Title(title.trim_end_matches(self.header.delimiter.as_slice()));
        }
        // A row that has a colour is never passed over, even if it starts as a comment does.
        if self.has_colour() {
            return RowKind::Edge;
        }
        let mut filled = contents(&self.cells);
        if filled == self.header.headings {
            return RowKind::HeaderAgain;
        }
        filled.retain(|cell| !cell.is_empty());
        // Markdown, and programs that print a table, draw a line under its header.
        let is_rule = text.trim_matches(['|', '-', ':', '+', ' ']).is_empty();
        // `#N/A,b,` is a damaged row, so a comment of several cells needs a space after its mark.
        let is_remark = matches!(filled[..], [only] if is_comment(only))
            || text.starts_with("# ")
            || text.starts_with("// ");
        if filled.is_empty() || is_rule || is_remark {
            return RowKind::Gap;
        }
        match filled[..] {
            [only] => after_title_label(only).map_or(RowKind::Edge, RowKind::Title),
            _ => RowKind::Edge,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.possible_formats().next().is_some()
    }

    /// The formats in which this row has a colour in its place. Those with no label are given
    /// whatever its length, so that a row that is too long is refused, and never skipped.
    pub fn possible_formats(&self) -> impl Iterator<Item = RowFormat> {
        let formats = [false, true].into_iter().flat_map(|has_label| {
            let columns = self.header.colours.iter();
            columns.map(move |&colour| RowFormat { has_label, colour })
        });
        formats
            .filter(|format| !format.has_label || self.starts_with_label())
            .filter(|&format| is_colour(self.cell(format, format.colour)))
    }

    /// The format that this row shows, as the first of its table, if it has a colour.
    pub fn only_format(&self) -> Result<Option<RowFormat>, Error> {
        let mut formats = self.possible_formats().filter(|&one| self.lines_up(one));
        match [formats.next(), formats.next()] {
            [Some(first), Some(second)] => {
                let [first, second] = [first, second].map(|one| quoted(self.cell(one, one.colour)));
                self.refuse(
                    &format!("this row's colour could be {first} or {second}"),
                    "give every column a heading, and call only one of them `colour`",
                )
            }
            [only, _] => Ok(only),
        }
    }

    /// Fails unless the row is sound in `format`, and has every cell that it needs.
    pub fn check(&self, format: RowFormat) -> Result<(), Error> {
        let is_unclosed = |cell: &&str| {
            cell.starts_with('"') && !cell.ends_with('"') && cell.matches('"').count() % 2 == 1
                || cell.contains('\n') && unquoted(cell) == *cell
        };
        if self.line.text.contains('"') && self.cells.iter().any(is_unclosed) {
            return self.refuse(
                "a double quote in this row is not closed where its cell ends, or within 128 KiB",
                "put the whole cell in double quotes, and write a quote within it twice",
            );
        }
        if self.cells.first().is_some_and(|first| is_comment(first)) {
            return self.refuse(
                "this could be a comment or a row",
                "delete it if it is a comment; if it is a row, put its first cell in double quotes",
            );
        }
        if !self.lines_up(format) {
            return self.refuse(
                "this row's cells do not line up with the header",
                "give every column a heading, even one of row labels or remarks; a name with \
                 spaces or separators needs quotes",
            );
        }
        let header = self.header;
        let needed = header.ends.iter().chain([&format.colour]);
        match (needed.chain(&header.position))
            .find(|&&one| content(self.cell(format, one)).is_empty())
        {
            Some(&column) => self.refuse(
                &format!("this row's {} is empty", quoted(&header.headings[column])),
                "every row of a table is an edge, with the header's separators. Fill the cell in, \
                 put `title:` before a title, or delete a remark; trees and `at` lines need a \
                 file with no table",
            ),
            None => Ok(()),
        }
    }

    /// The cell under the heading at `column`. A short row has empty cells at its end.
    pub fn cell(&self, format: RowFormat, column: usize) -> &'a str {
        self.cells
            .get(usize::from(format.has_label) + column)
            .unwrap_or(&"")
    }

    /// Whether the row has no more cells than the header, apart from any label and empty ones.
    fn lines_up(&self, format: RowFormat) -> bool {
        if format.has_label {
            return self.starts_with_label();
        }
        let mut surplus = self.cells.iter().skip(self.header.headings.len());
        surplus.all(|cell| cell.is_empty())
    }

    /// Whether it is one cell longer than the header, and starts with a number or a quoted name.
    fn starts_with_label(&self) -> bool {
        let is_label = |cell| is_count(cell) || unquoted(cell) != cell;
        self.cells.len() == self.header.headings.len() + 1 && is_label(self.cells[0])
    }

    fn refuse<T>(&self, message: &str, hint: &str) -> Result<T, Error> {
        Err(self.line.error(ErrorKind::BadEdge, message).hint(hint))
    }
}

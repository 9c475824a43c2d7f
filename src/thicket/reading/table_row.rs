//! What one row of a table is.

use super::colour::is_colour;
use super::header::{Header, content, contents};
use super::words::{after_title_label, cells, is_comment, spaced_title, unquoted};
use crate::text::character::is_count;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;

pub struct Row<'a> {
    pub line: Line<'a>,
    header: &'a Header,
    cells: Vec<&'a str>,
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
pub struct Layout {
    /// 1 if each row starts with a label that has no heading, as pandas and R write it, and else 0.
    pub label_cells: usize,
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
        let delimiter = self.header.delimiter;
        if let Some(title) = spaced_title(text) {
            // A spreadsheet pads a title's row with empty cells.
            return RowKind::Title(title.trim_end_matches(delimiter.as_slice()));
        }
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
        // `#N/A,b,` is a damaged row, so a comment with delimiters needs a space after its mark.
        let is_spaced_comment = text.starts_with("# ") || text.starts_with("// ");
        match filled[..] {
            _ if filled.is_empty() || is_rule || is_spaced_comment => RowKind::Gap,
            [only] if is_comment(only) => RowKind::Gap,
            [only] => after_title_label(only).map_or(RowKind::Edge, RowKind::Title),
            _ => RowKind::Edge,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.possible_layouts().next().is_some()
    }

    /// The layouts in which this row has a colour where one should be.
    pub fn possible_layouts(&self) -> impl Iterator<Item = Layout> {
        let layouts = (0..=usize::from(self.fits(1))).flat_map(|label_cells| {
            let columns = self.header.colours.iter();
            columns.map(move |&colour| Layout {
                label_cells,
                colour,
            })
        });
        layouts.filter(|&layout| is_colour(self.cell(layout, layout.colour)))
    }

    /// The layout that this row shows, as the first of its table, if it has a colour.
    pub fn only_layout(&self) -> Result<Option<Layout>, Error> {
        let mut layouts = self
            .possible_layouts()
            .filter(|one| self.fits(one.label_cells));
        match [layouts.next(), layouts.next()] {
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

    /// Fails unless the row is sound in `layout`, and has every cell that it needs.
    pub fn check(&self, layout: Layout) -> Result<(), Error> {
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
        if !self.fits(layout.label_cells) {
            return self.refuse(
                "this row's cells do not line up with the header",
                "give every column a heading, even one of row labels or remarks; a name with \
                 spaces or separators needs quotes",
            );
        }
        let header = self.header;
        let needed = header.ends.iter().chain([&layout.colour]);
        match (needed.chain(&header.position))
            .find(|&&one| content(self.cell(layout, one)).is_empty())
        {
            Some(&column) => self.refuse(
                &format!("this row's {} is empty", quoted(&header.headings[column])),
                "every row of a table is an edge, with the header's separators. Fill the cell in, \
                 or put `#` before a remark; trees and places need a file with no table",
            ),
            None => Ok(()),
        }
    }

    /// The cell under the heading at `column`. A short row has empty cells at its end.
    pub fn cell(&self, layout: Layout, column: usize) -> &'a str {
        self.cells.get(layout.label_cells + column).unwrap_or(&"")
    }

    /// Whether the row has the length that it should, if it starts with so many `label_cells`.
    fn fits(&self, label_cells: usize) -> bool {
        let columns = self.header.headings.len();
        if label_cells == 0 {
            return self.cells.iter().skip(columns).all(|cell| cell.is_empty());
        }
        let is_label = |cell| is_count(cell) || unquoted(cell) != cell;
        self.cells.len() == columns + 1 && is_label(self.cells[0])
    }

    fn refuse<T>(&self, message: &str, hint: &str) -> Result<T, Error> {
        Err(self.line.error(ErrorKind::BadEdge, message).hint(hint))
    }
}

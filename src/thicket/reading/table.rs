//! The rows of one position under a header.

use super::bare_edges::{Triple, is_edges};
use super::colour::is_colour;
use super::comments::comment_mark;
use super::header::Header;
use super::tokens::{Field, Line};
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::{counted, quoted};

pub struct Table<'h> {
    header: &'h Header,
    /// Whether rows start with a name that has no column in the header, as R and pandas print them.
    has_row_names: bool,
    colour: usize,
}

impl<'h> Table<'h> {
    /// Decides from all the `rows` what the header leaves open.
    pub fn new<'a>(
        header: &'h Header,
        rows: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Result<Table<'h>, Error> {
        let mut table = Table {
            header,
            has_row_names: false,
            colour: header.named_colours.first().copied().unwrap_or_default(),
        };
        let Some(first) = rows.clone().next() else {
            return Ok(table);
        };
        let width = header.names.len();
        let has_extra = |row| {
            let cells = table.cells(row);
            // The comma in `0,(1,2),B` does not separate cells.
            let is_bare = header.plain_colour.is_some() && is_edges(row);
            cells.len() == width + 1 && !cells[1].text().is_empty() && !is_bare
        };
        let is_row_number = |cell: &Field| cell.text().parse::<u64>().is_ok_and(|row| row > 0);
        // Numbered rows are clear enough even if a row without a number was added below them.
        table.has_row_names = has_extra(first) && is_row_number(&header.cells(first)[0])
            || rows.clone().all(|row| header.cells(row).len() > width)
                && rows.clone().any(has_extra);
        table.colour = table.find_colours(first, rows)?;
        Ok(table)
    }

    fn find_colours<'a>(
        &self,
        first: Line,
        rows: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Result<usize, Error> {
        let header = self.header;
        let is_colour_at = |row, column| {
            self.cells(row)
                .into_iter()
                .nth(column)
                .is_some_and(is_colour)
        };
        let mut named = header.named_colours.iter().copied();
        let in_use = named.find(|&column| rows.clone().any(|row| is_colour_at(row, column)));
        if let Some(column) = in_use.or(header.plain_colour) {
            return Ok(column);
        }
        // A label such as `b` is a colour too, so it is the column with the most that counts.
        let mut counts = vec![0; header.names.len()];
        for row in rows {
            for (count, cell) in counts.iter_mut().zip(self.cells(row)) {
                *count += usize::from(is_colour(cell));
            }
        }
        for end in header.ends {
            counts[end] = 0;
        }
        let most = counts.iter().copied().max().filter(|&most| most > 0);
        let best = Vec::from_iter((0..counts.len()).filter(|&column| Some(counts[column]) == most));
        let message = match (&best[..], &header.named_colours[..]) {
            (&[column], _) | ([], &[column, ..]) => return Ok(column),
            ([], []) => "this table has no column of colours".into(),
            _ => {
                let names = best.iter().map(|&column| quoted(&header.names[column]));
                format!(
                    "several columns hold colours: {}",
                    Vec::from_iter(names).join(", ")
                )
            }
        };
        let error = first.error(ErrorKind::BadEdge, first.whole(), message);
        Err(error.hint("call one column `colour`, and fill it with `blue` and `red`"))
    }

    pub fn has_edge(&self, row: Line) -> bool {
        self.cells(row)
            .get(self.colour)
            .is_some_and(|&cell| is_colour(cell))
    }

    /// The edge in a row. Gives `None` if the row does not fit the columns of a plain header,
    /// in which case it is to be read as a bare edge.
    pub fn edge<'a>(&self, row: Line<'a>) -> Result<Option<Triple<'a>>, Error> {
        let header = self.header;
        let cells = self.cells(row);
        let width = header.names.len();
        let columns = [header.ends[0], header.ends[1], self.colour];
        let fits = cells.len() == width;
        // Extra tabs may only line the cells up.
        if fits || cells.len() > width && header.delimiter != Some('\t') {
            for column in columns {
                if cells[column].text().is_empty() {
                    let message = format!("this row's {} is empty", quoted(&header.names[column]));
                    let error = row.error(ErrorKind::BadEdge, cells[column], message);
                    return Err(error.hint("fill the cell in, or delete the row"));
                }
            }
        }
        let is_plain = header.plain_colour.is_some();
        if fits && (is_colour(cells[self.colour]) || !is_plain || header.delimiter.is_some()) {
            return Ok(Some(columns.map(|column| cells[column])));
        }
        if is_plain {
            return Ok(None);
        }
        let count = counted(cells.len() as u64, "cell");
        let message = format!("this row has {count}, and the header has {width}");
        let error = row.error(ErrorKind::BadEdge, row.whole(), message);
        Err(error.hint("put quotes round a name that has a separator in it"))
    }

    /// The row's cells, without its name, a comment or empty cells beyond the header's.
    fn cells<'a>(&self, row: Line<'a>) -> Vec<Field<'a>> {
        let width = self.header.names.len();
        let mut cells = self.header.cells(row);
        if self.has_row_names && cells.len() > width && comment_mark(cells[width].raw).is_none() {
            cells.remove(0);
        }
        let is_comment = |&column: &usize| comment_mark(cells[column].raw).is_some();
        cells.truncate((width..cells.len()).find(is_comment).unwrap_or(cells.len()));
        // A comment may also share the last cell with the colour.
        if let Some(last) = cells.get_mut(width - 1)
            && let Some(colour) = last.before_comment().filter(|&start| is_colour(start))
        {
            *last = colour;
            cells.truncate(width);
        }
        while cells.len() > width && cells.pop_if(|last| last.text().is_empty()).is_some() {}
        cells
    }
}

//! Deciding whether an input is a table or text, by whether a header comes before any data.

use super::builder::Builder;
use super::colour::owner;
use super::header::Header;
use super::naming::Naming;
use super::table_row::{Row, RowKind};
use super::text_line::TextLine;
use crate::text::character::is_count;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::skipped::Skipped;
use crate::tree::alphabet::is_notation;

/// The most lines that may stand above a header.
const MOST_LINES_ABOVE: usize = 100;

/// The lines at the top of an input, which wait until its form is known.
#[derive(Default)]
pub struct Top {
    /// The number and the text of each.
    lines: Vec<(u64, String)>,
    /// The latest line that is a header, or nearly one. A title can look like a header, so a later
    /// header replaces it, as long as no row has come between them.
    header: Option<Result<Header, Error>>,
    lines_above_header: usize,
    /// Whether a line has come that only a header further down could excuse.
    pub has_stray_text: bool,
}

impl Top {
    /// Returns whether the form is now known.
    pub fn add(&mut self, line: Line, naming: &Naming) -> bool {
        let index = self.lines.len();
        self.lines.push((line.number, line.text.into()));
        let has_header = match &self.header {
            Some(Ok(header)) if Row::new(line, header).has_colour() => return true,
            other => matches!(other, Some(Ok(_))),
        };
        let text_line = TextLine::read(line);
        // A header that starts with `#` is a comment as a line of text.
        if let Err(_) | Ok(TextLine::PlainHeader | TextLine::Comment) = text_line
            && let Some(header) = Header::read(line).filter(|one| one.is_ok() || !has_header)
        {
            self.has_stray_text = header.is_err();
            self.header = Some(header);
            self.lines_above_header = index;
            return index > MOST_LINES_ABOVE;
        }
        let is_data = match text_line {
            Ok(TextLine::Blank | TextLine::Comment | TextLine::EmptyRow | TextLine::Title(_)) => {
                return index >= MOST_LINES_ABOVE;
            }
            // The titles `Red and blue` and `Ground floor plan` only have the shape of an edge.
            Ok(TextLine::Edge(edge @ [from, to, colour])) => {
                owner(line, colour).is_ok()
                    && (naming.touches_ground(edge) || is_count(from) && is_count(to))
            }
            Ok(_) => true,
            // Faulty trees are data too.
            Err(_) => line.text.contains(['B', 'R']) && line.text.chars().all(is_notation),
        };
        self.has_stray_text = true;
        is_data || has_header || index >= MOST_LINES_ABOVE
    }

    /// Gives the header, if the input is a table. Of the lines above a header, titles and faults go
    /// to `builder`, and other text to `skipped`.
    pub fn decide(&mut self, builder: &mut Builder, skipped: &mut Skipped) -> Option<Header> {
        let header = self.header.take()?;
        let header = header.map_err(|error| builder.refuse(error)).ok()?;
        for line in self.lines().take(self.lines_above_header) {
            let row = Row::new(line, &header);
            match row.kind() {
                RowKind::Title(title) => builder.set_title(line, title),
                RowKind::Edge if row.has_colour() => builder.refuse(row_above(line)),
                RowKind::Edge => skipped.add(line.number, || line.place(line.text)),
                RowKind::Gap | RowKind::HeaderAgain => {}
            }
        }
        // Under `from to colour` only rows with labels make a table. Rows of three words are text.
        let last = Row::new(self.lines().last()?, &header);
        let has_row_labels = last.possible_layouts().any(|layout| layout.label_cells > 0);
        (has_row_labels || !header.is_plain()).then_some(header)
    }

    /// The lines that are still to be read, from any header on.
    pub fn unread_lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines().skip(self.lines_above_header)
    }

    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (self.lines.iter()).map(|&(number, ref text)| Line { number, text })
    }
}

fn row_above(line: Line) -> Error {
    let message = "this edge is above the header, so it may or may not belong to the table";
    line.error(ErrorKind::Ambiguous, message)
        .hint("move the header to the top, or delete this line if it is no edge")
}

//! Deciding whether an input is a table or text, by whether a header comes before any data.

use super::bare_edges::{ListLine, Triple};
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
pub struct Preamble {
    /// The number and the text of each.
    lines: Vec<(u64, String)>,
    /// The latest line that is a header, or a faulty one. A title can look like a header, so a
    /// later header replaces it, as long as no row has come between them.
    header: Option<Result<Header, Error>>,
    lines_above_header: usize,
    /// Whether it has prose or a faulty header. Only a later, sound header can excuse those.
    pub needs_header: bool,
}

/// What one line says about the form of the input.
enum Evidence {
    /// A blank line, a comment or a `title:` may be in either form.
    Nothing,
    Header(Result<Header, Error>),
    /// Other words, such as a caption. They are skipped if a header follows.
    Prose,
    /// Trees or an edge, which no header may follow.
    Data,
}

impl Preamble {
    /// Returns whether the form is now known.
    pub fn add(&mut self, line: Line, naming: &Naming) -> bool {
        let lines_above = self.lines.len();
        self.lines.push((line.number, line.text.into()));
        let header = self.header.as_ref().and_then(|one| one.as_ref().ok());
        if header.is_some_and(|header| Row::new(line, header).has_colour()) {
            return true;
        }
        match Evidence::of(line, naming) {
            Evidence::Data => return true,
            // This is the header's first row, which is faulty.
            Evidence::Prose | Evidence::Header(Err(_)) if header.is_some() => return true,
            Evidence::Header(header) => {
                self.needs_header = header.is_err();
                self.header = Some(header);
                self.lines_above_header = lines_above;
                // A header on line 101 still needs the line below it.
                return lines_above > MOST_LINES_ABOVE;
            }
            Evidence::Prose => self.needs_header = true,
            Evidence::Nothing => {}
        }
        lines_above >= MOST_LINES_ABOVE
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
        // Our own output starts with `from to colour` and has `at` lines, so it must be text. That
        // header starts a table only if its first row begins with a label, such as a row number.
        let first_row = Row::new(self.lines().last()?, &header);
        let has_label = first_row.possible_formats().any(|format| format.has_label);
        (has_label || !header.is_shaped_like_an_edge()).then_some(header)
    }

    /// The lines that are still to be read, from any header on.
    pub fn unread_lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines().skip(self.lines_above_header)
    }

    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (self.lines.iter()).map(|&(number, ref text)| Line { number, text })
    }
}

impl Evidence {
    fn of(line: Line, naming: &Naming) -> Evidence {
        let header_or = |other| Header::read(line).map_or(other, Evidence::Header);
        match TextLine::read(line) {
            // A header's first heading may be `#`, which makes it a comment as a line of text.
            Ok(TextLine::Header | TextLine::Comment | TextLine::Gap) => {
                header_or(Evidence::Nothing)
            }
            Ok(TextLine::Blank | TextLine::Title(_)) => Evidence::Nothing,
            Ok(TextLine::ListLine(ListLine::Edge(edge))) if is_prose(line, edge, naming) => {
                Evidence::Prose
            }
            Ok(TextLine::ListLine(_) | TextLine::Trees(_)) => Evidence::Data,
            // Faulty trees are data too.
            Err(_) if line.text.contains(['B', 'R']) && line.text.chars().all(is_notation) => {
                Evidence::Data
            }
            Err(_) => header_or(Evidence::Prose),
        }
    }
}

/// The captions `Red and blue` and `Ground floor plan` only have the shape of an edge. A first edge
/// is believed if it has a colour, and either stands on the ground or joins two numbers.
fn is_prose(line: Line, edge: Triple, naming: &Naming) -> bool {
    let [from, to, colour] = edge;
    let has_likely_ends = naming.touches_ground(edge) || is_count(from) && is_count(to);
    owner(line, colour).is_err() || !has_likely_ends
}

fn row_above(line: Line) -> Error {
    let message = "this edge is above the header, so it may or may not belong to the table";
    line.error(ErrorKind::Ambiguous, message)
        .hint("move the header to the top, or delete this line if it is no edge")
}

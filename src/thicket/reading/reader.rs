//! Reading positions one at a time.

use std::collections::VecDeque;
use std::mem;
use std::str::FromStr;

use super::edge_list::too_many_edges;
use super::forms;
use super::header::{MOST_ROW_BYTES, Quotes};
use super::markers;
use super::section::{Form, Section, leading_mark, title};
use super::splitter::{Splitter, is_surely_title};
use super::tokens::Line;
use crate::text::character::is_invisible;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Lines;
use crate::text::note::Note;
use crate::text::parser::{Parser, reader};
use crate::thicket::position::{Position, clean_title};
use crate::tree::conversions::NAME;

reader! {
    /// The positions of an input, read as they are asked for.
    ///
    /// A position is a line with a sum of trees, in [tree notation](crate::Tree), or an edge
    /// list: a line `from to colour` for each edge, up to a blank line. `docs/positions.md`
    /// lists the other forms that an edge list may take.
    Positions(Reader) -> Position
}

impl<'a> Positions<'a> {
    /// Takes the vertex called `name` for the ground of an edge list, and not `0` or `ground`.
    pub fn with_ground(self, name: &str) -> Positions<'a> {
        self.with_grounds([name])
    }

    /// As [`Self::with_ground`], for several vertices that are all on the ground.
    pub fn with_grounds(
        mut self,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Positions<'a> {
        self.0.parser.splitter.grounds = names.into_iter().map(Into::into).collect();
        self
    }

    /// Takes the notes on ambiguous input that have gathered since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.0.parser.splitter.notes)
    }

    /// After an error that concerned only one position, lets the reading go on with the next.
    #[cfg_attr(not(feature = "commands"), allow(dead_code))]
    pub(crate) fn resume_after_invalid(&mut self) -> Option<Invalid> {
        let invalid = self.0.parser.invalid.take()?;
        self.0.has_failed = false;
        Some(invalid)
    }
}

/// What is known of a position that could not be read.
#[cfg_attr(not(feature = "commands"), allow(dead_code))]
pub struct Invalid {
    pub title: Option<String>,
}

impl Position {
    /// Reads a sum of trees, such as `BRRB + B(R,B,B) - B`, and never an edge list.
    ///
    /// # Errors
    /// Bad notation, a word of 15 letters, or too many edges.
    pub fn from_notation(text: &str) -> Result<Position, Error> {
        forms::notation(Line { number: 1, text }).map_err(|error| error.in_input(NAME))
    }
}

/// Reads one position, in either form.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Position, Error> {
        let position = Positions::new(text.as_bytes()).0.only()?;
        position
            .ok_or_else(|| Error::new(ErrorKind::TooManyGames, "expected one position, found more"))
    }
}

/// These limits on lines make an endless input end in an error.
const MOST_LINES_ABOVE: u64 = 1_000_000;
const MOST_ROWS: usize = 4 * Position::MOST_EDGES;

#[derive(Default)]
struct Reader {
    lines: Lines,
    /// A table's row with a quoted cell that is still open, and its number. `\r` joins its lines.
    open_row: Option<(u64, String)>,
    splitter: Splitter,
    /// The title of the position that comes next.
    title: Option<Section>,
    ready: VecDeque<Result<Position, (Error, Invalid)>>,
    has_position: bool,
    /// The position that the latest error was about.
    invalid: Option<Invalid>,
}

impl Parser for Reader {
    type Item = Position;

    fn push(&mut self, text: &[u8]) {
        self.lines.push(text);
    }

    fn item(&mut self) -> Result<Option<Position>, Error> {
        while self.ready.is_empty()
            && let Some(section) = self.next_section()?
        {
            self.read_section(section);
        }
        if self.ready.is_empty() && self.lines.has_ended() {
            self.refuse_unused_title();
            if !self.has_position {
                let error = Error::new(ErrorKind::Empty, "there is no input: it has no position");
                return Err(error.hint(forms::EXPECTED));
            }
        }
        let item = self.ready.pop_front().transpose();
        item.map_err(|(error, invalid)| {
            self.invalid = Some(invalid);
            error
        })
    }
}

/// The first pass.
impl Reader {
    /// The next section, or `None` if more text is needed or the input has ended.
    fn next_section(&mut self) -> Result<Option<Section>, Error> {
        loop {
            if !self.splitter.awaits_header()
                && let Some(section) = self.splitter.pop()
            {
                return Ok(Some(section));
            }
            let Some(line) = self.lines.next()? else {
                break;
            };
            let number = line.number;
            let text = line
                .text
                .replace(|next: char| next.is_whitespace() && !next.is_ascii(), " ");
            self.add_line(Line {
                number,
                text: &text,
            })?;
        }
        if !self.lines.has_ended() {
            return Ok(None);
        }
        while let Some((number, row)) = self.open_row.take() {
            self.add_separately(number, &row)?;
        }
        self.splitter.end_section();
        Ok(self.splitter.pop())
    }

    /// Joins the lines of a table's row, if a quoted cell runs over several.
    fn add_line(&mut self, line: Line) -> Result<(), Error> {
        let Some(header) = &self.splitter.header else {
            return self.add_row(line);
        };
        let Some((number, mut text)) = self.open_row.take() else {
            if header.quotes(line) == Quotes::Open
                && leading_mark(line).is_none()
                && !is_surely_title(line)
            {
                self.open_row = Some((line.number, line.text.into()));
                return Ok(());
            }
            return self.add_row(line);
        };
        text.extend(["\r", line.text]);
        let row = Line {
            number,
            text: &text,
        };
        let quotes = if line.text.contains('"') {
            header.quotes(row)
        } else {
            Quotes::Open
        };
        match quotes {
            Quotes::Closed => self.add_row(row)?,
            Quotes::Open if text.len() <= MOST_ROW_BYTES => self.open_row = Some((number, text)),
            _ => self.add_separately(number, &text)?,
        }
        Ok(())
    }

    /// The quote in the first of these joined lines was only a character of its cell.
    fn add_separately(&mut self, first: u64, joined: &str) -> Result<(), Error> {
        for (number, text) in (first..).zip(joined.split('\r')) {
            if number == first {
                self.add_row(Line { number, text })?;
            } else {
                self.add_line(Line { number, text })?;
            }
        }
        Ok(())
    }

    /// Passes the row to the splitter, without its markers and invisible characters.
    fn add_row(&mut self, written: Line) -> Result<(), Error> {
        if !self.splitter.has_data() && written.number > MOST_LINES_ABOVE {
            let message = format!("there is no position in the first {MOST_LINES_ABOVE} lines");
            return Err(Error::new(ErrorKind::TooLong, message));
        }
        if self.splitter.rows.count == MOST_ROWS {
            return Err(too_many_edges(written));
        }
        let visible = (!written.text.is_ascii()).then(|| written.text.replace(is_invisible, ""));
        let row = Line {
            text: visible.as_deref().unwrap_or(written.text),
            ..written
        };
        if is_surely_title(row) {
            self.splitter.add_title(written);
            return Ok(());
        }
        let stripped = markers::strip(row);
        if let Some(text) = &stripped.data {
            self.splitter.add(Line { text, ..row });
        }
        if stripped.ends_position {
            self.splitter.end_section();
        }
        Ok(())
    }
}

/// The second pass.
impl Reader {
    fn read_section(&mut self, section: Section) {
        let header = match &section.form {
            Form::Title => {
                self.refuse_unused_title();
                self.title = Some(section);
                return;
            }
            Form::Trees => {
                for row in section
                    .rows
                    .iter()
                    .filter(|&row| leading_mark(row).is_none())
                {
                    self.emit(forms::trees(row));
                }
                return;
            }
            Form::Edges => None,
            Form::Table(header) => Some(header),
        };
        let mut notes = Vec::new();
        let position = forms::edge_list(&section.rows, header, &self.splitter.grounds, &mut notes);
        // A line such as `title:a b R` is an edge only if that makes a valid position.
        if position.is_err() && section.rows.iter().any(|row| title(row.text).is_some()) {
            return self.splitter.split_at_titles(&section);
        }
        self.splitter.notes.extend(notes);
        if let Some(position) = position.transpose() {
            self.emit(position);
        }
    }

    fn emit(&mut self, position: Result<Position, Error>) {
        let title = self.title.take().and_then(|section| {
            let (_label, title) = section.rows.text().split_once(':')?;
            clean_title(title)
        });
        self.has_position = true;
        self.ready.push_back(match position {
            Ok(position) => Ok(Position { title, ..position }),
            Err(error) => Err((error, Invalid { title })),
        });
    }

    fn refuse_unused_title(&mut self) {
        let Some(line) = self
            .title
            .as_ref()
            .and_then(|title| title.rows.iter().next())
        else {
            return;
        };
        let error = line.error(
            ErrorKind::BadLayout,
            line.whole(),
            "no position follows this title",
        );
        self.emit(Err(error.hint("put a title above its position")));
    }
}

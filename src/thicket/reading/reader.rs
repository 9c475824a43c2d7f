//! Reading positions one at a time.

use std::mem;
use std::str::FromStr;

use super::builder::Entry;
use super::dispatcher::Dispatcher;
use super::sum;
use super::unreadable::EXPECTED;
use super::words::name;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::{Line, Lines};
use crate::text::note::Note;
use crate::text::parser::{Parser, reader};
use crate::thicket::position::Position;
use crate::tree::conversions::NAME;

// This declares a struct with the field `items`.
reader! {
    /// The positions of an input, read as they are asked for.
    ///
    /// A position is a line with a sum of trees, in [tree notation](crate::Tree), or an edge
    /// list: a line `from to colour` for each edge, up to a blank line. `docs/positions.md`
    /// lists the other forms that an edge list may take.
    Positions(Reader) -> Position
}

impl Positions<'_> {
    /// Takes the vertices with these `names` for the ground of an edge list, and not `0` or
    /// `ground`.
    #[must_use]
    pub fn with_grounds(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let names = names.into_iter().map(|ground| name(&ground.into()).into());
        let naming = &mut self.items.parser.dispatcher.builder.naming;
        naming.grounds = names.collect();
        naming.unused_grounds = naming.grounds.clone();
        self
    }

    /// Takes every name as it is spelt. Otherwise names that look alike, as `A` and `a` or `1` and
    /// `1.0` do, are refused, and so are those of a missing value, such as `NA`.
    #[must_use]
    pub fn with_exact_names(mut self) -> Self {
        self.items.parser.dispatcher.builder.naming.is_exact = true;
        self
    }

    /// For a program that writes a position and waits for its answer. An error in the first
    /// position is usually held back, since a header further down would make it text to skip. With
    /// this it is held only while more text has already come, as is always so in a regular file.
    #[must_use]
    pub fn with_immediate_errors(mut self) -> Self {
        self.items.parser.has_immediate_errors = self.items.input.may_wait();
        self
    }

    /// Takes the notes on text that has been skipped since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        Vec::from_iter(mem::take(&mut self.items.parser.dispatcher.skipped).note())
    }

    /// Whether the next item can be had without reading, and so without waiting. If not, a program
    /// that answers each position should flush its output first.
    pub fn is_ready(&mut self) -> bool {
        self.items.parser.advance()
    }

    /// Once the input has ended: the names given to [`Self::with_grounds`] that it never used.
    pub fn unused_grounds(&self) -> Option<&[String]> {
        let reader = &self.items.parser;
        (reader.lines.has_ended()).then_some(&reader.dispatcher.builder.naming.unused_grounds)
    }

    /// After an error that concerned only one position, lets the reading go on with the next.
    /// Returns whether it can.
    pub fn resume(&mut self) -> bool {
        if mem::take(&mut self.items.parser.can_resume) {
            self.items.has_failed = false;
        }
        !self.items.has_failed
    }

    /// The title of the latest position, even if that was refused.
    pub fn latest_title(&self) -> Option<&str> {
        self.items.parser.latest_title.as_deref()
    }
}

impl Position {
    /// Reads a sum of trees, such as `2*BRRB + B(R,B,B) - 3/8`, and never an edge list.
    ///
    /// # Errors
    /// Bad notation, text that could mean two things, or too many edges.
    pub fn from_notation(text: &str) -> Result<Position, Error> {
        sum::read(Line { number: 1, text }).map_err(|error| error.in_input(NAME))
    }
}

/// Reads one position, in either form.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Position, Error> {
        let position = Positions::new(text.as_bytes()).items.only()?;
        position
            .ok_or_else(|| Error::new(ErrorKind::MoreThanOne, "expected one position, found more"))
    }
}

/// The most lines that may pass without a position, so that an endless input ends in an error.
const MOST_LINES: u64 = 4 * Position::MOST_EDGES as u64;

#[derive(Default)]
struct Reader {
    lines: Lines,
    lines_since_position: u64,
    dispatcher: Dispatcher,
    /// The next position, or else an error that ends the reading.
    next: Option<Result<Entry, Error>>,
    has_position: bool,
    latest_title: Option<String>,
    can_resume: bool,
    has_immediate_errors: bool,
}

impl Parser for Reader {
    type Item = Position;

    fn push(&mut self, text: &[u8]) {
        self.lines.push(text);
    }

    fn item(&mut self) -> Result<Option<Position>, Error> {
        self.advance();
        let Some(Entry { title, position }) = self.next.take().transpose()? else {
            return Ok(None);
        };
        self.has_position = true;
        self.lines_since_position = 0;
        self.latest_title = title.clone();
        self.can_resume = position.is_err();
        Ok(Some(Position { title, ..position? }))
    }
}

impl Reader {
    /// Reads the text that has come, up to the next item. Returns whether there is one.
    fn advance(&mut self) -> bool {
        if self.next.is_none() {
            self.next = self.read_entry().transpose();
        }
        self.next.is_some()
    }

    fn read_entry(&mut self) -> Result<Option<Entry>, Error> {
        while self.dispatcher.builder.entries.is_empty() {
            let Some(line) = self.lines.next()? else {
                if self.lines.has_ended() {
                    self.dispatcher.end();
                } else if self.has_immediate_errors {
                    self.dispatcher.stop_waiting_for_header();
                }
                break;
            };
            self.lines_since_position += 1;
            if self.lines_since_position > MOST_LINES {
                let message = format!("no position has ended in {MOST_LINES} lines");
                return Err(line.error(ErrorKind::TooLong, message));
            }
            self.dispatcher.read(line);
        }
        match self.dispatcher.builder.entries.pop_front() {
            None if self.lines.has_ended() && !self.has_position => {
                let error = Error::new(ErrorKind::Empty, "there is no input: it has no position");
                Err(error.hint(EXPECTED))
            }
            entry => Ok(entry),
        }
    }
}

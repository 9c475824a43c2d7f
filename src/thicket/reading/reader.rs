//! Reading positions one at a time.

use std::mem;
use std::str::FromStr;

use super::assembler::{Assembler, Entry};
use super::content::after_title_label;
use super::header::MOST_ROW_BYTES;
use super::sum;
use super::unreadable::EXPECTED;
use super::words::{is_comment, name};
use crate::text::character::{is_gap, visible};
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::{Line, Lines};
use crate::text::note::Note;
use crate::text::parser::{Parser, reader};
use crate::thicket::position::Position;
use crate::tree::alphabet::is_notation;
use crate::tree::conversions::NAME;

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
        self.0.parser.assembler.naming.grounds = names.collect();
        self
    }

    /// Takes every name as it is spelt. Otherwise names that look alike, as `A` and `a` or `1` and
    /// `1.0` do, are refused, and so are those of a missing value, such as `NA`.
    #[must_use]
    pub fn with_exact_names(mut self) -> Self {
        self.0.parser.assembler.naming.is_exact = true;
        self
    }

    /// Takes the notes on text that has been skipped since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        Vec::from_iter(mem::take(&mut self.0.parser.assembler.skipped).note())
    }

    /// Whether the next item can be had without reading, and so without waiting. If not, a program
    /// that answers each position should flush its output first.
    pub fn is_ready(&mut self) -> bool {
        self.0.parser.advance()
    }

    /// After an error that concerned only one position, lets the reading go on with the next.
    /// Returns whether it can.
    pub fn resume(&mut self) -> bool {
        self.0.has_failed &= !mem::take(&mut self.0.parser.can_resume);
        !self.0.has_failed
    }

    /// The title of the latest position, even if that was refused.
    pub fn latest_title(&self) -> Option<&str> {
        self.0.parser.latest_title.as_deref()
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
        let position = Positions::new(text.as_bytes()).0.only()?;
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
    /// The number and the text so far of a row in which a quoted cell is still open.
    open_row: Option<(u64, String)>,
    assembler: Assembler,
    /// The next position, or else an error that ends the reading.
    next: Option<Result<Entry, Error>>,
    has_position: bool,
    latest_title: Option<String>,
    can_resume: bool,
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
        loop {
            if let Some(entry) = self.assembler.next_entry() {
                return Ok(Some(entry));
            }
            let Some(line) = self.lines.next()? else {
                break;
            };
            self.lines_since_position += 1;
            if self.lines_since_position > MOST_LINES {
                let message = format!("no position has ended in {MOST_LINES} lines");
                return Err(line.error(ErrorKind::TooLong, line.text, message));
            }
            let has_odd_quotes = line
                .text
                .bytes()
                .fold(false, |odd, byte| odd ^ (byte == b'"'));
            match self.open_row.take() {
                None if has_odd_quotes && may_open_cell(line.text) => {
                    self.open_row = Some((line.number, line.text.into()));
                }
                None => read_row(&mut self.assembler, line),
                Some((number, mut text)) => {
                    text.extend(["\n", line.text]);
                    if text.len() > MOST_ROW_BYTES {
                        return Err(unclosed_quote(number, &text));
                    } else if has_odd_quotes {
                        read_row(
                            &mut self.assembler,
                            Line {
                                number,
                                text: &text,
                            },
                        );
                    } else {
                        self.open_row = Some((number, text));
                    }
                }
            }
        }
        if !self.lines.has_ended() {
            return Ok(None);
        }
        if let Some((number, text)) = &self.open_row {
            return Err(unclosed_quote(*number, text));
        }
        self.assembler.end_input();
        match self.assembler.next_entry() {
            None if !self.has_position => {
                let error = Error::new(ErrorKind::Empty, "there is no input: it has no position");
                Err(error.hint(EXPECTED))
            }
            entry => Ok(entry),
        }
    }
}

/// Passes a row on, without its invisible characters and code fences.
fn read_row(assembler: &mut Assembler, row: Line) {
    // A title is taken as it is written, since it may hold anything.
    if let Some(title) = after_title_label(row.text).filter(|title| title.starts_with(is_gap)) {
        return assembler.read_title(title, row.place(row.text));
    }
    let visible = visible(row.text);
    let mut text = visible.trim_end_matches(' ');
    let opened = (text.trim_start().strip_prefix("```")).or(text.trim_start().strip_prefix("~~~"));
    if let Some(rest) = opened {
        assembler.end_positions();
        text = rest.trim_start_matches(['`', '~']);
        if is_language(text.trim()) {
            return;
        }
    }
    let closes = text.ends_with("```") || text.ends_with("~~~");
    if closes {
        text = text.trim_end_matches(['`', '~']);
    }
    assembler.read(Line { text, ..row });
    if closes {
        assembler.end_positions();
    }
}

/// Whether what follows a fence names its language, and is not data. The names of R and Ruby are
/// spelt like trees.
fn is_language(text: &str) -> bool {
    let is_word = text
        .chars()
        .all(|next| next.is_alphanumeric() || "+-#".contains(next));
    is_word && (matches!(text, "r" | "R" | "rb") || !text.chars().all(is_notation))
}

/// Whether a double quote starts one of the line's cells, as in CSV.
fn may_open_cell(text: &str) -> bool {
    let has_quoted_cell = [",\"", ";\"", "\t\""]
        .iter()
        .any(|start| text.contains(start));
    // A header's first cell may be `#`.
    let is_header = ["#,", "#;", "#\t"]
        .iter()
        .any(|start| text.starts_with(start));
    let is_text = is_comment(text) && !is_header || after_title_label(text).is_some();
    text.starts_with('"') || has_quoted_cell && !is_text
}

fn unclosed_quote(number: u64, text: &str) -> Error {
    let row = Line { number, text };
    let first_line = text.lines().next().unwrap_or_default();
    let message = "a double quote in this row is not closed, or not within 128 KiB";
    row.error(ErrorKind::BadEdge, first_line, message)
}

//! Text in pieces to whole lines, for input whose lines matter and may be very long.

use std::fmt::Display;
use std::mem;
use std::ops::Range;

use super::character::is_line_break;
use super::error::{Error, ErrorKind};
use super::place::Place;

/// The longest line, in bytes.
const LINE_LIMIT: usize = 16 << 20;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: u64,
    pub text: &'a str,
}

impl Line<'_> {
    /// Where `part` is in this line's text, of which it must be a slice.
    pub fn span(self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// The place of `part`, which must be a slice of this line's text.
    pub fn place(self, part: &str) -> Place {
        Place::in_line(self.number, self.text, self.span(part))
    }

    /// An error at `part`, which must be a slice of this line's text.
    pub fn error_at(self, kind: ErrorKind, part: &str, message: impl Display) -> Error {
        Error::new(kind, message).at(self.place(part))
    }

    /// An error in the line as a whole.
    pub fn error(self, kind: ErrorKind, message: impl Display) -> Error {
        self.error_at(kind, self.text, message)
    }
}

#[derive(Default)]
pub struct Lines {
    buffer: Vec<u8>,
    /// Where the next line starts, and how far it is known to have no line break.
    start: usize,
    searched: usize,
    follows_return: bool,
    number: u64,
    has_ended: bool,
}

impl Lines {
    /// Adds a piece of text. An empty piece ends the input.
    pub fn push(&mut self, text: &[u8]) {
        self.buffer.drain(..self.start);
        self.searched -= mem::take(&mut self.start);
        self.has_ended = text.is_empty();
        self.buffer.extend(text);
        // With a line break after it, an unfinished last line is like any other. It is not `\n`,
        // which could join the two breaks of a last empty line into one `\r\r\n`.
        if self.has_ended && !self.buffer.is_empty() {
            self.buffer.push(b'\r');
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The next line, or `None` if that takes more text or the input has ended.
    pub fn next(&mut self) -> Result<Option<Line<'_>>, Error> {
        if self.follows_return {
            // Python's csv module ends a line with `\r\r\n` on Windows. Without the `\n`, each `\r`
            // is a line break.
            self.start += match self.buffer[self.start..] {
                [] | [b'\r'] => return Ok(None),
                [b'\n', ..] => 1,
                [b'\r', b'\n', ..] => 2,
                _ => 0,
            };
            self.searched = self.start;
            self.follows_return = false;
        }
        let length = self.buffer[self.searched..].iter().position(is_line_break);
        let end = length.map_or(self.buffer.len(), |length| self.searched + length);
        let bytes = &self.buffer[self.start..end];
        if bytes.len() > LINE_LIMIT {
            let error = Error::new(ErrorKind::TooLong, "this line is longer than 16 MiB");
            return Err(error.at(Place::new(self.number + 1, 1, bytes, 0..1)));
        }
        self.searched = end;
        if length.is_none() {
            return Ok(None);
        }
        self.follows_return = self.buffer[end] == b'\r';
        self.start = end + 1;
        self.searched = self.start;
        self.number += 1;
        checked(self.number, bytes).map(Some)
    }
}

fn checked(number: u64, bytes: &[u8]) -> Result<Line<'_>, Error> {
    let text = match bytes {
        // In UTF-16 that has no byte-order mark, every other byte is a NUL.
        [] | [0, ..] | [_, 0, ..] => "",
        _ => str::from_utf8(bytes)
            .unwrap_or_else(|_| bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())),
    };
    if text.len() < bytes.len() {
        let column = text.chars().count() as u64 + 1;
        let place = Place::new(number, column, bytes, text.len()..text.len());
        return Err(Error::not_utf8(place));
    }
    let line = Line { number, text };
    // Unicode's own line separators would read as spaces, and join two lines in silence.
    if !text.is_ascii()
        && let Some(found) = text.matches(['\u{85}', '\u{2028}', '\u{2029}']).next()
    {
        let message = "this could be a space or a line break";
        let error = line.error_at(ErrorKind::ForeignCharacter, found, message);
        return Err(error.hint("replace it with a plain one"));
    }
    Ok(line)
}

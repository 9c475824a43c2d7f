//! Text in pieces to whole lines, for input whose lines matter and may be very long.

use std::mem;

use super::character::{self, is_line_break};
use super::decode::drop_ctrl_z;
use super::error::{Error, ErrorKind};
use super::mojibake::garbled_marks;
use super::place::Place;

/// The longest line, in bytes.
const LINE_LIMIT: usize = 16 << 20;

/// The most surplus `\r` in one line break.
const MOST_RETURNS: usize = 3;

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
        self.buffer.extend(text);
        self.has_ended = text.is_empty();
        if self.has_ended {
            drop_ctrl_z(&mut self.buffer, 0);
            self.searched = self.searched.min(self.buffer.len());
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Puts the next line in `line` and returns its number, or `None` if that takes more
    /// text or the input has ended. Its spaces are all ASCII.
    pub fn next(&mut self, line: &mut String) -> Result<Option<u64>, Error> {
        if self.follows_return {
            // Python's csv module ends a line with `\r\r\n` on Windows. Without the `\n`, each `\r`
            // is a line break.
            let rest = &self.buffer[self.start..];
            let returns = rest
                .iter()
                .take(MOST_RETURNS)
                .take_while(|&&byte| byte == b'\r')
                .count();
            match rest.get(returns) {
                None if !self.has_ended => return Ok(None),
                Some(b'\n') => self.start += returns + 1,
                _ => {}
            }
            self.searched = self.start;
            self.follows_return = false;
        }
        let length = self.buffer[self.searched..].iter().position(is_line_break);
        let end = length.map_or(self.buffer.len(), |length| self.searched + length);
        self.searched = end;
        if end - self.start > LINE_LIMIT {
            let place = Place::new(self.number + 1, 1, &self.buffer, self.start, self.start + 1);
            return Err(
                Error::new(ErrorKind::TooLong, "this line is longer than 16 MiB").at(place),
            );
        }
        if length.is_none() && !(self.has_ended && end > self.start) {
            return Ok(None);
        }
        line.clear();
        let mut text = &self.buffer[self.start..end];
        if self.number == 0 {
            text = &text[garbled_marks(text)..];
        }
        match str::from_utf8(text) {
            Ok(plain) if plain.is_ascii() => line.push_str(plain),
            _ => {
                refuse_separators(self.number + 1, &String::from_utf8_lossy(text))?;
                line.extend(character::all(text));
            }
        }
        self.follows_return = self.buffer.get(end) == Some(&b'\r');
        self.start = self.buffer.len().min(end + 1);
        self.searched = self.start;
        self.number += 1;
        Ok(Some(self.number))
    }
}

/// Unicode's own line separators would read as spaces, and join two lines in silence.
fn refuse_separators(number: u64, line: &str) -> Result<(), Error> {
    let Some((at, found)) = line
        .match_indices(['\u{85}', '\u{2028}', '\u{2029}'])
        .next()
    else {
        return Ok(());
    };
    Err(Error::new(
        ErrorKind::ForeignCharacter,
        "this could be a space or a line break",
    )
    .at(Place::in_line(number, line, at..at + found.len()))
    .hint("replace it with a plain one"))
}

//! Text in pieces to whole words with their places.

use std::borrow::Cow;

use super::character::{self, is_invisible, is_line_break, is_separator};
use super::decode::drop_ctrl_z;
use super::error::{Error, ErrorKind};
use super::marker::{self, Marker};
use super::mojibake::garbled_marks;
use super::place::{BYTES_AFTER, BYTES_BEFORE, Place};

/// The longest word, in bytes of UTF-8.
const WORD_LIMIT: usize = 1000;

/// A word is read only once this much text, or the end of its line, has come.
/// So no word, label or excerpt depends on where the pieces end.
const LOOKAHEAD: usize = WORD_LIMIT + BYTES_AFTER + 8;

/// A word of the text, valid until the scanner is given more.
#[derive(Clone, Copy)]
pub struct Word {
    start: usize,
    end: usize,
    pub line: u64,
    column: u64,
    pub marker: Option<Marker>,
}

impl Word {
    pub fn length(self) -> usize {
        self.end - self.start
    }
}

/// How far some text moves the place.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub line_breaks: u64,
    /// The characters after the last line break.
    pub columns: u64,
}

#[derive(Default)]
pub struct Scanner {
    names: &'static [&'static str],
    /// Some scanned text for excerpts, then the text to scan, then any peeked at.
    buffer: Vec<u8>,
    cursor: usize,
    /// Words that start before this have their lookahead.
    ready: usize,
    /// Where the text to scan ends.
    filled: usize,
    /// How many scanned bytes have left the buffer.
    dropped: u64,
    behind: Extent,
    ended: bool,
}

impl Scanner {
    /// `names` are labels to know besides the usual ones.
    pub fn new(names: &'static [&'static str]) -> Scanner {
        Scanner {
            names,
            ..Scanner::default()
        }
    }

    /// Adds a piece of text. An empty piece ends the input.
    pub fn push(&mut self, text: &[u8]) {
        self.push_until(text, text.len());
    }

    /// Adds `text[..stop]` and only peeks at the rest. No word may span `stop`.
    pub fn push_until(&mut self, text: &[u8], stop: usize) {
        let stale = self.cursor.saturating_sub(BYTES_BEFORE);
        self.buffer.truncate(self.filled);
        self.buffer.drain(..stale);
        self.dropped += stale as u64;
        self.cursor -= stale;
        self.ended = text.is_empty();
        if self.ended {
            drop_ctrl_z(&mut self.buffer, self.cursor);
        }
        self.filled = self.buffer.len() + stop;
        self.buffer
            .extend(&text[..text.len().min(stop + LOOKAHEAD)]);

        let covered = self.buffer.len().saturating_sub(LOOKAHEAD);
        self.ready = self.filled.min(
            match self.buffer[covered..].iter().rposition(is_line_break) {
                _ if self.ended => self.filled,
                Some(line_break) => covered + line_break + 1,
                None => covered,
            },
        );
    }

    /// Steps over `text`, which was read elsewhere. The scanner must be drained.
    pub fn skip(&mut self, text: &[u8], extent: Extent) {
        self.buffer.truncate(self.filled);
        self.buffer
            .extend(&text[text.len().saturating_sub(BYTES_BEFORE)..]);
        self.filled = self.buffer.len();
        self.cursor = self.filled;
        if extent.line_breaks > 0 {
            self.behind.columns = 0;
        }
        self.behind.line_breaks += extent.line_breaks;
        self.behind.columns += extent.columns;
    }

    /// Whether all the text given so far has been scanned.
    pub fn is_drained(&self) -> bool {
        self.cursor == self.filled
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// The bytes scanned so far, not counting any skipped.
    pub fn scanned(&self) -> u64 {
        self.dropped + self.cursor as u64
    }

    /// The next word, or `None` if that takes more text or the input has ended.
    pub fn word(&mut self) -> Result<Option<Word>, Error> {
        if !self.skip_blanks(is_separator) {
            return Ok(None);
        }
        let text = &self.buffer[self.cursor..];
        let within_limit = &text[..text.len().min(WORD_LIMIT + 1)];
        let (length, columns) = measure(text);
        let marker = marker::find(within_limit, length, self.names);
        let (length, columns) = match marker {
            Some((_, length)) => (length, character::all(&text[..length]).count()),
            None => (length, columns),
        };
        let word = self.take(length, columns, marker.map(|(marker, _)| marker));
        if length > WORD_LIMIT {
            let message = format!("this word is longer than {WORD_LIMIT} bytes");
            return Err(Error::new(ErrorKind::TooLong, message)
                .at(self.place(word))
                .hint("the input must be text, with spaces or line breaks between its words"));
        }
        Ok(Some(word))
    }

    /// Steps over a label or a fence, and says whether there was one; `None` if that takes
    /// more text or the input has ended.
    pub fn skip_marker(&mut self) -> Option<bool> {
        self.skip_blanks(char::is_whitespace).then_some(())?;
        let text = &self.buffer[self.cursor..];
        let found = marker::find(
            &text[..text.len().min(WORD_LIMIT + 1)],
            measure(text).0,
            &[],
        );
        let lengths = found.map(|(_, length)| (length, character::all(&text[..length]).count()));
        Some(
            lengths
                .map(|(length, columns)| self.take(length, columns, None))
                .is_some(),
        )
    }

    /// The next character that is not white space, for text that has no words.
    pub fn character(&mut self) -> Option<(char, Word)> {
        self.skip_blanks(char::is_whitespace).then_some(())?;
        let (character, length) = character::first(&self.buffer[self.cursor..])?;
        Some((character, self.take(length, 1, None)))
    }

    pub fn text(&self, word: Word) -> Cow<'_, str> {
        let bytes = &self.buffer[word.start..word.end];
        match str::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => Cow::Borrowed(text),
            _ => character::visible(bytes).collect(),
        }
    }

    pub fn place(&self, word: Word) -> Place {
        Place::new(word.line, word.column, &self.buffer, word.start, word.end)
    }

    /// Whether `word` is glued to a fence, as the language of a code block is.
    pub fn touches_fence(&self, word: Word) -> bool {
        matches!(self.buffer[..word.start].last(), Some(b'`' | b'~'))
    }

    fn take(&mut self, length: usize, columns: usize, marker: Option<Marker>) -> Word {
        let word = Word {
            start: self.cursor,
            end: self.cursor + length,
            line: self.behind.line_breaks + 1,
            column: self.behind.columns + 1,
            marker,
        };
        self.cursor = word.end;
        self.behind.columns += columns as u64;
        word
    }

    /// Returns whether something follows that is ready to be read.
    fn skip_blanks(&mut self, is_blank: impl Fn(char) -> bool) -> bool {
        if self.scanned() == 0 && self.ready > 0 {
            self.cursor = garbled_marks(&self.buffer[..self.buffer.len().min(WORD_LIMIT)]);
            self.behind.columns = character::all(&self.buffer[..self.cursor]).count() as u64;
        }
        while self.cursor < self.ready {
            let Some((character, length)) = character::first(&self.buffer[self.cursor..]) else {
                break;
            };
            match character {
                '\n' if self.buffer[..self.cursor].ends_with(b"\r") => {}
                '\n' | '\r' => {
                    self.behind.line_breaks += 1;
                    self.behind.columns = 0;
                }
                _ if is_blank(character) || is_invisible(character) => self.behind.columns += 1,
                _ => return true,
            }
            self.cursor += length;
        }
        false
    }
}

/// The ASCII characters that can be in a word, and cannot end it.
static IS_PLAIN: [bool; 256] = {
    let mut is_plain = [false; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        is_plain[byte as usize] =
            !is_separator(byte as char) && !is_line_break(&byte) && !marker::is_fence_byte(byte);
        byte += 1;
    }
    is_plain
};

/// The bytes and characters of the word that begins `text`, to just past the limit.
fn measure(text: &[u8]) -> (usize, usize) {
    let plain = text
        .iter()
        .take(WORD_LIMIT)
        .take_while(|&&byte| IS_PLAIN[usize::from(byte)])
        .count();
    let (mut bytes, mut characters) = (plain, plain);
    while let Some((character, length)) = character::first(&text[bytes..]) {
        if is_separator(character)
            || is_line_break(&text[bytes])
            || bytes > WORD_LIMIT
            || bytes > 0 && marker::fence(&text[bytes..text.len().min(bytes + 3)]).is_some()
        {
            break;
        }
        bytes += length;
        characters += 1;
    }
    (bytes, characters)
}

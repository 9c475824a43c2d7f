//! Text in pieces to whole words with their places.

use std::borrow::Cow;

use super::character::{is_gap, is_invisible, is_line_break, visible};
use super::error::{Error, ErrorKind};
use super::place::{BYTES_AFTER, BYTES_BEFORE, Place};

/// The longest word, in bytes of UTF-8.
const WORD_LIMIT: usize = 1000;

/// A word is read only once this much text, or the end of its line, has come.
/// So no word or excerpt depends on where the pieces end.
const LOOKAHEAD: usize = WORD_LIMIT + BYTES_AFTER + 8;

/// A word of the text. It is valid until the scanner drops text that it has read.
#[derive(Clone, Copy)]
pub struct Word {
    start: usize,
    end: usize,
    pub line: u64,
    column: u64,
    /// Whether no other word comes before it on its line.
    pub starts_line: bool,
}

/// How far some text moves the place.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub line_breaks: u64,
    /// The characters after the last line break.
    pub columns: u64,
}

/// It keeps all its text, so that it can read it twice, until [`Self::rewind`] is called.
#[derive(Default)]
pub struct Scanner {
    /// Text that has been read, then the text to read, then any that is only peeked at.
    buffer: Vec<u8>,
    cursor: usize,
    /// Words that start before this have their lookahead.
    ready: usize,
    /// Where the text to read ends.
    filled: usize,
    behind: Extent,
    line_has_word: bool,
    drops_text: bool,
    has_ended: bool,
    /// Whether only ASCII white space ends a word, and no character is ignored.
    is_strict: bool,
}

impl Scanner {
    /// A scanner for a program's output, which gets none of the tolerance that a paste does.
    pub fn strict() -> Scanner {
        Scanner {
            is_strict: true,
            drops_text: true,
            ..Scanner::default()
        }
    }

    /// Adds a piece of text. An empty piece ends the input.
    pub fn push(&mut self, text: &[u8]) {
        self.has_ended = text.is_empty();
        // With a line break after it, the last line is like any other.
        let text = if self.has_ended { b"\n" } else { text };
        self.push_until(text, text.len());
    }

    /// Adds `text[..stop]` and only peeks at the rest. No word may span `stop`.
    pub fn push_until(&mut self, text: &[u8], stop: usize) {
        self.buffer.truncate(self.filled);
        if self.drops_text {
            let stale = self.cursor.saturating_sub(BYTES_BEFORE);
            self.buffer.drain(..stale);
            self.cursor -= stale;
        }
        self.filled = self.buffer.len() + stop;
        self.buffer
            .extend(&text[..text.len().min(stop + LOOKAHEAD)]);

        let covered = self.buffer.len().saturating_sub(LOOKAHEAD);
        let last_break = self.buffer[covered..].iter().rposition(is_line_break);
        let ready = covered + last_break.map_or(0, |index| index + 1);
        self.ready = ready.min(self.filled);
    }

    /// Steps over `words`, which are ASCII and were read elsewhere. The scanner must be drained.
    pub fn skip(&mut self, words: &[u8], extent: Extent) {
        self.buffer.truncate(self.filled);
        self.buffer
            .extend(&words[words.len().saturating_sub(BYTES_BEFORE)..]);
        self.filled = self.buffer.len();
        self.cursor = self.filled;
        if extent.line_breaks > 0 {
            self.behind.columns = 0;
        }
        self.behind.line_breaks += extent.line_breaks;
        self.behind.columns += extent.columns;
        let last_line = &words[words.len() - extent.columns as usize..];
        self.line_has_word = last_line.iter().any(|&byte| !is_gap(byte.into()));
    }

    /// Goes back to the start of the input. This can be done only once.
    pub fn rewind(&mut self) {
        self.cursor = 0;
        self.behind = Extent::default();
        self.line_has_word = false;
        self.drops_text = true;
    }

    /// Whether all the text given so far has been read.
    pub fn is_drained(&self) -> bool {
        self.cursor == self.filled
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// How many of the bytes that it keeps have been read.
    pub fn bytes_read(&self) -> usize {
        self.cursor
    }

    /// The line that it has reached, from 1.
    pub fn line(&self) -> u64 {
        self.behind.line_breaks + 1
    }

    /// The next word, or `None` if that takes more text or the input has ended.
    pub fn word(&mut self) -> Result<Option<Word>, Error> {
        loop {
            if self.cursor >= self.ready {
                return Ok(None);
            }
            let next = self.peek()?;
            if !self.ends_word(next) && (self.is_strict || !is_invisible(next)) {
                break;
            }
            self.step_over(next);
        }
        let mut word = self.here();
        self.line_has_word = true;
        loop {
            let next = self.peek()?;
            if self.ends_word(next) {
                return Ok(Some(word));
            }
            self.step_over(next);
            word.end = self.cursor;
            if word.end - word.start > WORD_LIMIT {
                let message = format!("this word is longer than {WORD_LIMIT} bytes");
                return Err(Error::new(ErrorKind::TooLong, message)
                    .at(self.place(word))
                    .hint("the input must be text, with spaces or line breaks between its words"));
            }
        }
    }

    pub fn text(&self, word: Word) -> Cow<'_, str> {
        let text = str::from_utf8(&self.buffer[word.start..word.end]).expect("it has been checked");
        if self.is_strict {
            text.into()
        } else {
            visible(text)
        }
    }

    pub fn place(&self, word: Word) -> Place {
        Place::new(word.line, word.column, &self.buffer, word.start..word.end)
    }

    /// An empty word at the cursor.
    fn here(&self) -> Word {
        Word {
            start: self.cursor,
            end: self.cursor,
            line: self.line(),
            column: self.behind.columns + 1,
            starts_line: !self.line_has_word,
        }
    }

    /// The character at the cursor. A NUL is refused, as a sign of UTF-16 that has no mark.
    #[inline]
    fn peek(&self) -> Result<char, Error> {
        let rest = &self.buffer[self.cursor..];
        let character = match rest[0] {
            0 => None,
            ascii @ ..0x80 => Some(ascii.into()),
            _ => {
                let chunk = rest[..rest.len().min(4)].utf8_chunks().next();
                chunk.and_then(|chunk| chunk.valid().chars().next())
            }
        };
        character.ok_or_else(|| Error::not_utf8(self.place(self.here())))
    }

    #[inline]
    fn step_over(&mut self, character: char) {
        match character {
            '\n' if self.buffer[..self.cursor].ends_with(b"\r") => {}
            '\n' | '\r' => {
                self.behind.line_breaks += 1;
                self.behind.columns = 0;
                self.line_has_word = false;
            }
            _ => self.behind.columns += 1,
        }
        self.cursor += character.len_utf8();
    }

    /// In a paste a backtick counts as a gap, so that a code fence may touch the data.
    fn ends_word(&self, character: char) -> bool {
        if self.is_strict {
            character.is_ascii() && character.is_whitespace()
        } else {
            is_gap(character) || character == '`'
        }
    }
}

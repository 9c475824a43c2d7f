//! Text in pieces to whole words with their places.

use std::borrow::Cow;

use super::character::{self, is_invisible, is_line_break, is_separator};
use super::decode::drop_ctrl_z;
use super::error::{Error, ErrorKind};
use super::fence;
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
    /// Its length in characters.
    columns: usize,
    pub marker: Option<Marker>,
}

impl Word {
    pub fn length(self) -> usize {
        self.end - self.start
    }

    /// Whether `next` follows it with nothing visible between them, not even a space.
    pub fn touches(self, next: Word) -> bool {
        self.line == next.line && self.column + self.columns as u64 == next.column
    }
}

/// How far some text moves the place.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub line_breaks: u64,
    /// The characters after the last line break.
    pub columns: u64,
}

pub struct Scanner {
    names: &'static [&'static str],
    could_be_data: fn(&str) -> bool,
    /// Where [`Self::rewind`] returns to. The text from there on stays in the buffer.
    checkpoint: Option<Word>,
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
    /// `names` are labels to know besides the usual ones. A word that `could_be_data` is not
    /// taken for the language of a fence.
    pub fn new(names: &'static [&'static str], could_be_data: fn(&str) -> bool) -> Scanner {
        Scanner {
            names,
            could_be_data,
            checkpoint: None,
            buffer: Vec::new(),
            cursor: 0,
            ready: 0,
            filled: 0,
            dropped: 0,
            behind: Extent::default(),
            ended: false,
        }
    }

    /// Adds a piece of text. An empty piece ends the input.
    pub fn push(&mut self, text: &[u8]) {
        self.push_until(text, text.len());
    }

    /// Adds `text[..stop]` and only peeks at the rest. No word may span `stop`.
    pub fn push_until(&mut self, text: &[u8], stop: usize) {
        let needed = self.checkpoint.map_or(self.cursor, |word| word.start);
        let stale = needed.saturating_sub(BYTES_BEFORE);
        if let Some(word) = &mut self.checkpoint {
            word.start -= stale;
        }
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
        let word = self.peek_word();
        self.step_over(word);
        if word.length() > WORD_LIMIT {
            let message = format!("this word is longer than {WORD_LIMIT} bytes");
            return Err(Error::new(ErrorKind::TooLong, message)
                .at(self.place(word))
                .hint("the input must be text, with spaces or line breaks between its words"));
        }
        Ok(Some(word))
    }

    /// For text that has no words: the next character that is not white space. With
    /// `wants_label`, or at a fence, it gives a whole marker instead if one begins there.
    pub fn character(&mut self, wants_label: bool) -> Option<(char, Word)> {
        if !self.skip_blanks(char::is_whitespace) {
            return None;
        }
        let (character, length) = character::first(&self.buffer[self.cursor..])?;
        let may_be_marker = wants_label || fence::is_fence_byte(self.buffer[self.cursor]);
        let marker = may_be_marker
            .then(|| self.peek_word())
            .filter(|word| word.marker.is_some());
        let word = marker.unwrap_or(self.here(length, 1, None));
        self.step_over(word);
        Some((character, word))
    }

    /// Goes back to `word`, which was just read, and keeps the text from there until
    /// [`Self::rewind`].
    pub fn set_checkpoint(&mut self, word: Word) {
        self.checkpoint = Some(word);
        self.go_to(word);
    }

    pub fn rewind(&mut self) {
        if let Some(word) = self.checkpoint.take() {
            self.go_to(word);
        }
    }

    /// Whether the line of `word` has only digits and ASCII separators.
    pub fn is_line_of_counts(&self, word: Word) -> bool {
        let start = word.start - (word.column as usize - 1).min(BYTES_BEFORE);
        let line = self.buffer[start..].iter().take(WORD_LIMIT);
        line.take_while(|byte| !is_line_break(byte))
            .all(|&byte| byte.is_ascii_digit() || is_separator(byte.into()))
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

    /// The word or the marker at the cursor.
    fn peek_word(&self) -> Word {
        let text = &self.buffer[self.cursor..];
        let (length, columns) = measure(text);
        if let Some((marker, length)) =
            marker::find(&text[..text.len().min(WORD_LIMIT + 1)], length, self.names)
        {
            return self.here(
                length,
                character::all(&text[..length]).count(),
                Some(marker),
            );
        }
        let word = self.here(length, columns, None);
        let is_language = self.buffer[..self.cursor]
            .last()
            .is_some_and(|&byte| fence::is_fence_byte(byte))
            && {
                let tag = self.text(word);
                let ends_line = text.get(length).is_none_or(is_line_break);
                fence::is_language(
                    &tag,
                    ends_line,
                    tag.contains('\0') || (self.could_be_data)(&tag),
                )
            };
        Word {
            marker: is_language.then_some(Marker::Heading),
            ..word
        }
    }

    fn here(&self, length: usize, columns: usize, marker: Option<Marker>) -> Word {
        Word {
            start: self.cursor,
            end: self.cursor + length,
            line: self.behind.line_breaks + 1,
            column: self.behind.columns + 1,
            columns,
            marker,
        }
    }

    fn step_over(&mut self, word: Word) {
        self.cursor = word.end;
        self.behind.columns += word.columns as u64;
    }

    fn go_to(&mut self, word: Word) {
        self.cursor = word.start;
        self.behind = Extent {
            line_breaks: word.line - 1,
            columns: word.column - 1,
        };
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
            !is_separator(byte as char) && !is_line_break(&byte) && !fence::is_fence_byte(byte);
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
    let mut bytes = plain;
    let mut characters = plain;
    while let Some((character, length)) = character::first(&text[bytes..]) {
        if is_separator(character)
            || is_line_break(&text[bytes])
            || bytes > WORD_LIMIT
            || bytes > 0 && fence::length(&text[bytes..text.len().min(bytes + 3)]).is_some()
        {
            break;
        }
        bytes += length;
        characters += 1;
    }
    (bytes, characters)
}

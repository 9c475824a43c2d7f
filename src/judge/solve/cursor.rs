//! Stepping over the gaps, counts and bushes of a chunk, with no regard for what they mean.

use std::hint::select_unpredictable;

use crate::bush::alphabet::ESCAPED_STAR;
use crate::simd::pack::Tile;
use crate::text::character::{self, is_invisible, is_separator};
use crate::text::scanner::Extent;

const ESCAPE: u8 = ESCAPED_STAR.as_bytes()[0];
const STAR: u8 = ESCAPED_STAR.as_bytes()[1];

/// The most bytes of invisible characters that the fast path steps over. They count towards
/// the limit on a word's length, so a word with more is left for the grammar to check.
const MOST_HIDDEN: usize = 256;

#[derive(Clone, Copy)]
pub struct Cursor {
    pub at: usize,
    pub line_breaks: u64,
    /// The start of the line, moved on by one for each continuation byte since, so that
    /// `at - line_start` counts characters.
    pub line_start: usize,
}

impl Cursor {
    pub fn new(at: usize) -> Cursor {
        Cursor {
            at,
            line_breaks: 0,
            line_start: at,
        }
    }

    /// How far it has moved the place since it was made.
    pub fn extent(self) -> Extent {
        Extent {
            line_breaks: self.line_breaks,
            columns: (self.at - self.line_start) as u64,
        }
    }

    /// Steps over a gap, or gives `None` if there is none or it reaches the end of `text`.
    #[inline(always)]
    pub fn past_gap(mut self, text: &[u8]) -> Option<Cursor> {
        let start = self.at;
        let mut is_gap = false;
        loop {
            let (character, length) = character::first(&text[self.at..])?;
            match character {
                '\n' | '\r' => {
                    let ends_pair = character == '\n' && text[..self.at].ends_with(b"\r");
                    self.line_breaks += u64::from(!ends_pair);
                    self.line_start = self.at + 1;
                }
                _ if is_separator(character) => self.line_start += length - 1,
                _ if is_invisible(character) && (is_gap || self.at - start < MOST_HIDDEN) => {
                    self.at += length;
                    self.line_start += length - 1;
                    continue;
                }
                _ => return is_gap.then_some(self),
            }
            is_gap = true;
            self.at += length;
        }
    }

    /// Steps over up to four digits, and gives their number. After a longer count the caller
    /// finds a digit where it expects a gap, and leaves that game to the grammar.
    #[inline(always)]
    pub fn past_count(mut self, text: &[u8]) -> Option<(usize, Cursor)> {
        let start = self.at;
        let mut count = 0;
        for digit in text[start..]
            .iter()
            .take(4)
            .take_while(|byte| byte.is_ascii_digit())
        {
            count = 10 * count + usize::from(digit - b'0');
            self.at += 1;
        }
        (self.at > start).then_some((count, self))
    }

    /// Steps over 15 characters, after a gap, and puts them in `tile` unchecked.
    #[inline(always)]
    pub fn past_bush(mut self, text: &[u8], tile: &mut Tile) -> Option<Cursor> {
        let plain: &Tile = text[self.at - 1..].first_chunk()?;
        // The first byte is the end of the gap.
        let is_wide = || u128::from_le_bytes(*plain) >> 8 & u128::from_le_bytes([0x80; 16]) != 0;
        if plain
            .iter()
            .fold(false, |found, &byte| found | (byte == ESCAPE))
        {
            self.at += unescape(text[self.at..].first_chunk()?, tile)?;
        } else if is_wide() {
            let (length, characters) = strip_invisible(&text[self.at..], tile)?;
            self.at += length;
            self.line_start += length - characters;
        } else {
            *tile = *plain;
            self.at += tile.len() - 1;
        }
        tile[0] = b' ';
        Some(self)
    }
}

/// Fills the tile from text with invisible characters, and returns how many bytes and
/// characters that took.
#[cold]
#[inline(never)]
fn strip_invisible(text: &[u8], tile: &mut Tile) -> Option<(usize, usize)> {
    let text = &text[..text.len().min(MOST_HIDDEN)];
    let mut at = 0;
    let mut characters = tile.len() - 1;
    for letter in &mut tile[1..] {
        while !text.get(at)?.is_ascii() {
            let (_, length) =
                character::first(&text[at..]).filter(|&(found, _)| is_invisible(found))?;
            at += length;
            characters += 1;
        }
        *letter = text[at];
        at += 1;
    }
    Some((at, characters))
}

/// Fills the tile from text with escaped stars, and returns how many bytes that took.
#[inline(never)]
fn unescape(text: &[u8; 32], tile: &mut Tile) -> Option<usize> {
    let mut filled = 1;
    let mut previous = 0;
    let mut strays = 0;
    for (length, &byte) in text.iter().enumerate() {
        let Some(letter) = tile.get_mut(filled) else {
            return (strays == 0).then_some(length);
        };
        // The next byte overwrites an escape, so that no jump depends on where they are.
        *letter = byte;
        filled += usize::from(byte != ESCAPE);
        strays |= select_unpredictable(previous == ESCAPE, byte ^ STAR, 0);
        previous = byte;
    }
    None
}

/// The first place after `from` that surely follows a gap.
pub fn next_word(text: &[u8], from: usize) -> Option<usize> {
    // A lone byte A0 is a no-break space, but A0 inside a longer character must not be taken for
    // one.
    let starts_character =
        |at: usize| text[at] & 0xC0 != 0x80 || text[..at].last().is_some_and(u8::is_ascii);
    let mut at = from;
    loop {
        let (character, _) = character::first(text.get(at..)?)?;
        if starts_character(at) && (is_separator(character) || matches!(character, '\n' | '\r')) {
            return Some(Cursor::new(at).past_gap(text)?.at);
        }
        at += 1;
    }
}

//! Stepping over the gaps, counts and bushes of a chunk, with no regard for what they mean.
//! It knows only ASCII. Any other text stops it, and is left for the grammar.

use crate::simd::pack::Tile;
use crate::text::character::{is_gap, is_line_break};
use crate::text::scanner::Extent;

#[derive(Clone, Copy)]
pub struct Cursor {
    pub at: usize,
    pub line_breaks: u64,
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
        while is_ascii_gap(text.get(self.at)?) {
            if is_line_break(&text[self.at]) {
                self.line_breaks += u64::from(!text[..=self.at].ends_with(b"\r\n"));
                self.line_start = self.at + 1;
            }
            self.at += 1;
        }
        (self.at > start).then_some(self)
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

    /// Steps over 15 bytes, after a gap, and puts them in `tile` unchecked.
    #[inline(always)]
    pub fn past_bush(mut self, text: &[u8], tile: &mut Tile) -> Option<Cursor> {
        *tile = *text[self.at - 1..].first_chunk()?;
        tile[0] = b' ';
        self.at += tile.len() - 1;
        Some(self)
    }
}

#[inline(always)]
fn is_ascii_gap(byte: &u8) -> bool {
    byte.is_ascii() && is_gap(char::from(*byte))
}

/// The first place after `from` that follows a gap.
pub fn next_word(text: &[u8], from: usize) -> Option<usize> {
    let gap = from + text[from..].iter().position(is_ascii_gap)?;
    Some(Cursor::new(gap).past_gap(text)?.at)
}

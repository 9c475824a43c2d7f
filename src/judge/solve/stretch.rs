//! The tuned path: a stretch of whole games in a chunk, answered in batches.

use std::ops::Range;

use super::gather::{BATCH, Batch, Cursor, Spacing, skip_gap};
use crate::bush::key::Key;
use crate::bush::value::Value;
use crate::game::outcome::Outcome;
use crate::simd::choice::Simd;
use crate::table::map::BatchReader;
use crate::text::character::{is_line_break, is_separator};
use crate::text::scanner::Extent;

/// A space and the judge's letter.
pub type Answer = [u8; 2];

#[inline(always)]
pub fn answer(value: Value) -> Answer {
    // Built as one number, so that a loop over games vectorises.
    (u16::from(Outcome::of(value).letter()) << 8 | u16::from(b' ')).to_le_bytes()
}

/// One or more valid games in a row, and the gap after the last.
pub struct Stretch {
    pub span: Range<usize>,
    pub extent: Extent,
    pub answers: Vec<Answer>,
    pub last_game_size: u64,
}

/// One thread's working space.
pub struct Finder {
    simd: Simd,
    batch: Batch,
    keys: Vec<Key>,
    table: BatchReader,
    units: Vec<i32>,
    /// A zero, then the running total at the end of each game.
    totals: [i32; BATCH + 1],
}

impl Finder {
    pub fn new(simd: Simd) -> Finder {
        Finder {
            simd,
            batch: Batch::new(),
            keys: Vec::new(),
            table: BatchReader::default(),
            units: Vec::new(),
            totals: [0; BATCH + 1],
        }
    }

    /// Answers games from the first that seems to start in `chunk`, up to the
    /// first batch with anything unusual in it.
    pub fn find(&mut self, chunk: &[u8]) -> Option<Stretch> {
        let start = first_game(chunk)?;
        let mut cursor = Cursor {
            at: start,
            line_breaks: 0,
        };
        let (mut spacing, mut last_game_size) = (Spacing::Single, None);
        let mut answers = Vec::with_capacity(chunk.len() / 64);
        loop {
            let after = self.batch.gather(self.simd, chunk, cursor, spacing);
            let Some(size) = self.batch.last_game_size() else {
                break;
            };
            match (self.answer_batch(&mut answers), spacing) {
                (true, _) => (cursor, last_game_size) = (after, Some(size)),
                (false, Spacing::Single) => spacing = Spacing::Any,
                (false, Spacing::Any) => break,
            }
        }
        Some(Stretch {
            span: start..cursor.at,
            extent: extent(&chunk[start..cursor.at], cursor.line_breaks),
            answers,
            last_game_size: last_game_size?,
        })
    }

    /// Returns `false`, and answers nothing, unless every bush is valid.
    fn answer_batch(&mut self, answers: &mut Vec<Answer>) -> bool {
        let (tiles, ends) = self.batch.contents();
        self.keys.resize(tiles.len(), Key::default());
        self.units.resize(tiles.len() + 1, 0);
        let valid = self.simd.pack(tiles, &mut self.keys)
            && self.table.read(self.simd, &self.keys, &mut self.units[1..]);
        if valid {
            self.simd.dispatch(
                #[inline(always)]
                |_| sum_games(&mut self.units, ends, &mut self.totals, answers),
            );
        }
        valid
    }
}

/// `units` is a zero and then a value for each bush. A game's sum is the
/// difference of two running totals, so no loop depends on a game's size.
#[inline(always)]
fn sum_games(units: &mut [i32], ends: &[u32], totals: &mut [i32], answers: &mut Vec<Answer>) {
    let mut total = 0_i32;
    for units in units.iter_mut() {
        total = total.wrapping_add(*units);
        *units = total;
    }

    for (total, &end) in totals[1..].iter_mut().zip(ends) {
        *total = units[end as usize];
    }
    let sums = totals[..ends.len()].iter().zip(&totals[1..]);
    answers
        .extend(sums.map(|(&before, after)| answer(Value::from_units(after.wrapping_sub(before)))));
}

/// The first number that starts a word and is not followed by another number.
fn first_game(chunk: &[u8]) -> Option<usize> {
    let starts_word =
        |at: usize| is_line_break(&chunk[at - 1]) || is_separator(chunk[at - 1].into());
    let is_last_number = |at: usize| {
        let digits = chunk[at..].iter().take_while(|byte| byte.is_ascii_digit());
        let end = Cursor {
            at: at + digits.count(),
            line_breaks: 0,
        };
        skip_gap(chunk, end).is_some_and(|next| !chunk[next.at].is_ascii_digit())
    };
    (1..chunk.len()).find(|&at| chunk[at].is_ascii_digit() && starts_word(at) && is_last_number(at))
}

fn extent(text: &[u8], line_breaks: u64) -> Extent {
    let last_line = match line_breaks {
        0 => text,
        _ => text.rsplit(is_line_break).next().unwrap_or(text),
    };
    // In a stretch, only the no-break space C2 A0 takes more than a byte.
    let wide = if last_line.is_ascii() {
        0
    } else {
        last_line.iter().filter(|&&byte| byte == 0xC2).count()
    };
    Extent {
        line_breaks,
        columns: (last_line.len() - wide) as u64,
    }
}

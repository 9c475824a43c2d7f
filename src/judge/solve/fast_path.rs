//! The fast path: finding the runs of valid games in a chunk, and valuing them in batches.

use std::ops::Range;

use super::batch::{BATCH, Batch, Spacing};
use super::cursor::{Cursor, next_word};
use crate::bush::key::Key;
use crate::bush::value::Value;
use crate::game::outcome::Outcome;
use crate::simd::choice::Simd;
use crate::simd::pack::Tile;
use crate::table::lookup::Lookup;
use crate::text::scanner::Extent;

/// A space and the judge's letter.
pub type Answer = [u8; 2];

#[inline(always)]
pub fn answer(value: Value) -> Answer {
    // Built as one number, so that a loop over games vectorises.
    (u16::from(Outcome::of(value).letter()) << 8 | u16::from(b' ')).to_le_bytes()
}

/// Valid words in a row, and the gap after the last.
pub struct Run {
    pub span: Range<usize>,
    pub extent: Extent,
    pub content: Content,
}

pub enum Content {
    /// Whole games, with their place among the chunk's answers.
    Games {
        answers: Range<usize>,
        last_game_size: u64,
    },
    /// Part of a game that is too large for a batch, or that the chunk cuts in two.
    Bushes { count: u64, sum: Value },
}

/// The runs of a chunk, in order.
#[derive(Default)]
pub struct FoundRuns {
    pub runs: Vec<Run>,
    pub answers: Vec<Answer>,
}

/// One thread's working space.
pub struct RunFinder {
    simd: Simd,
    batch: Batch,
    /// The length of all chunks so far.
    bytes_seen: usize,
    keys: [Key; BATCH],
    /// A zero, then the running total after each bush.
    totals: [i32; BATCH + 1],
    /// A zero, then the running total after each game.
    game_totals: [i32; BATCH + 1],
}

impl RunFinder {
    pub fn new(simd: Simd) -> RunFinder {
        RunFinder {
            simd,
            batch: Batch::new(),
            bytes_seen: 0,
            keys: [Key(0); BATCH],
            totals: [0; BATCH + 1],
            game_totals: [0; BATCH + 1],
        }
    }

    /// Finds the runs of `chunk`. A batch with anything unusual in it is left out.
    pub fn find(&mut self, chunk: &[u8], found: &mut FoundRuns) {
        self.bytes_seen = self.bytes_seen.saturating_add(chunk.len());
        found.runs.clear();
        found.answers.clear();
        let mut next = next_word(chunk, 0);
        while let Some(start) = next {
            let mut cursor = Cursor::new(start);
            let mut content = None;
            let seen = if starts_game(chunk, cursor) {
                self.games(chunk, &mut cursor, &mut content, &mut found.answers)
            } else {
                self.bushes(chunk, &mut cursor, &mut content)
            };
            let span = start..cursor.at;
            let extent = cursor.extent();
            found.runs.extend(content.map(|content| Run {
                span,
                extent,
                content,
            }));
            next = if seen > start {
                Some(seen)
            } else {
                next_word(chunk, start)
            };
        }
    }

    /// Moves `cursor` over valid games. Returns the end of all it looked at.
    fn games(
        &mut self,
        chunk: &[u8],
        cursor: &mut Cursor,
        content: &mut Option<Content>,
        answers: &mut Vec<Answer>,
    ) -> usize {
        let first = answers.len();
        let mut spacing = Spacing::Single;
        loop {
            let after = self.batch.gather_games(self.simd, chunk, *cursor, spacing);
            let Some(last_game_size) = self.batch.last_game_size() else {
                return after.at;
            };
            if self.total_batch().is_some() {
                self.answer_batch(answers);
                let answers = first..answers.len();
                *cursor = after;
                *content = Some(Content::Games {
                    answers,
                    last_game_size,
                });
            } else if spacing == Spacing::Single {
                spacing = Spacing::Any;
            } else {
                return after.at;
            }
        }
    }

    /// Moves `cursor` over valid bushes. Returns the end of all it looked at.
    fn bushes(
        &mut self,
        chunk: &[u8],
        cursor: &mut Cursor,
        content: &mut Option<Content>,
    ) -> usize {
        let mut count = 0;
        let mut sum = Value::ZERO;
        loop {
            let after = self.batch.gather_bushes(chunk, *cursor);
            let Some((size, total)) = self.batch.last_game_size().zip(self.total_batch()) else {
                return after.at;
            };
            count += size;
            sum += total;
            *cursor = after;
            *content = Some(Content::Bushes { count, sum });
        }
    }

    /// Fills `totals` and returns the last, if every bush is valid.
    fn total_batch(&mut self) -> Option<Value> {
        let (tiles, _) = self.batch.contents();
        let keys = &mut self.keys[..tiles.len()];
        let totals = &mut self.totals[1..=tiles.len()];
        let lookup = Lookup::for_bushes(self.bytes_seen / size_of::<Tile>());
        let is_valid = self.simd.pack(tiles, keys) && lookup.running_totals(keys, totals);
        is_valid.then(|| Value::from_units(self.totals[tiles.len()]))
    }

    /// A game's sum is the difference of two running totals, so no loop depends on its size.
    fn answer_batch(&mut self, answers: &mut Vec<Answer>) {
        let (_, ends) = self.batch.contents();
        let totals = &self.totals;
        let game_totals = &mut self.game_totals;
        self.simd.dispatch(
            #[inline(always)]
            || {
                for (total, &end) in game_totals[1..].iter_mut().zip(ends) {
                    *total = totals[usize::from(end)];
                }
                let pairs = game_totals[..ends.len()].iter().zip(&game_totals[1..]);
                let sums = pairs.map(|(&before, after)| after.wrapping_sub(before));
                answers.extend(sums.map(|units| answer(Value::from_units(units))));
            },
        );
    }
}

/// Whether the word is a count of bushes: 0, or a number that no number follows.
fn starts_game(chunk: &[u8], word: Cursor) -> bool {
    word.past_count(chunk).is_some_and(|(count, end)| {
        count == 0
            || end
                .past_gap(chunk)
                .is_some_and(|next| !chunk[next.at].is_ascii_digit())
    })
}

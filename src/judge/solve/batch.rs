//! Finding the bushes of a batch of games and lining them up in tiles.
//! Only counts and gaps are checked here; the tiles are checked as they are packed.

use std::hint::select_unpredictable;

use super::cursor::Cursor;
use crate::simd::choice::Simd;
use crate::simd::pack::{BLOCK, Tile};
use crate::table::grid::MOST_KEYS;

/// The most bushes or games in a batch, which must fit the L1 cache.
pub const BATCH: usize = 1024;
const _: () = assert!(BATCH <= MOST_KEYS && BATCH.is_multiple_of(BLOCK));

/// The judge's limit. Games up to this size are copied without a loop.
const SMALL_GAME: usize = 10;

const EMPTY_TILE: Tile = *b" ***************";

/// What to expect between the words of a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// One byte, so that a game's text is already in tiles.
    Single,
    Any,
}

#[repr(align(64))]
pub struct Batch {
    tiles: [Tile; BATCH],
    /// For each game, how many tiles there are up to its end.
    ends: [u16; BATCH],
    games: usize,
}

impl Batch {
    pub fn new() -> Batch {
        Batch {
            tiles: [[0; 16]; BATCH],
            ends: [0; BATCH],
            games: 0,
        }
    }

    /// The tiles, padded to whole blocks, and where each game ends.
    pub fn contents(&mut self) -> (&[Tile], &[u16]) {
        let ends = &self.ends[..self.games];
        let used = self.used();
        let tiles = &mut self.tiles[..used.next_multiple_of(BLOCK)];
        tiles[used..].fill(EMPTY_TILE);
        (tiles, ends)
    }

    pub fn last_game_size(&self) -> Option<u64> {
        match self.ends[..self.games] {
            [] => None,
            [end] => Some(end.into()),
            [.., start, end] => Some((end - start).into()),
        }
    }

    /// Refills the batch with the games at `cursor`, and returns where they end.
    pub fn gather_games(
        &mut self,
        simd: Simd,
        text: &[u8],
        mut cursor: Cursor,
        spacing: Spacing,
    ) -> Cursor {
        self.games = 0;
        while self.games < BATCH {
            let used = self.used();
            let Some((size, end, after)) = any_game(text, cursor, &mut self.tiles[used..]) else {
                break;
            };
            self.ends[self.games] = (used + size) as u16;
            self.games += 1;
            cursor = after;
            if let (Spacing::Single, Some(gap)) = (spacing, Gap::between(text, end, after)) {
                let text = &text[cursor.at..];
                let tiles = &mut self.tiles;
                let ends = &mut self.ends[self.games..];
                let (games, bytes) = simd.dispatch(
                    #[inline(always)]
                    move || small_games(text, gap, tiles, used + size, ends),
                );
                self.games += games;
                cursor.at += bytes;
                cursor.line_breaks += games as u64 * gap.line_breaks;
                cursor.line_start += if gap.line_breaks > 0 { bytes } else { 0 };
            }
        }
        cursor
    }

    /// Refills the batch with the bushes at `cursor`, as one game, and returns where they end.
    pub fn gather_bushes(&mut self, text: &[u8], mut cursor: Cursor) -> Cursor {
        let mut size = 0;
        for tile in &mut self.tiles {
            if text[cursor.at].is_ascii_digit() {
                break;
            }
            let Some(after) = cursor
                .past_bush(text, tile)
                .and_then(|end| end.past_gap(text))
            else {
                break;
            };
            size += 1;
            cursor = after;
        }
        self.ends[0] = size;
        self.games = usize::from(size > 0);
        cursor
    }

    fn used(&self) -> usize {
        self.ends[..self.games].last().map_or(0, |&end| end.into())
    }
}

/// A short gap after a game. The next games most likely end in the same one.
#[derive(Clone, Copy)]
struct Gap {
    /// Its bytes, and the high half of the digit after it.
    pattern: u64,
    mask: u64,
    length: usize,
    line_breaks: u64,
}

impl Gap {
    fn between(text: &[u8], from: Cursor, to: Cursor) -> Option<Gap> {
        let length = to.at - from.at;
        let bytes = text[from.at..].first_chunk::<8>()?;
        bytes.get(length).filter(|byte| byte.is_ascii_digit())?;
        let mask = 0xF0 << (8 * length) | ((1 << (8 * length)) - 1);
        let pattern = u64::from_le_bytes(*bytes) & mask;
        let line_breaks = to.line_breaks - from.line_breaks;
        Some(Gap {
            pattern,
            mask,
            length,
            line_breaks,
        })
    }
}

/// Takes games of up to ten bushes that end in `gap`, and returns how many and
/// their length in bytes. A loop over a game's size would be mispredicted, so it
/// always copies ten tiles, and the next game overwrites the surplus.
///
/// A count such as 12 is misread here as 1. Its `2` then stands where the tile needs
/// a separator, so packing rejects the batch.
#[inline(always)]
fn small_games(
    text: &[u8],
    gap: Gap,
    tiles: &mut [Tile; BATCH],
    used: usize,
    ends: &mut [u16],
) -> (usize, usize) {
    const TILE: usize = size_of::<Tile>();
    const BYTES: usize = SMALL_GAME * TILE;
    let tiles = tiles.as_flattened_mut();
    let mut games = 0;
    let mut rest = text;
    let mut filled = used * TILE;
    while games < ends.len()
        && filled <= tiles.len() - BYTES
        && let Some(window) = rest.first_chunk::<{ BYTES + TILE }>()
        && let digit @ ..10 = usize::from(window[0]).wrapping_sub(b'0'.into())
    {
        let is_ten = window.starts_with(b"10");
        let end = select_unpredictable(is_ten, 2 + BYTES, 1 + digit * TILE);
        if window[end..]
            .first_chunk()
            .is_none_or(|&word| u64::from_le_bytes(word) & gap.mask != gap.pattern)
        {
            break;
        }
        tiles[filled..filled + BYTES].copy_from_slice(&window[end % TILE..][..BYTES]);
        filled += end / TILE * TILE;
        ends[games] = (filled / TILE) as u16;
        games += 1;
        rest = &rest[end + gap.length..];
    }
    (games, text.len() - rest.len())
}

/// Returns the game's size, where it ends, and where the gap after it ends.
#[inline(always)]
fn any_game(text: &[u8], start: Cursor, tiles: &mut [Tile]) -> Option<(usize, Cursor, Cursor)> {
    let (size, mut end) = start.past_count(text)?;
    for tile in tiles.get_mut(..size)? {
        end = end.past_gap(text)?.past_bush(text, tile)?;
    }
    Some((size, end, end.past_gap(text)?))
}

//! Finding the bushes of a batch of games and lining them up in tiles.
//! Only counts and gaps are checked here; the tiles are checked as they are packed.

use std::hint::select_unpredictable;

use crate::simd::choice::Simd;
use crate::simd::pack::Tile;
use crate::table::map::BLOCK;
use crate::text::character::is_separator;

/// A batch closes once it has this many bushes or games, to stay in the first cache.
pub const BATCH: usize = 512;

/// The judge's limit. Games up to this size are copied without a loop.
const SMALL_GAME: usize = 10;

/// The most bushes whose sum surely fits an `i32`.
const LARGE_GAME: usize = 8192;

const EMPTY_TILE: Tile = *b" ***************";

#[derive(Clone, Copy)]
pub struct Cursor {
    pub at: usize,
    pub line_breaks: u64,
}

/// What to expect between the words of a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// One byte, so that a game's text is already in tiles.
    Single,
    Any,
}

pub struct Batch {
    tiles: Vec<Tile>,
    /// For each game, how many tiles there are up to its end.
    ends: [u32; BATCH],
    games: usize,
}

impl Batch {
    pub fn new() -> Batch {
        Batch {
            tiles: vec![[0; 16]; BATCH + SMALL_GAME + BLOCK],
            ends: [0; BATCH],
            games: 0,
        }
    }

    /// The tiles, padded to whole blocks, and where each game ends.
    pub fn contents(&mut self) -> (&[Tile], &[u32]) {
        let (ends, used) = (&self.ends[..self.games], self.used());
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
    pub fn gather(
        &mut self,
        simd: Simd,
        text: &[u8],
        mut cursor: Cursor,
        spacing: Spacing,
    ) -> Cursor {
        self.games = 0;
        while self.games < BATCH && self.used() <= BATCH - SMALL_GAME {
            let used = self.used();
            let Some((size, end, after)) = any_game(text, cursor, &mut self.tiles, used) else {
                break;
            };
            self.ends[self.games] = (used + size) as u32;
            self.games += 1;
            cursor = after;
            if let (Spacing::Single, Some(gap)) = (spacing, Gap::between(text, end, after)) {
                let (text, tiles, ends) = (
                    &text[cursor.at..],
                    &mut self.tiles[..],
                    &mut self.ends[self.games..],
                );
                let (games, bytes) = simd.dispatch(
                    #[inline(always)]
                    move |_| small_games(text, gap, tiles, used + size, ends),
                );
                self.games += games;
                cursor.at += bytes;
                cursor.line_breaks += games as u64 * gap.line_breaks;
            }
        }
        cursor
    }

    fn used(&self) -> usize {
        self.ends[..self.games]
            .last()
            .map_or(0, |&end| end as usize)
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
        bytes.get(length)?.is_ascii_digit().then(|| {
            let mask = 0xF0 << (8 * length) | ((1 << (8 * length)) - 1);
            let (pattern, line_breaks) = (
                u64::from_le_bytes(*bytes) & mask,
                to.line_breaks - from.line_breaks,
            );
            Gap {
                pattern,
                mask,
                length,
                line_breaks,
            }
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
    tiles: &mut [Tile],
    used: usize,
    ends: &mut [u32],
) -> (usize, usize) {
    const TILE: usize = size_of::<Tile>();
    const BYTES: usize = SMALL_GAME * TILE;
    let tiles = tiles[..BATCH].as_flattened_mut();
    let (mut games, mut rest, mut filled) = (0, text, used * TILE);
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
        ends[games] = (filled / TILE) as u32;
        games += 1;
        rest = &rest[end + gap.length..];
    }
    (games, text.len() - rest.len())
}

/// Returns the game's size, where it ends, and where the gap after it ends.
fn any_game(
    text: &[u8],
    mut end: Cursor,
    tiles: &mut Vec<Tile>,
    used: usize,
) -> Option<(usize, Cursor, Cursor)> {
    // Further digits, even after leading zeros, leave no gap and so stop the stretch.
    let digits = text[end.at..]
        .iter()
        .take(4)
        .take_while(|byte| byte.is_ascii_digit());
    let (length, size) = digits.fold((0, 0), |(length, size), digit| {
        (length + 1, 10 * size + usize::from(digit - b'0'))
    });
    if length == 0 || size > LARGE_GAME {
        return None;
    }
    end.at += length;
    if tiles.len() < used + size + BLOCK {
        tiles.resize(used + size + BLOCK, EMPTY_TILE);
    }
    for tile in &mut tiles[used..used + size] {
        end = skip_gap(text, end)?;
        *tile = *text[end.at - 1..].first_chunk()?;
        tile[0] = b' ';
        end.at += 15;
    }
    Some((size, end, skip_gap(text, end)?))
}

/// Steps over a gap after a word, or gives `None` if there is no gap or it
/// reaches the end of `text`.
#[inline(always)]
pub fn skip_gap(text: &[u8], from: Cursor) -> Option<Cursor> {
    let mut cursor = from;
    let mut previous = 0;
    loop {
        let byte = *text.get(cursor.at)?;
        if byte.is_ascii_digit() {
            break;
        }
        match byte {
            b'\n' => cursor.line_breaks += u64::from(previous != b'\r'),
            b'\r' => cursor.line_breaks += 1,
            _ if is_separator(byte.into()) || byte == 0xA0 => {}
            0xC2 if text.get(cursor.at + 1) == Some(&0xA0) => {}
            _ => break,
        }
        previous = byte;
        cursor.at += 1;
    }
    (cursor.at > from.at).then_some(cursor)
}

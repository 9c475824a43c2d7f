//! Finding the bushes of a batch of games and lining them up in cells.
//! Only counts and gaps are checked here; the cells are checked as they are packed.

use crate::simd::Cell;
use crate::table::map::BLOCK;

/// A batch closes once it has this many bushes or games, to stay in the first cache.
pub const BATCH: usize = 512;

/// The judge's limit. Games up to this size are copied without a loop.
const SMALL_GAME: usize = 10;

/// The most bushes whose sum surely fits an `i32`.
const LARGE_GAME: usize = 8192;

const EMPTY_CELL: Cell = *b" ***************";

#[derive(Clone, Copy)]
pub struct Cursor {
    pub at: usize,
    pub line_breaks: u64,
}

/// What to expect between the words of a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// One byte, so that a game's text is already in cells.
    Single,
    Any,
}

pub struct Batch {
    cells: Vec<Cell>,
    /// For each game, how many cells there are up to its end.
    ends: [u32; BATCH],
    games: usize,
}

impl Batch {
    pub fn new() -> Batch {
        Batch {
            cells: vec![[0; 16]; BATCH + SMALL_GAME + BLOCK],
            ends: [0; BATCH],
            games: 0,
        }
    }

    /// The cells, padded to whole blocks, and where each game ends.
    pub fn contents(&mut self) -> (&[Cell], &[u32]) {
        let ends = &self.ends[..self.games];
        let used = ends.last().map_or(0, |&end| end as usize);
        let cells = &mut self.cells[..used.next_multiple_of(BLOCK)];
        cells[used..].fill(EMPTY_CELL);
        (cells, ends)
    }

    pub fn last_game_size(&self) -> Option<u64> {
        match self.ends[..self.games] {
            [] => None,
            [end] => Some(end.into()),
            [.., start, end] => Some((end - start).into()),
        }
    }

    /// Refills the batch with the games at `cursor`, and returns where they end.
    #[inline(always)]
    pub fn gather(&mut self, text: &[u8], mut cursor: Cursor, spacing: Spacing) -> Cursor {
        let (mut games, mut used) = (0, 0);
        while games < BATCH && used <= BATCH - SMALL_GAME {
            let Some((size, end, after)) = any_game(text, cursor, &mut self.cells, used) else {
                break;
            };
            used += size;
            self.ends[games] = used as u32;
            games += 1;
            cursor = after;
            if let (Spacing::Single, Some(gap)) = (spacing, Gap::between(text, end, after)) {
                let cells = &mut self.cells[..BATCH];
                let first = games;
                while games < BATCH && used <= BATCH - SMALL_GAME {
                    let Some((size, bytes)) =
                        small_game(&text[cursor.at..], gap, &mut cells[used..])
                    else {
                        break;
                    };
                    used += size;
                    self.ends[games] = used as u32;
                    games += 1;
                    cursor.at += bytes;
                }
                cursor.line_breaks += (games - first) as u64 * gap.line_breaks;
            }
        }
        self.games = games;
        cursor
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

/// Returns the game's size and its length in bytes. It copies ten cells
/// whatever the size, which no branch could predict; the next game overwrites
/// the surplus.
#[inline(always)]
fn small_game(text: &[u8], gap: Gap, cells: &mut [Cell]) -> Option<(usize, usize)> {
    const BYTES: usize = SMALL_GAME * size_of::<Cell>();
    let window = text.first_chunk::<{ 2 + BYTES + 8 }>()?;
    let is_ten = window.starts_with(b"10");
    let digit = usize::from(window[0]).wrapping_sub(b'0'.into());
    let digits = 1 + usize::from(is_ten);
    if digit > 9 || window[digits].is_ascii_digit() {
        return None;
    }
    let end = std::hint::select_unpredictable(is_ten, 2 + BYTES, 1 + digit * size_of::<Cell>());
    if u64::from_le_bytes(*window[end..].first_chunk()?) & gap.mask != gap.pattern {
        return None;
    }
    cells[..SMALL_GAME]
        .as_flattened_mut()
        .copy_from_slice(&window[digits..digits + BYTES]);
    Some((end / size_of::<Cell>(), end + gap.length))
}

/// Returns the game's size, where it ends, and where the gap after it ends.
#[inline(never)]
fn any_game(
    text: &[u8],
    mut end: Cursor,
    cells: &mut Vec<Cell>,
    used: usize,
) -> Option<(usize, Cursor, Cursor)> {
    let mut size = 0;
    text.get(end.at).filter(|byte| byte.is_ascii_digit())?;
    while let digit @ b'0'..=b'9' = *text.get(end.at)? {
        size = Some(10 * size + usize::from(digit - b'0')).filter(|&size| size <= LARGE_GAME)?;
        end.at += 1;
    }
    if cells.len() < used + size + BLOCK {
        cells.resize(used + size + BLOCK, EMPTY_CELL);
    }
    for cell in &mut cells[used..used + size] {
        end = skip_gap(text, end)?;
        *cell = *text[end.at - 1..].first_chunk()?;
        cell[0] = b' ';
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
            b' ' | b'\t' | b',' | b';' | 0xA0 => {}
            0xC2 if text.get(cursor.at + 1) == Some(&0xA0) => {}
            _ => break,
        }
        previous = byte;
        cursor.at += 1;
    }
    (cursor.at > from.at).then_some(cursor)
}

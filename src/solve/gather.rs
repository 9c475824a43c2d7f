//! Finding the bushes of a batch of games and lining them up in cells.
//! Only counts and gaps are checked here; the cells are checked as they are packed.

use crate::simd::Cell;
use crate::table::map::BLOCK;

/// A batch closes once it has this many bushes or games, to stay in the first cache.
const BATCH: usize = 512;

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
            let small = match spacing {
                Spacing::Single => small_game(text, cursor, &mut self.cells[used..]),
                Spacing::Any => None,
            };
            let game = small.or_else(|| any_game(text, cursor, &mut self.cells, used));
            let Some((size, after)) = game else { break };
            used += size;
            self.ends[games] = used as u32;
            games += 1;
            cursor = after;
        }
        self.games = games;
        cursor
    }
}

/// Copies ten cells whatever the game's size, which no branch could predict.
/// The next game overwrites the surplus.
#[inline(always)]
fn small_game(text: &[u8], cursor: Cursor, cells: &mut [Cell]) -> Option<(usize, Cursor)> {
    const BYTES: usize = SMALL_GAME * size_of::<Cell>();
    let window = text.get(cursor.at..)?.first_chunk::<{ 2 + BYTES }>()?;
    let is_ten = window.starts_with(b"10");
    let digit = usize::from(window[0]).wrapping_sub(b'0'.into());
    let size = std::hint::select_unpredictable(is_ten, 10, digit);
    let digits = 1 + usize::from(is_ten);
    if digit > 9 || window[digits].is_ascii_digit() {
        return None;
    }
    cells[..SMALL_GAME]
        .as_flattened_mut()
        .copy_from_slice(&window[digits..digits + BYTES]);
    let at = cursor.at + digits + size * size_of::<Cell>();
    Some((size, skip_gap(text, Cursor { at, ..cursor })?))
}

#[inline(never)]
fn any_game(
    text: &[u8],
    mut cursor: Cursor,
    cells: &mut Vec<Cell>,
    used: usize,
) -> Option<(usize, Cursor)> {
    let mut size = 0;
    while let digit @ b'0'..=b'9' = *text.get(cursor.at)? {
        size = Some(10 * size + usize::from(digit - b'0')).filter(|&size| size <= LARGE_GAME)?;
        cursor.at += 1;
    }
    if cells.len() < used + size + BLOCK {
        cells.resize(used + size + BLOCK, EMPTY_CELL);
    }
    // With no digits the cursor is on a word, and there is no gap.
    cursor = skip_gap(text, cursor)?;
    for cell in &mut cells[used..used + size] {
        *cell = *text[cursor.at - 1..].first_chunk()?;
        cell[0] = b' ';
        cursor.at += 15;
        cursor = skip_gap(text, cursor)?;
    }
    Some((size, cursor))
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

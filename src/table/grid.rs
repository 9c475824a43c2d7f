//! The table's answers, laid out so that a large input need not hash every bush.
//!
//! A *limb* is what stands on one side of the stem. The 723 limbs take only 71
//! values, and a bush's value depends on its stem and on those of its two limbs alone.
//! So the upper half of a key picks a row, the lower half picks a column, and the cell
//! holds what the table says of one such bush:
//!
//! ```text
//!                    not a limb   71 values of the right limb
//! not a stem, limb      miss        miss   miss  ...
//! nothing at all        miss        0 under the empty limb, else miss
//! blue stem, 71 values  miss        table  table ...
//! red stem, 71 values   miss        table  table ...
//! ```

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::map;
use crate::bush::branch::Branch;
use crate::bush::key::Key;
use crate::bush::player::Player;
use crate::bush::{Bush, subtrees_at};

/// The most keys in a batch. So few valid bushes cannot add up to half of [`MISS`], so a
/// larger total shows that one was invalid.
pub const MOST_KEYS: usize = 2048;

/// The cell for an invalid bush.
const MISS: i32 = 1 << 30;

const HALVES: usize = 1 << 16;

/// The arrays are as long as their indices can reach, so that none needs a check.
/// Little of them is ever touched, and the rest takes no memory.
pub struct Grid {
    /// Where each row starts in `cells`.
    rows: Box<[u16; HALVES]>,
    columns: Box<[u8; HALVES]>,
    cells: Box<[i32; HALVES + 256]>,
}

impl Grid {
    pub fn shared() -> &'static Grid {
        static GRID: OnceLock<Grid> = OnceLock::new();
        GRID.get_or_init(Grid::fill)
    }

    fn fill() -> Grid {
        let mut grid = Grid {
            rows: zeros(),
            columns: zeros(),
            cells: zeros(),
        };
        let right = Branch::STEM
            .children()
            .last()
            .expect("the stem has children");
        // The lower half of a key for each limb, by what the limb is worth on its own.
        let mut limbs = BTreeMap::<_, Vec<u32>>::new();
        for limb in subtrees_at(right) {
            let worth = map::units(limb.subtree(right).key());
            limbs.entry(worth).or_default().push(limb.key().0);
        }
        // Common values first, so that the cells most used share their cache lines.
        let mut ranked = Vec::new();
        for alike in limbs.into_values() {
            let rank = ranked.partition_point(|other: &Vec<u32>| other.len() >= alike.len());
            ranked.insert(rank, alike);
        }
        for (column, alike) in (1..).zip(ranked.iter()) {
            for &limb in alike.iter() {
                grid.columns[limb as usize] = column;
            }
        }

        let width = 1 + ranked.len();
        grid.cells[..width].fill(MISS);
        let mut start = 0;
        let mut add_row = |stem: Bush, alike: &[u32]| {
            start += width;
            let upper = |limb: u32| stem.key().0 | limb << 16;
            for &limb in alike {
                grid.rows[upper(limb) as usize >> 16] = start as u16;
            }
            grid.cells[start] = MISS;
            for (cell, column) in grid.cells[start + 1..].iter_mut().zip(ranked.iter()) {
                *cell = map::units(Key(upper(alike[0]) | column[0])).unwrap_or(MISS);
            }
        };
        // Only the empty limb is worth 0, so its column tells it from all others.
        add_row(Bush::EMPTY, &[0]);
        for owner in [Player::Blue, Player::Red] {
            let stem = Bush::EMPTY.with(Branch::STEM, owner);
            for alike in ranked.iter() {
                add_row(stem, alike);
            }
        }
        grid
    }

    /// As [`Lookup::running_totals`](super::lookup::Lookup::running_totals).
    pub fn running_totals(&self, keys: &[Key], totals: &mut [i32]) -> bool {
        let rows = &*self.rows;
        let columns = &*self.columns;
        let cells = &*self.cells;
        debug_assert!(keys.len() == totals.len() && keys.len() <= MOST_KEYS);
        let mut sum = 0_i64;
        let mut add = |keys: &[Key], totals: &mut [i32]| {
            for (total, &Key(key)) in totals.iter_mut().zip(keys) {
                let row = rows[key as usize >> 16];
                let column = columns[key as usize % HALVES];
                sum += i64::from(cells[usize::from(row) + usize::from(column)]);
                *total = sum as i32;
            }
        };
        // In eights, because the compiler would not unroll the loop.
        let (keys, last_keys) = keys.as_chunks::<8>();
        let (totals, last_totals) = totals.as_chunks_mut::<8>();
        for (keys, totals) in keys.iter().zip(totals) {
            add(keys, totals);
        }
        add(last_keys, last_totals);
        sum < i64::from(MISS / 2)
    }
}

fn zeros<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    let zeros = vec![T::default(); N].into_boxed_slice();
    zeros
        .try_into()
        .unwrap_or_else(|_| unreachable!("the length is N"))
}

//! Valuing a batch of bushes through the table or the grid, whichever is cheaper.

use super::grid::Grid;
use super::map;
use crate::bush::Bush;
use crate::bush::key::Key;

/// Where values come from.
#[derive(Clone, Copy)]
pub enum Lookup {
    /// Costs nothing to start, and a hash for each bush.
    Table,
    /// Costs some 10,000 look-ups to start, once in a process.
    Grid,
}

impl Lookup {
    /// The cheaper for this many bushes.
    pub fn for_bushes(count: usize) -> Lookup {
        if count < 8000 {
            Lookup::Table
        } else {
            Lookup::Grid
        }
    }

    /// Sets each total to the sum, in units, of the bushes up to that one. Returns
    /// `false` if any has a floating branch.
    pub fn running_totals(self, keys: &[Key], totals: &mut [i32]) -> bool {
        match self {
            Lookup::Table => from_table(keys, totals),
            Lookup::Grid => Grid::shared().running_totals(keys, totals),
        }
    }
}

fn from_table(keys: &[Key], totals: &mut [i32]) -> bool {
    const AT_ONCE: usize = 32;
    let mut sum = 0;
    for (keys, totals) in keys.chunks(AT_ONCE).zip(totals.chunks_mut(AT_ONCE)) {
        let mut padded = [Bush::EMPTY.key(); AT_ONCE];
        padded[..keys.len()].copy_from_slice(keys);
        for (total, units) in totals.iter_mut().zip(map::units_of(padded)) {
            let Some(units) = units else { return false };
            sum += units;
            *total = sum;
        }
    }
    true
}

//! Text to keys, on any processor.

use crate::key::{CODES, FOREIGN, Key, SHIFTS};

/// A space, tab, comma or semicolon, then the 15 characters of a bush.
pub type Cell = [u8; 16];

pub fn pack(cells: &[Cell], keys: &mut [Key]) -> bool {
    let mut valid = true;
    for (cell, key) in cells.iter().zip(keys) {
        let bits = (1..16).fold(0, |bits, branch| {
            bits | CODES[usize::from(cell[branch])] << SHIFTS[branch]
        });
        valid &= (bits < FOREIGN) & matches!(cell[0], b' ' | b'\t' | b',' | b';');
        *key = Key(bits as u32);
    }
    valid
}

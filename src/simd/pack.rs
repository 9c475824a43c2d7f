//! Text to keys, on any processor.

use crate::key::{Key, SHIFTS, code};

/// A space, tab, comma or semicolon, then the 15 characters of a bush.
pub type Cell = [u8; 16];

/// Lies above the 32 bits of a key, however far it is shifted.
const FOREIGN: u64 = 1 << 32;

static CODES: [u64; 256] = {
    let mut codes = [FOREIGN; 256];
    let mut byte = 0;
    while byte < codes.len() {
        if let Some(code) = code(byte as u8) {
            codes[byte] = code as u64;
        }
        byte += 1;
    }
    codes
};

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

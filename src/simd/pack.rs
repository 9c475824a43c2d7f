//! Text to keys, on any processor.

use crate::bush::alphabet::{CODES, FOREIGN};
use crate::bush::key::{Key, SHIFTS};
use crate::text::character::SEPARATORS;

/// A separator, then the 15 characters of a bush.
pub type Tile = [u8; 16];

/// Tiles are packed this many at a time.
pub const BLOCK: usize = 8;

pub fn pack(tiles: &[Tile], keys: &mut [Key]) -> bool {
    let mut valid = true;
    for (tile, key) in tiles.iter().zip(keys) {
        let bits = (1..16).fold(0, |bits, branch| {
            bits | CODES[usize::from(tile[branch])] << SHIFTS[branch]
        });
        valid &= (bits < FOREIGN) & SEPARATORS.contains(&tile[0]);
        *key = Key(bits as u32);
    }
    valid
}

//! Our reader for the map that `phf_codegen` 0.13 emits.
//!
//! Part of a key's hash picks a pair of displacements, and those turn the rest of it
//! into a slot. Entries keep their keys, so an invalid bush misses.

use super::hash::siphash;
use crate::bush::key::Key;

/// The fields of `phf::Map`, so that the emitted literal needs no `phf`.
pub struct Map {
    pub key: u64,
    pub disps: &'static [(u32, u32)],
    pub entries: &'static [(u32, i32)],
}

pub static TABLE: Map = include!(concat!(env!("OUT_DIR"), "/table.rs"));

impl Map {
    #[inline]
    const fn slot(&self, (low, high): (u64, u64)) -> usize {
        let (scale, offset) = self.disps[(low >> 32) as usize % self.disps.len()];
        let slot = (low as u32)
            .wrapping_mul(scale)
            .wrapping_add(high as u32)
            .wrapping_add(offset);
        slot as usize % self.entries.len()
    }

    /// Whether keys lie where we look for them. Under another hash hardly any would,
    /// so a sample will do, which keeps the compiler quick.
    pub const fn is_readable(&self) -> bool {
        let mut slot = 0;
        while slot < self.entries.len() {
            let (key, _) = self.entries[slot];
            if self.slot(siphash(self.key, Key(key))) != slot {
                return false;
            }
            slot += 101;
        }
        true
    }
}

/// The value of a bush in units, or `None` if it has a floating branch.
pub fn units(key: Key) -> Option<i32> {
    const {
        assert!(
            TABLE.is_readable(),
            "phf_shared has changed its hash, so hackenbush cannot read its table; run `cargo \
             update phf_shared@0.13 --precise 0.13.1`"
        );
    }
    let [units] = units_of([key]);
    units
}

/// [`units`] for several bushes. Each step is done for all before the next, so that their
/// cache misses overlap.
#[inline]
pub fn units_of<const N: usize>(keys: [Key; N]) -> [Option<i32>; N] {
    let folded = keys.map(Key::fold);
    let hashes = folded.map(|key| siphash(TABLE.key, key));
    let slots = hashes.map(|hash| TABLE.slot(hash));
    std::array::from_fn(|index| {
        let (found, units) = TABLE.entries[slots[index]];
        // A red stem means that the fold swapped the colours.
        (found == folded[index].0).then_some(units * (keys[index].red_stem_mask() | 1))
    })
}

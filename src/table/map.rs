//! Our reader for the map that `phf_codegen` 0.14 emits with `ptrhash`.
//!
//! A key's hash picks a bucket; the bucket's pilot byte, mixed with the rest of
//! the hash, picks a slot. The last hundredth of the slots is remapped into
//! gaps among the entries. Entries keep their keys, so an invalid bush misses.

use crate::bush::key::Key;
use crate::simd::choice::Simd;
use crate::simd::siphash::{Hash, siphash};

/// The fields of `phf::Map`, so that the emitted literal needs no `phf`.
pub struct Map {
    key: u64,
    pub pilots: &'static [u8],
    pub remap: &'static [u32],
    pub entries: &'static [(u32, i32)],
}

pub static TABLE: Map = include!(concat!(env!("OUT_DIR"), "/table.rs"));

/// What each pilot does to a hash.
static PILOT_MIXES: [u32; 256] = {
    let mut mixes = [0; 256];
    let mut pilot = 0;
    while pilot < mixes.len() {
        let product = (TABLE.key ^ pilot as u64).wrapping_mul(0x517c_c1b7_2722_0a95);
        mixes[pilot] = (product >> 32) as u32 ^ product as u32;
        pilot += 1;
    }
    mixes
};

/// The length of a batch is a multiple of this, so no loop has a scalar tail.
pub const BLOCK: usize = 8;

/// The value of a bush in units, or `None` if it has a floating branch.
pub fn units(key: Key) -> Option<i32> {
    let folded = key.fold();
    let (found, units) = entry(slot(&siphash(TABLE.key, folded)));
    (found == folded.0).then_some(signed(units, key))
}

/// Working space for looking up many bushes at once.
#[derive(Default)]
pub struct BatchReader {
    folded: Vec<Key>,
    hashes: Vec<[Hash; 4]>,
    slots: Vec<[u32; 4]>,
    entries: Vec<[(u32, i32); 4]>,
}

impl BatchReader {
    /// [`units`] for each key. Returns `false` if any bush has a floating branch.
    pub fn read(&mut self, simd: Simd, keys: &[Key], units: &mut [i32]) -> bool {
        debug_assert!(keys.len() == units.len() && keys.len().is_multiple_of(BLOCK));
        let steps = keys.len() / 4 + 2 * LAG;
        self.folded.resize(4 * steps, Key::default());
        self.hashes.resize(steps + LAG, [[0; 2]; 4]);
        self.slots.resize(steps + LAG, [0; 4]);
        self.entries.resize(steps, [(0, 0); 4]);
        simd.dispatch(
            #[inline(always)]
            |simd| {
                for (folded, key) in self.folded.iter_mut().zip(keys) {
                    *folded = key.fold();
                }
                pipeline(
                    simd,
                    self.folded.as_chunks().0,
                    &mut self.hashes,
                    &mut self.slots,
                    &mut self.entries,
                );
                let entries = self.entries[2 * LAG..].as_flattened();
                let mut misses = 0;
                for ((units, &key), (entry, folded)) in units
                    .iter_mut()
                    .zip(keys)
                    .zip(entries.iter().zip(&self.folded))
                {
                    misses |= entry.0 ^ folded.0;
                    *units = signed(entry.1, key);
                }
                misses == 0
            },
        )
    }
}

/// How many steps each stage of the pipeline trails the one before.
const LAG: usize = 3;

/// Hashing keeps the vector units busy and fetching the scalar ones, so one
/// loop does both, on different keys. The entries of `folded[i]` land in
/// `entries[i + 2 * LAG]`; the first and last steps work on leftovers.
#[inline(always)]
fn pipeline(
    simd: Simd,
    folded: &[[Key; 4]],
    hashes: &mut [[Hash; 4]],
    slots: &mut [[u32; 4]],
    entries: &mut [[(u32, i32); 4]],
) {
    let steps = folded.len();
    let (hashes, slots) = (&mut hashes[..steps + LAG], &mut slots[..steps + LAG]);
    let entries = &mut entries[..steps];
    for step in 0..steps {
        hashes[step + LAG] = simd.siphash_four(TABLE.key, &folded[step]);
        for lane in 0..4 {
            slots[step + LAG][lane] = slot(&hashes[step][lane]);
            entries[step][lane] = entry(slots[step][lane]);
        }
    }
}

#[inline(always)]
fn slot(hash: &Hash) -> u32 {
    let scale = |fraction: u32, limit: usize| ((u64::from(fraction) * limit as u64) >> 32) as u32;
    let pilot = TABLE.pilots[scale(hash[0], TABLE.pilots.len()) as usize];
    let mixed = hash[1] ^ PILOT_MIXES[usize::from(pilot)];
    scale(mixed, TABLE.entries.len() + TABLE.remap.len())
}

#[inline(always)]
fn entry(slot: u32) -> (u32, i32) {
    let (entries, slot) = (TABLE.entries, slot as usize);
    match entries.get(slot) {
        Some(&entry) => entry,
        None => {
            std::hint::cold_path();
            entries[TABLE.remap[slot - entries.len()] as usize]
        }
    }
}

/// Undoes the colour swap of the fold.
#[inline(always)]
fn signed(units: i32, unfolded: Key) -> i32 {
    (units ^ unfolded.red_stem_mask()) - unfolded.red_stem_mask()
}

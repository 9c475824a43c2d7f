//! Our reader for the map that `phf_codegen` 0.14 emits with `ptrhash`.
//!
//! A key's hash picks a bucket; the bucket's pilot byte, mixed with the rest of
//! the hash, picks a slot. The last hundredth of the slots is remapped into
//! gaps among the entries. Entries keep their keys, so an invalid bush misses.

use crate::key::Key;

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

/// Batches are made of whole blocks, so that no loop needs a scalar tail.
pub const BLOCK: usize = 32;

/// The value of a bush in units, or `None` if it has a floating branch.
pub fn units(key: Key) -> Option<i32> {
    let folded = key.fold();
    let (found, units) = fetch(hash(folded));
    (found == folded.0).then_some(signed(units, key))
}

/// [`units`] for a batch. Returns `false` if any bush has a floating branch.
///
/// Each step has a loop of its own, so that all but the fetch vectorise.
#[inline(always)]
pub fn batch_units(keys: &[[Key; BLOCK]], units: &mut [[i32; BLOCK]]) -> bool {
    let mut misses = 0;
    for (keys, units) in keys.iter().zip(units) {
        let mut folded = [Key(0); BLOCK];
        let mut hashes = [0; BLOCK];
        for lane in 0..BLOCK {
            folded[lane] = keys[lane].fold();
        }
        for lane in 0..BLOCK {
            hashes[lane] = hash(folded[lane]);
        }
        let mut entries = [(0, 0); BLOCK];
        for lane in 0..BLOCK {
            entries[lane] = fetch(hashes[lane]);
        }
        for lane in 0..BLOCK {
            misses |= entries[lane].0 ^ folded[lane].0;
            units[lane] = signed(entries[lane].1, keys[lane]);
        }
    }
    misses == 0
}

/// Undoes the colour swap of the fold.
#[inline(always)]
fn signed(units: i32, unfolded: Key) -> i32 {
    (units ^ unfolded.red_stem_mask()) - unfolded.red_stem_mask()
}

#[inline(always)]
fn fetch(hash: u64) -> (u32, i32) {
    let scale = |fraction: u32, limit: usize| ((u64::from(fraction) * limit as u64) >> 32) as usize;
    let (entries, remap) = (TABLE.entries, TABLE.remap);
    let pilot = TABLE.pilots[scale(hash as u32, TABLE.pilots.len())];
    let mixed = (hash >> 32) as u32 ^ PILOT_MIXES[usize::from(pilot)];
    let slot = scale(mixed, entries.len() + remap.len());
    match entries.get(slot) {
        Some(&entry) => entry,
        None => entries[remap[slot - entries.len()] as usize],
    }
}

/// SipHash-1-3 of the key's four bytes, keyed with 0 and the table's seed.
#[inline(always)]
fn hash(key: Key) -> u64 {
    let message = 4 << 56 | u64::from(key.0);
    let [v0, v1, v2, v3] = sip_round([
        u64::from_be_bytes(*b"somepseu"),
        u64::from_be_bytes(*b"dorandom") ^ TABLE.key,
        u64::from_be_bytes(*b"lygenera"),
        u64::from_be_bytes(*b"tedbytes") ^ TABLE.key ^ message,
    ]);
    let [v0, v1, v2, v3] = sip_round(sip_round(sip_round([v0 ^ message, v1, v2 ^ 0xff, v3])));
    v0 ^ v1 ^ v2 ^ v3
}

#[inline(always)]
fn sip_round([v0, v1, v2, v3]: [u64; 4]) -> [u64; 4] {
    let (v0, v2) = (v0.wrapping_add(v1), v2.wrapping_add(v3));
    let (v1, v3) = (v1.rotate_left(13) ^ v0, v3.rotate_left(16) ^ v2);
    let (v0, v2) = (v0.rotate_left(32).wrapping_add(v3), v2.wrapping_add(v1));
    let (v1, v3) = (v1.rotate_left(17) ^ v2, v3.rotate_left(21) ^ v0);
    [v0, v1, v2.rotate_left(32), v3]
}

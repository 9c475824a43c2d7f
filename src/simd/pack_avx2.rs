//! Text to keys with AVX2, eight bushes at a time.
//!
//! Bytes are classified by two 16-entry tables, one for each nibble. A byte has the flags
//! that both its nibbles allow. For a letter, the lowest two flags are its bits of the key.

use std::arch::x86_64::*;

use super::pack::Tile;
use crate::bush::alphabet::LETTERS;
use crate::bush::key::{FIELD, Key, MISSING, SHIFTS};
use crate::text::character::SEPARATORS;

/// The flags that the low and the high nibble of a byte allow.
struct NibbleTables {
    low: Tile,
    high: Tile,
    /// The flags that are taken.
    used: u8,
}

impl NibbleTables {
    const fn allow(&mut self, byte: u8, flags: u8) {
        self.low[byte as usize % 16] |= flags;
        self.high[byte as usize / 16] |= flags;
        self.used |= flags;
    }

    /// Adds `byte` to the group that has the flags `group`, and returns the group's flags. Two
    /// bytes may share a flag only if their high nibbles are equal; otherwise the high nibble
    /// of one with the low nibble of the other would be accepted too.
    const fn allow_among(&mut self, byte: u8, group: u8) -> u8 {
        let flag = match self.high[byte as usize / 16] & group {
            0 => 1 << self.used.trailing_ones(),
            shared => shared,
        };
        self.allow(byte, flag);
        group | flag
    }
}

/// The tables, and for each byte of a tile the flags of which it must have one.
const TABLES: (NibbleTables, Tile) = {
    let mut nibbles = NibbleTables {
        low: [0; 16],
        high: [0; 16],
        used: FIELD as u8,
    };
    let mut missing = 0;
    let mut separator = 0;
    let mut index = 0;
    while index < LETTERS.len() {
        match LETTERS[index] {
            (byte, MISSING) => missing = nibbles.allow_among(byte, missing),
            (byte, code) => nibbles.allow(byte, code as u8),
        }
        index += 1;
    }
    index = 0;
    while index < SEPARATORS.len() {
        separator = nibbles.allow_among(SEPARATORS[index], separator);
        index += 1;
    }
    let mut allowed = [FIELD as u8 | missing; 16];
    allowed[0] = separator;
    (nibbles, allowed)
};

const NIBBLES: NibbleTables = TABLES.0;
const ALLOWED: Tile = TABLES.1;

/// The byte of the tile that each field of the key comes from.
const SOURCES: Tile = {
    let mut sources = [0; 16];
    let mut branch = 0;
    while branch < 16 {
        sources[SHIFTS[branch] as usize / 2] = branch as u8;
        branch += 1;
    }
    sources
};

#[target_feature(enable = "avx2")]
pub fn pack(tiles: &[Tile], keys: &mut [Key]) -> bool {
    let twice = |tile: Tile| load(&[tile, tile]);
    let mut least_match = _mm256_set1_epi8(-1);
    // Two tiles in; out come their keys, with each byte in a 32-bit lane.
    let mut key_bytes = |pair: &[Tile; 2]| {
        let text = load(pair);
        let high = _mm256_and_si256(_mm256_srli_epi16::<4>(text), _mm256_set1_epi8(15));
        let flags = _mm256_and_si256(
            _mm256_shuffle_epi8(twice(NIBBLES.low), text),
            _mm256_shuffle_epi8(twice(NIBBLES.high), high),
        );
        least_match = _mm256_min_epu8(least_match, _mm256_and_si256(flags, twice(ALLOWED)));
        let codes = _mm256_and_si256(flags, _mm256_set1_epi8(FIELD as i8));
        let fields = _mm256_shuffle_epi8(codes, twice(SOURCES));
        let nibbles = _mm256_maddubs_epi16(fields, _mm256_set1_epi16(0x0401));
        _mm256_madd_epi16(nibbles, _mm256_set1_epi32(0x0010_0001))
    };
    let groups = tiles.as_chunks::<2>().0.as_chunks::<4>().0;
    for ([a, b, c, d], keys) in groups.iter().zip(keys.as_chunks_mut::<8>().0) {
        let packed = _mm256_packus_epi16(
            _mm256_packus_epi32(key_bytes(a), key_bytes(b)),
            _mm256_packus_epi32(key_bytes(c), key_bytes(d)),
        );
        // Packing left the even tiles in the low half and the odd in the high.
        let order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        *keys = lanes(_mm256_permutevar8x32_epi32(packed, order)).map(|lane| Key(lane as u32));
    }
    _mm256_movemask_epi8(_mm256_cmpeq_epi8(least_match, _mm256_setzero_si256())) == 0
}

/// Compiles to one load, without a raw pointer.
#[inline]
#[target_feature(enable = "avx2")]
fn load(pair: &[Tile; 2]) -> __m256i {
    let word = |index: usize| i64::from_le_bytes(pair.as_flattened().as_chunks().0[index]);
    _mm256_setr_epi64x(word(0), word(1), word(2), word(3))
}

/// Compiles to one store, without a raw pointer.
#[inline]
#[target_feature(enable = "avx2")]
fn lanes(vector: __m256i) -> [i32; 8] {
    [
        _mm256_extract_epi32::<0>(vector),
        _mm256_extract_epi32::<1>(vector),
        _mm256_extract_epi32::<2>(vector),
        _mm256_extract_epi32::<3>(vector),
        _mm256_extract_epi32::<4>(vector),
        _mm256_extract_epi32::<5>(vector),
        _mm256_extract_epi32::<6>(vector),
        _mm256_extract_epi32::<7>(vector),
    ]
}

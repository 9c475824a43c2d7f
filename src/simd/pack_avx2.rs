//! Text to keys with AVX2, eight bushes at a time.
//!
//! Each half of a byte selects a set of flags, and the byte has the flags that
//! both halves allow. For a letter those are its two bits of the key.

use std::arch::x86_64::*;

use super::Cell;
use crate::key::{self, Key, SHIFTS};

const BLUE: u8 = key::BLUE as u8;
const RED: u8 = key::RED as u8;
const STAR_OR_DOT: u8 = 1 << 2;
const SPACE_OR_COMMA: u8 = 1 << 3;
const TAB: u8 = 1 << 4;
const SEMICOLON: u8 = 1 << 5;

/// The flags that the low and the high half of a byte allow.
const HALVES: (Cell, Cell) = {
    let members = [
        (*b"Bb", BLUE),
        (*b"Rr", RED),
        (*b"*.", STAR_OR_DOT),
        (*b" ,", SPACE_OR_COMMA),
        (*b"\t\t", TAB),
        (*b";;", SEMICOLON),
    ];
    let (mut low, mut high) = ([0; 16], [0; 16]);
    let mut index = 0;
    while index < 2 * members.len() {
        let (bytes, flags) = members[index / 2];
        let byte = bytes[index % 2] as usize;
        low[byte % 16] |= flags;
        high[byte / 16] |= flags;
        index += 1;
    }
    (low, high)
};

/// Each byte of a cell must have one of these flags.
const ALLOWED: Cell = {
    let mut allowed = [RED | STAR_OR_DOT; 16];
    allowed[0] = SPACE_OR_COMMA | TAB | SEMICOLON;
    allowed
};

/// The byte of the cell that each field of the key comes from.
const SOURCES: Cell = {
    let mut sources = [0; 16];
    let mut branch = 0;
    while branch < 16 {
        sources[SHIFTS[branch] as usize / 2] = branch as u8;
        branch += 1;
    }
    sources
};

#[target_feature(enable = "avx2")]
pub fn pack(cells: &[Cell], keys: &mut [Key]) -> bool {
    let twice = |cell: Cell| load(&[cell, cell]);
    let mut least_match = _mm256_set1_epi8(-1);
    // Two cells in; out come their keys, with each byte in a 32-bit lane.
    let mut key_bytes = |pair: &[Cell; 2]| {
        let text = load(pair);
        let high = _mm256_and_si256(_mm256_srli_epi16::<4>(text), _mm256_set1_epi8(15));
        let flags = _mm256_and_si256(
            _mm256_shuffle_epi8(twice(HALVES.0), text),
            _mm256_shuffle_epi8(twice(HALVES.1), high),
        );
        least_match = _mm256_min_epu8(least_match, _mm256_and_si256(flags, twice(ALLOWED)));
        let codes = _mm256_and_si256(flags, _mm256_set1_epi8(RED as i8));
        let fields = _mm256_shuffle_epi8(codes, twice(SOURCES));
        let nibbles = _mm256_maddubs_epi16(fields, _mm256_set1_epi16(0x0401));
        _mm256_madd_epi16(nibbles, _mm256_set1_epi32(0x0010_0001))
    };
    let groups = cells.as_chunks::<2>().0.as_chunks::<4>().0;
    for ([a, b, c, d], keys) in groups.iter().zip(keys.as_chunks_mut::<8>().0) {
        let packed = _mm256_packus_epi16(
            _mm256_packus_epi32(key_bytes(a), key_bytes(b)),
            _mm256_packus_epi32(key_bytes(c), key_bytes(d)),
        );
        // Packing left the even cells in the low half and the odd in the high.
        let order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        *keys = lanes(_mm256_permutevar8x32_epi32(packed, order)).map(|lane| Key(lane as u32));
    }
    _mm256_movemask_epi8(_mm256_cmpeq_epi8(least_match, _mm256_setzero_si256())) == 0
}

/// Compiles to one load, without a raw pointer.
#[inline]
#[target_feature(enable = "avx2")]
fn load(pair: &[Cell; 2]) -> __m256i {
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

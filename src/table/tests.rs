use phf::Map;

use super::grid::MOST_KEYS;
use super::lookup::Lookup;
use super::map::{self, TABLE};
use crate::bush::Bush;
use crate::bush::class::Class;
use crate::bush::key::Key;
use crate::simd::choice::Simd;
use crate::simd::pack::BLOCK;
use crate::support::oracle;

static STOCK: Map<u32, i32> = include!(concat!(env!("OUT_DIR"), "/table.rs"));

const PATHS: [fn() -> Simd; 2] = [Simd::detect, || Simd::PORTABLE];

#[test]
fn our_reader_agrees_with_phf_on_every_key() {
    assert_eq!(STOCK.len(), 16_837);
    for key in STOCK.keys() {
        assert_eq!(map::units(Key(*key)), Some(STOCK[key]));
    }
}

#[test]
fn a_table_made_with_another_hash_is_found_unreadable() {
    let rehashed = map::Map {
        key: TABLE.key + 1,
        ..TABLE
    };
    assert!(TABLE.is_readable() && !rehashed.is_readable());
}

#[test]
fn the_grid_and_the_table_value_or_miss_every_string_on_both_paths() {
    let mut texts = (0..oracle::STRINGS).map(oracle::nth_string).cycle();
    for _ in 0..oracle::STRINGS.div_ceil(BLOCK) {
        let block: [oracle::Text; BLOCK] = std::array::from_fn(|_| texts.next().unwrap());
        let mut tiles = [[b' '; 16]; BLOCK];
        for (tile, text) in tiles.iter_mut().zip(&block) {
            tile[1..].copy_from_slice(text);
        }
        for simd in PATHS {
            let mut keys = [Key(0); BLOCK];
            assert!(simd().pack(&tiles, &mut keys));
            for (key, text) in keys.into_iter().zip(&block) {
                let is_valid = oracle::floating(text).is_none();
                let expected = is_valid.then(|| (oracle::value(text) / (oracle::ONE >> 14)) as i32);
                let mut total = [0];
                let cell = Lookup::Grid
                    .running_totals(&[key], &mut total)
                    .then_some(total[0]);
                assert_eq!(
                    [cell, map::units(key)],
                    [expected; 2],
                    "{}",
                    oracle::string(text)
                );
            }
        }
    }
}

#[test]
fn no_batch_hides_a_miss_or_passes_for_one() {
    let key = |text: &str| text.repeat(15).parse::<Bush>().unwrap().key();
    let mut totals = [0; MOST_KEYS];
    for misses in [0, 1, 4, MOST_KEYS] {
        for (colour, sign) in [("B", 1), ("R", -1)] {
            let mut keys = [key(colour); MOST_KEYS];
            keys[..misses].fill(Key(1));
            for valuer in [Lookup::Table, Lookup::Grid] {
                let sum = valuer
                    .running_totals(&keys, &mut totals)
                    .then_some(totals[MOST_KEYS - 1]);
                assert_eq!(
                    sum,
                    (misses == 0).then_some(sign * 15 * 16_384 * MOST_KEYS as i32)
                );
            }
        }
    }
}

#[test]
fn packing_accepts_exactly_the_right_bytes_in_every_place() {
    for (simd, place) in PATHS
        .into_iter()
        .flat_map(|simd| (0..8 * 16).map(move |place| (simd(), place)))
    {
        let allowed: &[u8] = if place % 16 == 0 {
            b" \t\x0B\x0C,;"
        } else {
            b"RBrb*."
        };
        for byte in 0..=u8::MAX {
            let mut tiles = [*b" RB*rb.RB*rb.RB*"; 8];
            tiles.as_flattened_mut()[place] = byte;
            assert_eq!(
                simd.pack(&tiles, &mut [Key(0); 8]),
                allowed.contains(&byte),
                "{byte:#x} at {place}"
            );
        }
    }
}

#[test]
fn the_table_stays_small() {
    assert!(Class::table_bytes() < 162_000, "{}", Class::table_bytes());
}

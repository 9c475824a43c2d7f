use phf::Map;

use super::map::{self, BLOCK, BatchReader};
use crate::bush::class::Class;
use crate::bush::key::{Key, SHIFTS};
use crate::bush::shape::Bush;
use crate::simd::choice::Simd;
use crate::support::oracle;

static STOCK: Map<u32, i32> = include!(concat!(env!("OUT_DIR"), "/table.rs"));

const PATHS: [fn() -> Simd; 2] = [Simd::detect, || Simd::PORTABLE];

#[test]
fn our_readers_agree_with_phf_on_every_key() {
    let (mut keys, mut expected): (Vec<Key>, Vec<i32>) =
        STOCK.keys().map(|key| (Key(*key), STOCK[key])).unzip();
    assert_eq!(keys.len(), 16_837);
    for (&key, &units) in keys.iter().zip(&expected) {
        assert_eq!(map::units(key), Some(units));
    }
    keys.resize(keys.len().next_multiple_of(BLOCK), Key(0));
    expected.resize(keys.len(), 0);
    for simd in PATHS {
        let mut units = vec![1; keys.len()];
        assert!(BatchReader::default().read(simd(), &keys, &mut units));
        assert_eq!(units, expected);
    }
}

#[test]
fn both_batch_paths_value_every_bush_as_the_oracle_does() {
    let bushes: Vec<Bush> = Bush::all().chain([Bush::EMPTY; 6]).collect();
    let tile = |bush: &Bush| format!(" {bush}").into_bytes().try_into().unwrap();
    let tiles: Vec<[u8; 16]> = bushes.iter().map(tile).collect();
    for simd in PATHS {
        let (mut keys, mut units) = (vec![Key(0); tiles.len()], vec![0; tiles.len()]);
        assert!(simd().pack(&tiles, &mut keys));
        assert!(BatchReader::default().read(simd(), &keys, &mut units));
        for (bush, units) in bushes.iter().zip(units) {
            assert_eq!(
                i64::from(units) * (oracle::ONE >> 14),
                oracle::value(&bush.letters()),
                "{bush}"
            );
        }
    }
}

#[test]
fn every_string_with_a_floating_branch_misses() {
    let (mut reader, mut units) = (BatchReader::default(), [0; BLOCK]);
    for (index, text) in (0..oracle::STRINGS).map(oracle::nth_string).enumerate() {
        let field = |branch: usize| {
            crate::bush::alphabet::code(text[branch - 1]).unwrap() << SHIFTS[branch]
        };
        let (key, is_valid) = (
            Key((1..16).map(field).sum()),
            oracle::floating(&text).is_none(),
        );
        assert_eq!(
            map::units(key).is_some(),
            is_valid,
            "{}",
            oracle::string(&text)
        );
        if index % 101 == 0 {
            let mut keys = [Key(0); BLOCK];
            keys[index % BLOCK] = key;
            assert_eq!(
                reader.read(PATHS[index / BLOCK % 2](), &keys, &mut units),
                is_valid
            );
        }
    }
}

#[test]
fn packing_accepts_exactly_the_right_bytes_in_every_place() {
    for (simd, place) in PATHS
        .into_iter()
        .flat_map(|simd| (0..8 * 16).map(move |place| (simd(), place)))
    {
        let allowed: &[u8] = if place % 16 == 0 { b" \t,;" } else { b"RBrb*." };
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
    assert!(Class::table_bytes() < 142_000, "{}", Class::table_bytes());
}

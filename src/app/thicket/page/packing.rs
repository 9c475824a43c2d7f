//! The table of pieces as short text, which `readTable` in `page.js` reads.
//!
//! Each edge has a random key, and a piece's key is the sum of its edges' keys, as in Zobrist
//! hashing. The keys are drawn again until no two pieces share one. The script only asks for
//! pieces that are in the table, so a look-up is never wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::pieces::EdgeSet;
use crate::random::Random;
use crate::thicket::dyadic::Dyadic;

/// With the most pieces, five draws in six have no collision.
const KEY_BITS: u32 = 38;

/// Digits in base 32, the lowest first. The last digit of a number comes from the first half of
/// these, and the others from the second.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub struct PackedTable {
    pub edge_keys: Vec<u64>,
    /// The different values, the commonest first, with spaces between.
    pub values: String,
    /// Two numbers for each piece, in order of key: how far its key is above the one before,
    /// and the index of its value.
    pub entries: String,
}

impl PackedTable {
    pub fn new<const N: usize>(edges: usize, pieces: &[(EdgeSet<N>, Dyadic)]) -> PackedTable {
        let mut counts = BTreeMap::<&Dyadic, u64>::new();
        for (_, value) in pieces.iter() {
            *counts.entry(value).or_default() += 1;
        }
        let mut values = Vec::from_iter(counts.keys().copied());
        values.sort_by_key(|value| Reverse(counts[value]));
        let indices = BTreeMap::from_iter(values.iter().copied().zip(0..));

        let mut random = Random::new(0);
        let (edge_keys, keyed) = loop {
            // In two halves, since a `usize` may have only 32 bits.
            let mut half = || random.below(1 << (KEY_BITS / 2)) as u64;
            let keys = Vec::from_iter((0..edges).map(|_| half() << (KEY_BITS / 2) | half()));
            let key = |piece: &EdgeSet<N>| {
                piece.iter().map(|edge| keys[edge]).sum::<u64>() % (1 << KEY_BITS)
            };
            let keyed = BTreeMap::from_iter(
                pieces
                    .iter()
                    .map(|(piece, value)| (key(piece), indices[value])),
            );
            if keyed.len() == pieces.len() {
                break (keys, keyed);
            }
        };
        let mut entries = String::new();
        let mut previous = 0;
        for (key, index) in keyed {
            push_number(&mut entries, key - previous);
            push_number(&mut entries, index);
            previous = key;
        }
        PackedTable {
            edge_keys,
            values: Vec::from_iter(values.into_iter().map(Dyadic::to_string)).join(" "),
            entries,
        }
    }
}

fn push_number(text: &mut String, mut number: u64) {
    while number >= 32 {
        text.push(DIGITS[32 + (number % 32) as usize].into());
        number /= 32;
    }
    text.push(DIGITS[number as usize].into());
}

//! The table of pieces as short text, which `script/table.js` reads.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::thicket::deadline::{Deadline, Late};
use crate::thicket::tabulation::keys::Keys;
use crate::thicket::tabulation::pieces::Pieces;
use crate::thicket::tabulation::table;

/// Digits in base 32, the lowest first. The last digit of a number comes from the first half of
/// these, and the others from the second.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

pub struct PackedTable {
    /// A piece's key is the sum of the keys of its edges; see `tabulation/keys.rs`.
    pub edge_keys: Vec<u64>,
    /// The different values, the commonest first, with spaces between.
    pub values: String,
    /// Two numbers for each piece, in order of key: how far its key is above the one before,
    /// and the index of its value.
    pub entries: String,
}

impl PackedTable {
    pub fn new(pieces: &Pieces, deadline: Deadline) -> Result<PackedTable, Late> {
        let keys = Keys::new(pieces);
        let numbers = table::values(pieces, &keys, deadline)?;
        let mut counts = BTreeMap::<_, u64>::new();
        for value in numbers.iter() {
            *counts.entry(value).or_default() += 1;
        }
        let mut commonest = Vec::from_iter(counts);
        commonest.sort_by_key(|&(_, count)| Reverse(count));
        let mut indices = BTreeMap::new();
        let mut values = Vec::new();
        for (index, (value, _)) in (0..).zip(commonest) {
            deadline.check()?;
            indices.insert(value, index);
            values.push(value.to_dyadic().to_string());
        }

        let mut entries = String::new();
        let mut previous = 0;
        for (key, index) in BTreeMap::from_iter(keys.indices) {
            deadline.check()?;
            push_number(&mut entries, key - previous);
            push_number(&mut entries, indices[&numbers.get(index as usize)]);
            previous = key;
        }
        Ok(PackedTable {
            edge_keys: keys.of_edges,
            values: values.join(" "),
            entries,
        })
    }
}

fn push_number(text: &mut String, mut number: u64) {
    while number >= 32 {
        text.push(DIGITS[32 + (number % 32) as usize].into());
        number /= 32;
    }
    text.push(DIGITS[number as usize].into());
}

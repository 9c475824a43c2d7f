//! The value of every piece, as text that `script/table.js` reads.

use std::collections::BTreeMap;

use crate::thicket::deadline::{Deadline, Late};
use crate::thicket::tabulation::keys::Keys;
use crate::thicket::tabulation::layers;
use crate::thicket::tabulation::pieces::Pieces;

pub struct PackedValues {
    /// A piece's key is the sum of the keys of its edges; see `tabulation/keys.rs`.
    pub edge_keys: Vec<u64>,
    /// For each value: that value and then the key of each piece that has it, in hexadecimal, with
    /// spaces between.
    pub entries: Vec<String>,
}

impl PackedValues {
    pub fn new(pieces: &Pieces, deadline: Deadline) -> Result<PackedValues, Late> {
        let keys = Keys::new(pieces);
        let values = layers::values(pieces, &keys, &[], deadline)?;
        let mut entries = BTreeMap::new();
        for (key, index) in BTreeMap::from_iter(keys.indices) {
            deadline.check()?;
            let value = values.get(index as usize);
            *entries
                .entry(value)
                .or_insert_with(|| value.to_dyadic().to_string()) += &format!(" {key:x}");
        }
        Ok(PackedValues {
            edge_keys: keys.of_edges,
            entries: entries.into_values().collect(),
        })
    }
}

//! The questions that the table answers for users of the library.

use super::map::{self, TABLE};
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::bush::class::Class;
use crate::bush::key::Key;
use crate::bush::value::Value;

impl Bush {
    /// The value of the bush: one look-up in the table.
    pub fn value(self) -> Value {
        Value::from_units(map::units(self.key()).expect("the table holds every valid bush"))
    }
}

impl Class {
    /// All 16,836 classes, in the order of `data/bushes.tsv`.
    pub fn all() -> Vec<Class> {
        let class = |&(key, units): &(u32, i32)| {
            let representative = Bush::from_key(Key(key));
            Class {
                value: Value::from_units(units),
                representative,
                members: members(representative),
            }
        };
        let entries = TABLE
            .entries
            .iter()
            .filter(|&&(key, _)| Key(key) != Bush::EMPTY.key());
        let mut classes = Vec::from_iter(entries.map(class));
        classes.sort_unstable();
        classes
    }

    /// The size in bytes of the compiled table that holds the classes.
    pub fn table_bytes() -> usize {
        size_of_val(TABLE.disps) + size_of_val(TABLE.entries)
    }
}

/// Swapping the colours doubles the size of a class, and so does swapping any pair of siblings
/// that differ.
fn members(representative: Bush) -> u32 {
    let is_lopsided = |branch: &Branch| {
        let mut sides = branch.children().map(|child| representative.subtree(child));
        sides.next() != sides.next()
    };
    2 << Branch::all().filter(is_lopsided).count()
}

//! The files in `data/`. Their layouts are a promise: see `docs/table.md`.

use serde::ser::{Error, Serialize, Serializer};

use super::census::Census;
use crate::bush::class::Class;

const MAGIC: [u8; 8] = *b"HKBUSHES";
const FORMAT_VERSION: u32 = 1;

/// By hand, because the derive macro is slow to build.
impl Serialize for Class {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bush = self.representative;
        let units = i32::try_from(self.value.units()).map_err(S::Error::custom)?;
        let branches = u8::try_from(bush.branch_count()).map_err(S::Error::custom)?;
        (bush.letters(), units, branches, self.members).serialize(serializer)
    }
}

pub fn bushes_tsv(classes: &[Class]) -> String {
    let rows: String = classes.iter().map(|class| format!("{class}\n")).collect();
    format!("{}\n{rows}", Class::HEADER)
}

pub fn values_tsv(census: &Census) -> String {
    let mut text = String::from("value\tdecimal\tbushes\tsmallest\n");
    for (value, holders) in &census.values {
        let decimal = value.to_decimal();
        let count = holders.count;
        let smallest = holders.smallest;
        text += &format!("{value}\t{decimal}\t{count}\t{smallest}\n");
    }
    text
}

pub fn bushes_bin(classes: &[Class]) -> bincode::Result<Vec<u8>> {
    bincode::serialize(&(MAGIC, FORMAT_VERSION, classes))
}

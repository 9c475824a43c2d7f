//! The files in `data/`. Their layouts are a promise: see `docs/table.md`.

use std::error::Error;
use std::fs;
use std::path::Path;

use serde::Serialize;

use super::Census;
use crate::class::Class;

#[derive(Serialize)]
struct BinaryDump {
    magic: [u8; 8],
    version: u32,
    classes: Vec<BinaryClass>,
}

#[derive(Serialize)]
struct BinaryClass {
    bush: [u8; 15],
    units: i32,
    branches: u8,
    members: u32,
}

pub fn bushes_tsv(classes: &[Class]) -> String {
    let rows: String = classes.iter().map(|class| format!("{class}\n")).collect();
    format!("{}\n{rows}", Class::HEADER)
}

pub fn values_tsv(census: &Census) -> String {
    let mut text = String::from("value\tdecimal\tbushes\tsmallest\n");
    for (value, holders) in &census.values {
        let (decimal, count, smallest) = (value.to_decimal(), holders.count, holders.smallest);
        text += &format!("{value}\t{decimal}\t{count}\t{smallest}\n");
    }
    text
}

pub fn bushes_bin(classes: &[Class]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut dump = BinaryDump {
        magic: *b"HKBUSHES",
        version: 1,
        classes: Vec::new(),
    };
    for class in classes {
        dump.classes.push(BinaryClass {
            bush: class.representative.letters(),
            units: class.value.units().try_into()?,
            branches: class.representative.branch_count().try_into()?,
            members: class.members,
        });
    }
    Ok(bincode::serialize(&dump)?)
}

/// Writes only a dump that differs, so a clean tree is never touched and the
/// build settles. The table does not need the dumps, so failure is a warning.
pub fn refresh(name: &str, bytes: &[u8]) {
    let folder = Path::new("data");
    let path = folder.join(name);
    if fs::read(&path).is_ok_and(|present| present == bytes) {
        return;
    }
    if let Err(cause) = fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes)) {
        println!("cargo::warning=data/{name} is out of date and cannot be written: {cause}");
    }
}

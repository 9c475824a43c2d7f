//! Values every valid bush once, folds the bushes into classes, and emits the
//! perfect-hash table and the dumps in `data/`.

// The modules shared with the library hold more than the generator calls.
#![allow(dead_code)]

#[path = "src/bush/mod.rs"]
mod bush;
#[path = "src/generator/mod.rs"]
mod generator;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use bush::shape::Bush;
use generator::census::Census;
use generator::dump;
use generator::emit::emit;
use generator::evaluate::evaluate;

fn main() -> Result<(), Box<dyn Error>> {
    let mut census = Census::default();
    for bush in Bush::all() {
        census.record(bush, evaluate(bush))?;
    }
    let classes = census.classes();

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(out_dir.join("table.rs"), emit(&classes))?;

    // Cargo also runs this script again whenever its own sources change.
    println!("cargo::rerun-if-changed=data");
    dump::refresh("bushes.tsv", dump::bushes_tsv(&classes).as_bytes());
    dump::refresh("values.tsv", dump::values_tsv(&census).as_bytes());
    dump::refresh("bushes.bin", &dump::bushes_bin(&classes)?);
    Ok(())
}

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

use bush::Bush;
use generator::census::Census;
use generator::dump;
use generator::emit::emit;
use generator::evaluate::evaluate;
use generator::refresh::refresh;

fn main() -> Result<(), Box<dyn Error>> {
    let mut census = Census::default();
    for bush in Bush::all() {
        census.record(bush, evaluate(bush))?;
    }
    let classes = census.classes();

    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(out_dir.join("table.rs"), emit(&classes))?;

    // Cargo also runs this script again whenever its own sources change.
    println!("cargo::rerun-if-changed=build.rs");
    // As someone's dependency, the source tree is not ours to write in.
    if option_env!("CARGO_PRIMARY_PACKAGE").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=data");
    let dumps = [
        ("data/bushes.tsv", dump::bushes_tsv(&classes).into_bytes()),
        ("data/values.tsv", dump::values_tsv(&census).into_bytes()),
        ("data/bushes.bin", dump::bushes_bin(&classes)?),
    ];
    for (path, bytes) in dumps {
        // The table does not need the dumps, so the build can go on.
        if let Err(cause) = refresh(path.as_ref(), &bytes) {
            println!("cargo::warning={path} is out of date and cannot be written: {cause}");
        }
    }
    Ok(())
}

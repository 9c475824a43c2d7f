//! Values every bush, and writes the table and the dumps.
//!
//! Only `build.rs` compiles it: nothing here is in the library or the binaries.
//! `docs/table.md` describes it.

pub mod census;
pub mod dump;
pub mod emit;
pub mod evaluate;
pub mod refresh;

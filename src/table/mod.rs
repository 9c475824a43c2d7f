//! The table that `build.rs` emitted, and the ways to read it.
//!
//! `docs/table.md` describes it.

pub mod grid;
mod hash;
pub mod lookup;
pub mod map;
mod queries;
#[cfg(test)]
mod tests;

//! The table that `build.rs` emitted, and the ways to read it.
//!
//! It may use `bush`.

pub mod grid;
mod hash;
pub mod lookup;
pub mod map;
mod queries;
#[cfg(test)]
mod tests;

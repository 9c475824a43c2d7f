//! Valuing every piece that cuts can lead to, from the smallest up, by the definition.
//!
//! This is dynamic programming. It suits a small block under long loads, and it gives the web
//! page its values. `pieces.rs` lists the pieces, `keys.rs` gives each a key to look it up by,
//! `cuts.rs` finds what each cut leaves, and `layers.rs` computes the values, in the numbers of
//! `numbers.rs`. `docs/search.md` gives the reasons.

mod cuts;
pub mod keys;
pub mod layers;
pub mod numbers;
pub mod pieces;
#[cfg(test)]
mod tests;

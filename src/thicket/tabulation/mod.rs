//! Valuing every piece that cuts can lead to, from the smallest up, by the definition.
//!
//! This is dynamic programming, and suits a small block under long loads. `pieces.rs` lists the
//! pieces, `cuts.rs` finds what each cut leaves, and `layers.rs` computes the values, in the
//! numbers of `numbers.rs`. `docs/search.md` gives the reasons.

mod cuts;
pub mod layers;
mod numbers;
mod pieces;
#[cfg(test)]
mod tests;

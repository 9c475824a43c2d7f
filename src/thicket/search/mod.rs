//! The value of one block with cycles, by proving bounds on it.
//!
//! `docs/thicket.md` gives each rule that prunes, with its reason.

mod floor;
mod memory;
pub mod proof;
mod survey;
#[cfg(test)]
mod tests;
mod web;
mod word;

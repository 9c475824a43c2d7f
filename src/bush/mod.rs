//! What a bush is: its branches, its packed key, its value and its class.
//!
//! `build.rs` compiles this folder too, so it uses nothing else in the crate.

pub mod alphabet;
pub mod branch;
pub mod class;
pub mod key;
pub mod numeral;
pub mod player;
pub mod shape;
pub mod value;

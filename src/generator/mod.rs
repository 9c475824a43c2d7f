//! Compiled by `build.rs` only: nothing here is in the library or the binaries.

mod census;
pub mod dump;
mod emit;
mod evaluate;

pub use census::Census;
pub use emit::emit;
pub use evaluate::evaluate;

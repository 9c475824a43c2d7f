//! Drawing, for the binaries that show positions.
//!
//! It may use `cli` and the library's public API.

pub mod screen;
pub mod terminal;

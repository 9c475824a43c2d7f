//! Drawing trees, and the words that go with them, for `hackenbush` and `thicket`.
//!
//! It may use `cli` and the library's public API.

pub mod figure;
mod layout;
pub mod picture;
pub mod screen;
pub mod sentences;
mod svg;
pub mod terminal;

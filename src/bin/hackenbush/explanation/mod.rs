//! Why a game comes out as it does, in each format.
//!
//! It may use `cli` and `drawing`, and no command.

pub mod figures;
pub mod json;
pub mod sentences;
pub mod svg;
pub mod text;

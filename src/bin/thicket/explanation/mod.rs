//! Why a position comes out as it does, in each format.
//!
//! It may use `cli` and `drawing`, and no command.

pub mod dot;
pub mod json;
pub mod study;
pub mod svg;
pub mod text;

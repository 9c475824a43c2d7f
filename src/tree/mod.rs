//! Trees of any shape, their notation, and bushes written in it.
//!
//! It may use `bush`, `text`, `game` and `judge`.

pub mod bushes;
pub mod notation;
pub mod shape;

//! The judge's format: its grammar, its readers, and the solver.
//!
//! It may use `bush`, `text`, `simd`, `table` and `game`.

pub mod answers;
pub mod faults;
mod grammar;
mod likeness;
pub mod reader;
pub mod solve;
pub mod spelling;

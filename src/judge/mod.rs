//! The judge's format: its grammar, its readers, and the solver.

pub mod answers;
pub mod games;
mod grammar;
pub mod solve;
mod start;

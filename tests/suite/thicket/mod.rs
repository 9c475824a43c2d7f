//! The `thicket` binary, and its part of the library.

mod arch;
mod batches;
mod building;
mod cli;
mod families;
mod input;
mod library;
mod limits;
mod names;
mod puzzles;
mod questions;
mod refusals;
mod search;
mod sums;
mod tables;
mod teaching;

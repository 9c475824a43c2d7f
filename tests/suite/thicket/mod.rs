//! The `thicket` binary, and its part of the library.

mod batches;
mod building;
mod cli;
mod families;
mod input;
mod library;
mod limits;
mod puzzles;
mod questions;
mod refusals;
mod search;
mod teaching;

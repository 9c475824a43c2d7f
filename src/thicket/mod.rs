//! The exact value of any Red-Blue Hackenbush position: stalks, trees, and graphs with
//! cycles.
//!
//! ```
//! use hackenbush::thicket::{Position, Solver};
//!
//! let stalk: Position = "lrlrrllr".parse()?;
//! assert_eq!(Solver::new().value(&stalk)?.to_string(), "77/128");
//!
//! // An arch of three edges, from the ground to the ground.
//! let arch: Position = "0 a blue \n a b red \n b 0 blue".parse()?;
//! assert_eq!(Solver::new().value(&arch)?.to_string(), "1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A tree takes O(n log n). Only blocks with cycles need search, which can take
//! exponential time; a [`Solver`] can be given a time limit.
//!
//! It may use the crate's bushes, trees, outcomes and reading of text, but never the table.

mod blocks;
mod dyadic;
mod edge_list;
mod frame;
mod names;
mod natural;
mod numerals;
mod position;
mod reader;
mod search;
mod solver;

pub use dyadic::Dyadic;
pub use numerals::ParseDyadicError;
pub use position::{Edge, Position};
pub use reader::Positions;
pub use solver::{Analysis, Bounds, Cut, Solver, Unsolved};

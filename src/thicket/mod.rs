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

mod adjacency;
pub(crate) mod analysis;
#[cfg(feature = "commands")]
pub(crate) mod best_cut;
mod biconnected;
mod block;
pub(crate) mod block_solver;
pub(crate) mod bounds;
pub(crate) mod deadline;
#[cfg(feature = "commands")]
pub(crate) mod derivation;
pub(crate) mod dyadic;
mod dyadic_operators;
mod dyadic_text;
pub(crate) mod inquiry;
mod kept_searches;
mod known_blocks;
mod look_alikes;
mod names;
mod natural;
pub(crate) mod position;
mod position_operators;
mod position_solver;
mod position_text;
pub(crate) mod reading;
#[cfg(feature = "commands")]
pub(crate) mod remains;
mod search;
pub(crate) mod solver;
mod subgraph;
mod tabulation;
#[cfg(feature = "commands")]
pub(crate) mod tree_order;
mod union_find;
pub(crate) mod unsolved;

pub use analysis::{Analysis, Cut};
pub use bounds::Bounds;
pub use dyadic::Dyadic;
pub use dyadic_text::ParseDyadicError;
pub use position::{Edge, Position};
pub use reading::reader::Positions;
pub use solver::Solver;
pub use unsolved::Unsolved;

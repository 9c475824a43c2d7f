//! An exact solver for Red-Blue Hackenbush bushes (CodeAbbey problem 465).
//!
//! Red and Blue take turns cutting a branch of their own colour, and all that
//! stood on it falls. Who cannot cut loses. Every [`Bush`] has a [`Value`], a
//! [`Game`] is worth the sum of its bushes, and the sign of that is the
//! [`Outcome`].
//!
//! ```
//! use hackenbush::{Bush, Outcome};
//!
//! let bush: Bush = "RRBBR*RBR*B**RB".parse()?;
//! assert_eq!(bush.value().to_string(), "-5/4");
//! assert_eq!(Outcome::of(bush.value()), Outcome::Red);
//! # Ok::<(), hackenbush::ParseBushError>(())
//! ```
//!
//! [`solve`] answers judge input, and [`Games`] reads it a game at a time. The
//! [`devyatka`] module solves a card game, and shares only the reading of text.
//!
//! # The table
//!
//! No bush is evaluated at run time. The build script values all 1,045,458,
//! folds them by symmetry into 16,836 [`Class`]es, and emits a perfect-hash
//! table with `phf_codegen`. A value is a fold, a hash and two or three loads.
//! The crate has no run-time dependency.
//!
//! # If your build uses `phf_codegen` 0.14
//!
//! This crate turns on its `ptrhash` feature, and Cargo unifies the features of
//! build dependencies. Your generated maps will then have that layout too, so
//! turn on `ptrhash` for your `phf`.

mod answers;
mod branch;
mod bush;
mod class;
pub mod devyatka;
mod error;
mod game;
mod games;
mod grammar;
mod key;
mod notation;
mod note;
mod outcome;
mod player;
mod random;
mod simd;
mod solve;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;
mod table;
mod text;
mod value;

pub use answers::Answers;
pub use branch::Branch;
pub use bush::Bush;
pub use class::Class;
pub use error::{Error, ErrorKind};
pub use game::{Cut, Game};
pub use games::Games;
pub use notation::ParseBushError;
pub use note::Note;
pub use outcome::Outcome;
pub use player::Player;
pub use solve::{Summary, solve, solve_with_threads};
pub use text::Input;
pub use value::{ParseValueError, Value};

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
//! [`Bush::from_notation`] reads a position as people write it, such as `BRRB` or
//! `B(R,B)`. [`solve`] answers judge input, and [`Games`] reads it a game at a time. The
//! [`thicket`] module values any position, cycles and all, by search. The
//! [`devyatka`] module solves a card game, and uses nothing of Hackenbush.
//!
//! # Bush, game or position
//!
//! | | [`Bush`] | [`Game`] | [`thicket::Position`] |
//! |---|---|---|---|
//! | Is | one tree, up to four high | a sum of bushes | any graph |
//! | Its value comes from | `value` | `value` | a [`thicket::Solver`], which may fail |
//! | The type of that | [`Value`] | [`Value`] | [`thicket::Dyadic`], of any length |
//! | `parse` reads | 15 characters | a count and bushes | notation, or a list of edges |
//! | Notation is read by | `from_notation` | `from_notation` | `parse` or `from_notation` |
//! | `cut` takes | a [`Branch`] | an index and a [`Branch`] | the index of an edge |
//! | `cut` then | returns what is left | changes the game | returns what is left |
//! | After it | branches keep their names | bushes keep their indices | edges are renumbered |
//!
//! # The table
//!
//! No bush is evaluated at run time. The build script values all 1,045,458,
//! folds them by symmetry into 16,836 [`Class`]es, and emits a perfect-hash
//! table with `phf_codegen`. A look-up finds the bush's class, hashes that and reads its
//! value. For a large input the table's answers are first copied into a grid, which is quicker.
//! The crate has no run-time dependency. Its default feature `commands` is only for the three
//! binaries, so a dependant can set `default-features = false`.

#[cfg(feature = "commands")]
#[doc(hidden)]
pub mod app;
mod bush;
pub mod devyatka;
mod game;
#[cfg(hackenbush_engine)]
mod host;
mod judge;
mod memory;
mod random;
mod simd;
mod spelling;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;
mod table;
mod text;
pub mod thicket;
mod tree;

pub use bush::branch::{Branch, ParseBranchError};
pub use bush::class::Class;
pub use bush::player::{ParsePlayerError, Player};
pub use bush::value::{ParseValueError, Value};
pub use bush::{Bush, ShapeError};
pub use game::outcome::{Outcome, ParseOutcomeError};
pub use game::{Cut, Game};
pub use judge::answers::Answers;
pub use judge::games::Games;
pub use judge::solve::sequencer::Summary;
pub use judge::solve::{solve, solve_with_threads};
pub use spelling::ParseBushError;
pub use text::error::{Error, ErrorKind};
pub use text::input::Input;
pub use text::note::Note;
pub use tree::Tree;

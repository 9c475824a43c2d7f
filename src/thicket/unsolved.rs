//! Why a position has no result.

use std::fmt;

use super::bounds::Bounds;
use super::dyadic::Dyadic;
use super::search::rounds::MOST_BLOCK_EDGES;
use crate::game::outcome::Outcome;

/// Why there is no result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsolved {
    /// Time ran out, with this proved of the position. If only the values of some cuts
    /// were missing, the bounds are equal.
    TimedOut(Bounds),
    /// A block has more than [`Solver::MOST_BLOCK_EDGES`](super::Solver::MOST_BLOCK_EDGES).
    BlockTooLarge {
        /// How many it has.
        edges: usize,
    },
    /// A block needs more memory than the solver takes, or than the system gives it. The bounds
    /// are as for [`Self::TimedOut`].
    OutOfMemory(Bounds),
}

impl Unsolved {
    /// The same, for the position beside one that is worth `value`.
    pub(super) fn plus(mut self, value: &Dyadic) -> Unsolved {
        if let Unsolved::TimedOut(bounds) | Unsolved::OutOfMemory(bounds) = &mut self {
            bounds.low += value.clone();
            bounds.high += value.clone();
        }
        self
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TimedOut(bounds) => write_shortage(f, "time", bounds),
            Self::OutOfMemory(bounds) => write_shortage(f, "memory", bounds),
            Self::BlockTooLarge { edges } => write!(
                f,
                "a part with cycles has {edges} edges; the limit is {MOST_BLOCK_EDGES}"
            ),
        }
    }
}

fn write_shortage(f: &mut fmt::Formatter<'_>, resource: &str, bounds: &Bounds) -> fmt::Result {
    write!(
        f,
        "the search ran out of {resource}, having proved that the value is {bounds}"
    )?;
    match bounds.outcome() {
        Some(Outcome::Blue) => f.write_str(", so Blue wins")?,
        Some(Outcome::Red) => f.write_str(", so Red wins")?,
        Some(Outcome::Second) => f.write_str(", so the second player wins")?,
        None => {}
    }
    if bounds.is_exact() {
        f.write_str(", but not all the cuts are valued")?;
    }
    Ok(())
}

impl std::error::Error for Unsolved {}

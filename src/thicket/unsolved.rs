//! Why a position has no result.

use std::fmt;

use super::bounds::Bounds;
use super::search::rounds::MOST_BLOCK_EDGES;
use crate::game::outcome::Outcome;

/// Why there is no result.
///
/// ```
/// use hackenbush::Player;
/// use hackenbush::thicket::{Edge, Position, Solver, Unsolved};
///
/// let colour = |at: u32| [Player::Blue, Player::Red][at as usize % 2];
/// let ring = (0..2000).map(|at| Edge::new(at, (at + 1) % 2000, colour(at)));
/// let result = Solver::new().value(&Position::from_edges(ring)?);
/// assert_eq!(result, Err(Unsolved::BlockTooLarge { edges: 2000 }));
/// # Ok::<(), hackenbush::Error>(())
/// ```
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
    if let Some(outcome) = bounds.outcome() {
        write!(f, ", so {}", winner_phrase(outcome))?;
    }
    if bounds.is_exact() {
        f.write_str(", but not all the cuts are valued")?;
    }
    Ok(())
}

pub fn winner_phrase(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Blue => "Blue wins",
        Outcome::Red => "Red wins",
        Outcome::Second => "the second player wins",
    }
}

impl std::error::Error for Unsolved {}

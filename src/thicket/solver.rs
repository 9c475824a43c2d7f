//! Values and cuts of whole positions, within a time limit.

use std::fmt;
use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use super::bounds::Bounds;
use super::dyadic::Dyadic;
use super::position::Position;
use super::search::rounds;
use super::task::{Task, Watcher};
use crate::bush::player::Player;
use crate::game::outcome::Outcome;

const MOST_THREADS: usize = 16;

/// Finds exact values. Its search takes at most 1.25 GiB.
#[derive(Default)]
pub struct Solver<'a> {
    timeout: Option<Duration>,
    threads: Option<NonZeroUsize>,
    watcher: Option<Box<Watcher<'a>>>,
}

/// Why there is no result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsolved {
    /// Time ran out, with this proved of the position. If only the values of some cuts
    /// were missing, the bounds are equal.
    TimedOut(Bounds),
    /// A block has more than [`Solver::MOST_BLOCK_EDGES`].
    BlockTooLarge {
        /// How many it has.
        edges: usize,
    },
}

/// A position's value, with its pieces and its cuts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The value of the whole.
    pub value: Dyadic,
    /// The value of each of [`Position::pieces`].
    pub pieces: Vec<Dyadic>,
    /// The cut of each of [`Position::edges`].
    pub cuts: Vec<Cut>,
}

/// A legal move and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cut {
    /// Whose edge it is.
    pub player: Player,
    /// Its index in [`Position::edges`], from 0.
    pub edge: usize,
    /// The value of the whole position afterwards.
    pub value: Dyadic,
    /// Whether no other cut leaves this player a better value.
    pub best: bool,
}

impl Analysis {
    /// The first of the cuts that leave `player` the best value, or `None` if there is nothing
    /// to cut. It wins if any cut does.
    pub fn best_cut(&self, player: Player) -> Option<&Cut> {
        self.cuts
            .iter()
            .find(|cut| cut.best && cut.player == player)
    }
}

impl Cut {
    /// Whether the player wins with it. Leaving exactly 0 wins.
    pub fn wins(&self) -> bool {
        self.value.outcome().winner(self.player.opponent()) == self.player
    }
}

impl<'a> Solver<'a> {
    /// The most edges in a block with a cycle. What stands on one of its vertices counts
    /// as the stalk of the same value.
    pub const MOST_BLOCK_EDGES: usize = rounds::MOST_EDGES;

    /// A solver with no time limit. A long search uses the available cores, up to 16.
    pub fn new() -> Solver<'a> {
        Solver::default()
    }

    /// Gives up the search for any one result after `timeout`.
    pub fn with_timeout(self, timeout: Duration) -> Solver<'a> {
        Solver {
            timeout: Some(timeout),
            ..self
        }
    }

    /// Uses at most `threads`, and never more than 16. Results do not depend on it.
    pub fn with_threads(self, threads: NonZeroUsize) -> Solver<'a> {
        Solver {
            threads: Some(threads),
            ..self
        }
    }

    /// Tells `watcher`, every so often in a long search, the bounds on the block at hand.
    pub fn with_watcher(self, watcher: impl FnMut(&Bounds) + Send + 'a) -> Solver<'a> {
        Solver {
            watcher: Some(Box::new(watcher)),
            ..self
        }
    }

    /// The value of `position`.
    ///
    /// # Errors
    /// If time runs out, or a block is too large.
    pub fn value(&mut self, position: &Position) -> Result<Dyadic, Unsolved> {
        self.with_task(position, |task| task.value(&|_| true))
    }

    /// Who wins `position`. That usually takes far less search than its value does.
    ///
    /// # Errors
    /// If time runs out, or a block is too large.
    pub fn winner(&mut self, position: &Position) -> Result<Outcome, Unsolved> {
        self.with_task(position, |task| task.winner())
    }

    /// The value of `position`, of each piece, and after each cut. That takes about as
    /// long as valuing the position once for each edge.
    ///
    /// # Errors
    /// If time runs out, or a block is too large.
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis, Unsolved> {
        self.with_task(position, |task| analyse(task, position))
    }

    fn with_task<T>(&mut self, position: &Position, work: impl FnOnce(&mut Task) -> T) -> T {
        let wanted = self.threads;
        let threads = || {
            wanted
                .or_else(|| thread::available_parallelism().ok())
                .map_or(1, |threads| threads.get().min(MOST_THREADS))
        };
        work(&mut Task::new(
            position,
            self.timeout,
            &threads,
            self.watcher.as_deref_mut(),
        ))
    }
}

fn analyse(task: &mut Task, position: &Position) -> Result<Analysis, Unsolved> {
    let value = task.value(&|_| true)?;
    let out_of_time = || Unsolved::TimedOut(Bounds::exactly(value.clone()));
    let (mut pieces, mut cuts) = (Vec::new(), Vec::new());
    let mut is_in_piece = vec![false; position.edges.len()];
    for piece in position.pieces() {
        piece.iter().for_each(|&edge| is_in_piece[edge] = true);
        let mut without =
            |cut: Option<usize>| match task.value(&|edge| is_in_piece[edge] && Some(edge) != cut) {
                Ok(_) if task.is_late() => Err(out_of_time()),
                Err(Unsolved::TimedOut(_)) => Err(out_of_time()),
                result => result,
            };
        let worth = without(None)?;
        for &edge in &piece {
            let value = value.clone() - worth.clone() + without(Some(edge))?;
            cuts.push(Cut {
                player: position.edges[edge].owner,
                edge,
                value,
                best: false,
            });
        }
        pieces.push(worth);
        piece.iter().for_each(|&edge| is_in_piece[edge] = false);
    }
    cuts.sort_by_key(|cut| cut.edge);
    mark_best(&mut cuts);
    Ok(Analysis {
        value,
        pieces,
        cuts,
    })
}

fn mark_best(cuts: &mut [Cut]) {
    let left_by = |player| {
        cuts.iter()
            .filter(move |cut| cut.player == player)
            .map(|cut| &cut.value)
    };
    // A Blue cut and a Red cut never leave the same value, so comparing values finds the best
    // cuts without checking the player.
    let best = [
        left_by(Player::Blue).max().cloned(),
        left_by(Player::Red).min().cloned(),
    ];
    for cut in cuts {
        cut.best = best.iter().flatten().any(|best| *best == cut.value);
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TimedOut(bounds) => {
                write!(
                    f,
                    "the search ran out of time, having proved that the value is {bounds}"
                )?;
                match bounds.outcome() {
                    Some(Outcome::Blue) => f.write_str(", so Blue wins")?,
                    Some(Outcome::Red) => f.write_str(", so Red wins")?,
                    Some(Outcome::Second) => f.write_str(", so the second player wins")?,
                    None => {}
                }
                f.write_str(if bounds.is_exact() {
                    ", but not all the cuts are valued"
                } else {
                    ""
                })
            }
            Self::BlockTooLarge { edges } => {
                let most = Solver::MOST_BLOCK_EDGES;
                write!(
                    f,
                    "a part with cycles has {edges} edges, counting what it carries; the limit is {most}"
                )
            }
        }
    }
}

impl std::error::Error for Unsolved {}

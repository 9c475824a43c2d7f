//! Values and cuts of whole positions, within a time limit.

use std::num::NonZeroUsize;
use std::time::Duration;
use std::{fmt, thread};

use super::analysis::{Analysis, PieceCache, analyse};
use super::block_solver::{BlockSolver, Watcher};
use super::bounds::Bounds;
use super::deadline::Deadline;
use super::dyadic::Dyadic;
use super::position::Position;
use super::position_solver::PositionSolver;
use super::search::guessing::Goal;
use super::search::rounds;
use super::unsolved::Unsolved;
use crate::game::outcome::Outcome;

const MOST_THREADS: usize = 16;

/// Finds exact values. Its search takes at most 1.25 GiB.
#[derive(Default)]
pub struct Solver<'a> {
    timeout: Option<Duration>,
    threads: Option<NonZeroUsize>,
    watcher: Option<Box<Watcher<'a>>>,
}

impl<'a> Solver<'a> {
    /// The most edges in a block with a cycle. What stands on its vertices is not counted.
    pub const MOST_BLOCK_EDGES: usize = rounds::MOST_BLOCK_EDGES;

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
    /// If time or memory runs out, or a block is too large.
    pub fn value(&mut self, position: &Position) -> Result<Dyadic, Unsolved> {
        self.with_position_solver(position, |solver| solver.value(&|_| true, &Goal::Value))
    }

    /// Who wins `position`. That usually takes far less search than its value does.
    ///
    /// # Errors
    /// If time or memory runs out, or a block is too large.
    pub fn winner(&mut self, position: &Position) -> Result<Outcome, Unsolved> {
        self.with_position_solver(position, |solver| solver.winner())
    }

    /// The value of `position`, of each piece, and after each cut. With cycles, that takes
    /// several times as long as the value alone.
    ///
    /// # Errors
    /// If time or memory runs out, or a block is too large.
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis, Unsolved> {
        self.analyse_with_cache(position, &mut PieceCache::default())
    }

    /// Does no work on the pieces that `cache` has, and adds the others to it.
    pub(crate) fn analyse_with_cache(
        &mut self,
        position: &Position,
        cache: &mut PieceCache,
    ) -> Result<Analysis, Unsolved> {
        self.with_position_solver(position, |solver| analyse(solver, position, cache))
    }

    fn with_position_solver<T>(
        &mut self,
        position: &Position,
        work: impl FnOnce(&mut PositionSolver) -> T,
    ) -> T {
        let wanted = self.threads;
        let threads = || {
            wanted
                .or_else(|| thread::available_parallelism().ok())
                .map_or(1, |threads| threads.get().min(MOST_THREADS))
        };
        let deadline = self.timeout.map_or(Deadline::NEVER, Deadline::after);
        let blocks = BlockSolver::new(deadline, &threads, self.watcher.as_deref_mut());
        work(&mut PositionSolver::new(position, blocks))
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}

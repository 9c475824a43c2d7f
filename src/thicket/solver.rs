//! Values and cuts of whole positions, within a time limit.

use std::num::NonZeroUsize;
use std::time::Duration;
use std::{fmt, thread};

use super::adjacency::Adjacency;
use super::analysis::{Analysis, PieceCache, analyse};
use super::block_solver::{BlockCache, BlockSolver};
use super::bounds::Bounds;
use super::deadline::Deadline;
use super::dyadic::Dyadic;
use super::inquiry::{Inquiry, Stage};
use super::known_blocks::KnownBlocks;
use super::position::Position;
use super::position_solver::PositionSolver;
use super::search::rounds;
use super::subgraph::Subgraph;
use super::unsolved::Unsolved;
use crate::game::outcome::Outcome;

const MOST_THREADS: usize = 16;

type Watcher<'a> = dyn FnMut(&Bounds) + Send + 'a;

/// Finds exact values. Its search takes at most 1.25 GiB.
///
/// ```
/// use std::time::Duration;
/// use hackenbush::thicket::{Position, Solver};
/// use hackenbush::{Outcome, Player};
///
/// let arch: Position = "0 a blue\na b red\nb 0 blue".parse()?;
/// let mut solver = Solver::new().with_timeout(Duration::from_secs(10));
/// assert_eq!(solver.winner(&arch)?, Outcome::Blue);
/// assert_eq!(solver.value(&arch)?.to_string(), "1");
/// let analysis = solver.analyse(&arch)?;
/// assert_eq!(analysis.best_cut(Player::Red).unwrap().edge, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

    /// Gives up the search for any one result after `timeout`. Trees need no search, and are
    /// never given up.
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

    /// Tells `watcher`, every so often in a long search, the bounds on the whole position.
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
        self.solve_whole(position, |mut solver, whole| solver.value(whole))
    }

    /// Who wins `position`. That usually takes far less search than its value does.
    ///
    /// # Errors
    /// If time or memory runs out, or a block is too large.
    pub fn winner(&mut self, position: &Position) -> Result<Outcome, Unsolved> {
        self.solve_whole(position, |mut solver, whole| solver.winner(whole))
    }

    /// The value of `position`, of each piece, and after each cut. With cycles, that takes
    /// several times as long as the value alone.
    ///
    /// # Errors
    /// If time or memory runs out, or a block is too large.
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis, Unsolved> {
        let stage = Stage {
            start: position,
            now: position,
            standing: &Vec::from_iter(0..position.edges.len()),
        };
        self.inquire(stage, &mut BlockCache::default(), |inquiry| {
            analyse(inquiry, &mut PieceCache::default())
        })
    }

    /// Values a position, and then lets `ask` put further questions. They share one time limit.
    pub(crate) fn inquire<T>(
        &mut self,
        stage: Stage,
        cache: &mut BlockCache,
        ask: impl FnOnce(&mut Inquiry) -> Result<T, Unsolved>,
    ) -> Result<T, Unsolved> {
        cache.switch_position(&stage.start.edges);
        let adjacency = Adjacency::new(&stage.start.edges);
        let start = Subgraph::new(&adjacency, vec![true; stage.start.edges.len()]);
        // What has become a tree needs no search, and so cannot run out of time.
        let searched = if stage.now.has_cycle() {
            cache.known.searched_in(&start)
        } else {
            Vec::new()
        };
        let now = stage.subgraph(&adjacency, &searched, 0..stage.standing.len());
        self.solve(&now, cache, |solver| {
            ask(&mut Inquiry::new(stage, &adjacency, &now, solver)?)
        })
    }

    fn solve_whole<T>(
        &mut self,
        position: &Position,
        work: impl FnOnce(PositionSolver, &Subgraph) -> T,
    ) -> T {
        let adjacency = Adjacency::new(&position.edges);
        let whole = Subgraph::new(&adjacency, vec![true; position.edges.len()]);
        self.solve(&whole, &mut BlockCache::default(), |solver| {
            work(solver, &whole)
        })
    }

    /// The watcher is told of the bounds on `subgraph`.
    fn solve<T>(
        &mut self,
        subgraph: &Subgraph,
        cache: &mut BlockCache,
        work: impl FnOnce(PositionSolver) -> T,
    ) -> T {
        let wanted = self.threads;
        let threads = || {
            wanted
                .or_else(|| thread::available_parallelism().ok())
                .map_or(1, |threads| threads.get().min(MOST_THREADS))
        };
        let deadline = self.timeout.map_or(Deadline::NEVER, Deadline::after);
        // Once the value is told there is no more to tell, though work on the cuts may go on.
        let mut watcher = self.watcher.as_mut();
        let mut told = None;
        let watch = &mut |known: &KnownBlocks| {
            if let Some(tell) = &mut watcher {
                // A better bound on a load makes the block below it a new one, of which less may
                // be known. What was proved before still holds.
                let mut bounds = known.bounds_on(subgraph);
                if let Some(earlier) = told.take() {
                    bounds.narrow(earlier);
                }
                let bounds = told.insert(bounds);
                tell(bounds);
                watcher.take_if(|_| bounds.is_exact());
            }
        };
        let blocks = BlockSolver::new(cache, deadline, &threads, watch);
        work(PositionSolver { blocks })
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}

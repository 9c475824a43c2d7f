//! Values and cuts of whole positions, within a time limit.

use std::collections::HashMap;
use std::convert::Infallible;
use std::fmt;
use std::time::{Duration, Instant};

use super::adjacency::Adjacency;
use super::biconnected;
use super::block::Block;
use super::dyadic::Dyadic;
use super::position::Position;
use crate::bush::player::Player;
use crate::thicket::search::proof;

/// Finds exact values. Its search takes at most 1.25 GiB.
#[derive(Default)]
pub struct Solver<'a> {
    timeout: Option<Duration>,
    watcher: Option<Watcher<'a>>,
}

type Watcher<'a> = Box<dyn FnMut(&Bounds) + Send + 'a>;

/// What has been proved of a value. Both ends count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// It is at least this.
    pub low: Dyadic,
    /// It is at most this.
    pub high: Dyadic,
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
    pub const MOST_BLOCK_EDGES: usize = proof::MOST_EDGES;

    /// A solver with no time limit.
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
        Task::new(self, position).whole()
    }

    /// The value of `position`, of each piece, and after each cut. That takes about as
    /// long as valuing the position once for each edge.
    ///
    /// # Errors
    /// If time runs out, or a block is too large.
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis, Unsolved> {
        let mut task = Task::new(self, position);
        let value = task.whole()?;
        let exact = || Bounds {
            low: value.clone(),
            high: value.clone(),
        };
        let (mut pieces, mut cuts) = (Vec::new(), Vec::new());
        let mut is_in_piece = vec![false; position.edges.len()];
        for piece in position.pieces() {
            piece.iter().for_each(|&edge| is_in_piece[edge] = true);
            let mut without = |cut: Option<usize>| {
                let worth = task.value(|edge| is_in_piece[edge] && Some(edge) != cut);
                worth.map_err(|fault| fault.unwrap_or_else(|| Unsolved::TimedOut(exact())))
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

/// The work on one position.
struct Task<'s, 'a> {
    watcher: &'s mut Option<Watcher<'a>>,
    deadline: Option<Instant>,
    graph: Adjacency,
    known: HashMap<Block, Bounds>,
}

impl<'s, 'a> Task<'s, 'a> {
    fn new(solver: &'s mut Solver<'a>, position: &Position) -> Task<'s, 'a> {
        Task {
            deadline: solver
                .timeout
                .and_then(|timeout| Instant::now().checked_add(timeout)),
            watcher: &mut solver.watcher,
            graph: Adjacency::new(&position.edges),
            known: HashMap::new(),
        }
    }

    fn whole(&mut self) -> Result<Dyadic, Unsolved> {
        self.value(|_| true)
            .map_err(|fault| fault.unwrap_or_else(|| Unsolved::TimedOut(self.bounds())))
    }

    /// Fails with `None` if time ran out.
    fn value(&mut self, is_present: impl Fn(usize) -> bool) -> Result<Dyadic, Option<Unsolved>> {
        let is_late = || {
            self.deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
        };
        biconnected::value(&self.graph, is_present, |block| {
            if let Some(bounds) = self.known.get(&block) {
                return Ok(bounds.low.clone());
            }
            let edges = block.with_stalks().count();
            if edges > Solver::MOST_BLOCK_EDGES {
                return Err(Some(Unsolved::BlockTooLarge { edges }));
            }
            if is_late() {
                return Err(None);
            }
            let (low, high) =
                proof::search(&Vec::from_iter(block.with_stalks()), &mut |low, high| {
                    if let Some(watcher) = self.watcher {
                        watcher(&Bounds { low, high });
                    }
                    !is_late()
                });
            let value = (low == high).then(|| low.clone());
            self.known.insert(block, Bounds { low, high });
            value.ok_or(None)
        })
    }

    /// A position is worth no less if a part of it is worth more, so the bounds on its
    /// blocks carry down to the ground.
    fn bounds(&self) -> Bounds {
        let [low, high] = [Player::Red, Player::Blue].map(|favoured| {
            let Ok(bound) = biconnected::value(
                &self.graph,
                |_| true,
                |block| {
                    Ok::<_, Infallible>(match (self.known.get(&block), favoured) {
                        (Some(bounds), Player::Red) => bounds.low.clone(),
                        (Some(bounds), Player::Blue) => bounds.high.clone(),
                        (None, _) => block.extreme(favoured),
                    })
                },
            );
            bound
        });
        Bounds { low, high }
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at least {} and at most {}", self.low, self.high)
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TimedOut(Bounds { low, high }) if low == high => {
                write!(
                    f,
                    "the search ran out of time: the value is {low}, but not all the cuts are valued"
                )
            }
            Self::TimedOut(bounds) => write!(
                f,
                "the search ran out of time, having proved that the value is {bounds}"
            ),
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

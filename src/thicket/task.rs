//! The work on one position: which of its blocks to search, for what, and for how long.
//!
//! A position is worth strictly more if one of its blocks is. So a *pass* that gives each block
//! its lower bound gives a lower bound on the position, and likewise for upper bounds.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::adjacency::Adjacency;
use super::biconnected;
use super::block::Block;
use super::bounds::{Bound, Bounds};
use super::dyadic::Dyadic;
use super::position::Position;
use super::search::guessing::Goal;
use super::search::rounds::{self, MOST_EDGES, Request};
use super::unsolved::Unsolved;
use crate::bush::player::Player;
use crate::game::outcome::Outcome;

/// Every block first gets this many nodes, so that a hard one cannot keep easy ones from
/// being valued.
const FIRST_BUDGET: u64 = 2000;

/// When several hard blocks decide the winner together, each turn has this many times the
/// nodes of the last.
const BUDGET_GROWTH: u64 = 4;

/// For this long after the deadline, blocks still get the bounds that take no search.
const GRACE: Duration = Duration::from_millis(50);

/// The watcher is told at most this often.
const WATCH_INTERVAL: Duration = Duration::from_millis(50);

pub type Watcher<'a> = dyn FnMut(&Bounds) + Send + 'a;

pub struct Task<'s, 'a> {
    adjacency: Adjacency,
    known: HashMap<Block, Bounds>,
    deadline: Option<Instant>,
    threads: &'s (dyn Fn() -> usize + Sync),
    watcher: Option<&'s mut Watcher<'a>>,
}

struct Pass {
    bound: Bound,
    /// The blocks whose exact value is not known, from the top down.
    open: Vec<Block>,
}

impl<'s, 'a> Task<'s, 'a> {
    pub fn new(
        position: &Position,
        timeout: Option<Duration>,
        threads: &'s (dyn Fn() -> usize + Sync),
        watcher: Option<&'s mut Watcher<'a>>,
    ) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Task {
            adjacency: Adjacency::new(&position.edges),
            known: HashMap::new(),
            deadline,
            threads,
            watcher,
        }
    }

    pub fn is_late(&self) -> bool {
        is_past(self.deadline, Duration::ZERO)
    }

    /// The value of what stands on the edges that `is_present` admits.
    pub fn value(&mut self, is_present: &impl Fn(usize) -> bool) -> Result<Dyadic, Unsolved> {
        let mut low = self.pass(is_present, Player::Blue, &Goal::Value, FIRST_BUDGET)?;
        if !low.open.is_empty() && !self.is_late() {
            low = self.pass(is_present, Player::Blue, &Goal::Value, u64::MAX)?;
        }
        if low.open.is_empty() {
            return Ok(low.bound.value);
        }
        let high = self.pass(is_present, Player::Red, &Goal::Value, 0)?;
        match Bounds::new(low.bound, high.bound) {
            bounds if bounds.is_exact() => Ok(bounds.low),
            bounds => Err(Unsolved::TimedOut(bounds)),
        }
    }

    pub fn winner(&mut self) -> Result<Outcome, Unsolved> {
        let mut goals = [Goal::Value, Goal::Value];
        let mut budget = FIRST_BUDGET;
        let mut has_compared = false;
        loop {
            let low = self.pass(&|_| true, Player::Blue, &goals[0], budget)?;
            if low.open.is_empty() {
                return Ok(low.bound.value.outcome());
            }
            let high = self.pass(&|_| true, Player::Red, &goals[1], budget)?;
            let bounds = Bounds::new(low.bound, high.bound);
            match bounds.outcome() {
                Some(outcome) => return Ok(outcome),
                None if self.is_late() => return Err(Unsolved::TimedOut(bounds)),
                None => {}
            }
            (goals, budget) = match &low.open[..] {
                // One block decides, so ask only on which side of the tipping point it lies.
                // That is done once, since the point is wrong if blocks below turn hard under other
                // loads.
                [block] if !has_compared => {
                    has_compared = true;
                    let goal = Goal::Compare(self.tipping_point(block));
                    self.search(block, &goal, u64::MAX);
                    ([Goal::Value, Goal::Value], FIRST_BUDGET)
                }
                // Bounds far from the value are cheap, so each player improves theirs a step at a
                // time.
                _ => (
                    [Player::Blue, Player::Red].map(Goal::Improve),
                    budget.saturating_mul(BUDGET_GROWTH),
                ),
            };
        }
    }

    /// The value of `block` at which the position would be worth 0, by binary search within its
    /// bounds. If there is none or it is very fine, the result is only near it.
    fn tipping_point(&mut self, block: &Block) -> Dyadic {
        let real = self.known[block].clone();
        let mut low = real.low.clone();
        let mut high = real.high.clone();
        let mut guess = Dyadic::ZERO;
        let mut ends = [
            (&real.low, real.low_is_strict),
            (&real.high, real.high_is_strict),
        ]
        .into_iter()
        .filter(|(_, is_strict)| !is_strict);
        // A block of n edges is worth a stalk of at most n, so n + 1 guesses reach any value that
        // it can have. A few more try the ends.
        for _ in 0..block.size() + 4 {
            let Some(next) = ends
                .next()
                .map(|(end, _)| end.clone())
                .or_else(|| Dyadic::simplest_between(Some(&low), Some(&high)))
            else {
                break;
            };
            guess = next;
            self.known
                .insert(block.clone(), Bounds::exactly(guess.clone()));
            let pass = self.pass(&|_| true, Player::Blue, &Goal::Value, FIRST_BUDGET);
            match pass.map(|pass| pass.bound.value.outcome()) {
                Ok(Outcome::Blue) if !self.is_late() => high = guess.clone(),
                Ok(Outcome::Red) if !self.is_late() => low = guess.clone(),
                _ => break,
            }
        }
        self.known.insert(block.clone(), real.clone());
        guess
    }

    /// The worst that the position can be for `player`, after a search of each open block.
    fn pass(
        &mut self,
        is_present: &impl Fn(usize) -> bool,
        player: Player,
        goal: &Goal,
        budget: u64,
    ) -> Result<Pass, Unsolved> {
        let mut is_strict = false;
        let mut open = Vec::new();
        let adjacency = std::mem::take(&mut self.adjacency);
        let value = biconnected::value(&adjacency, is_present, |block| {
            let edges = block.size();
            let bounds = match edges {
                ..=MOST_EDGES => self.search(&block, goal, budget),
                // A load that is only a bound may be a longer stalk than the real one.
                _ if !open.is_empty() => block.edge_count_bounds(),
                _ => return Err(Unsolved::BlockTooLarge { edges }),
            };
            let bound = bounds.worst_for(player);
            is_strict |= bound.is_strict;
            open.extend((!bounds.is_exact()).then_some(block));
            Ok(bound.value)
        });
        self.adjacency = adjacency;
        Ok(Pass {
            bound: Bound {
                value: value?,
                is_strict,
            },
            open,
        })
    }

    /// Returns all that is then known of the block.
    fn search(&mut self, block: &Block, goal: &Goal, budget: u64) -> Bounds {
        if let Some(known) = self
            .known
            .get(block)
            .filter(|known| known.is_exact() || budget == 0 || self.is_late())
        {
            return known.clone();
        }
        let budget = if self.is_late() { 0 } else { budget };
        let mut watched = None;
        let known = self
            .known
            .entry(block.clone())
            .or_insert_with(|| block.edge_count_bounds());
        if is_past(self.deadline, GRACE) {
            return known.clone();
        }
        let progress = &mut |bounds: &Bounds| {
            if let Some(watcher) = &mut self.watcher
                && budget > FIRST_BUDGET
                && watched.is_none_or(|last| is_past(Some(last), WATCH_INTERVAL))
            {
                known.narrow(bounds.clone());
                watcher(known);
                watched = Some(Instant::now());
            }
            !is_past(self.deadline, Duration::ZERO)
        };
        let report = rounds::search(
            &block.search_edges(),
            Request {
                goal,
                budget,
                threads: self.threads,
                progress,
            },
        );
        known.narrow(report.bounds);
        known.clone()
    }
}

fn is_past(time: Option<Instant>, margin: Duration) -> bool {
    time.is_some_and(|time| {
        Instant::now()
            .checked_duration_since(time)
            .is_some_and(|since| since >= margin)
    })
}

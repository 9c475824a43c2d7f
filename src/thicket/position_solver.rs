//! The work on one position: what to ask of each of its blocks, and in what order.
//!
//! A position is worth strictly more if one of its blocks is. So a *pass* through the position
//! that gives each block its lower bound gives a lower bound on the position, and likewise for
//! upper bounds. A block is *open* if its exact value is not known.

use super::block::Block;
use super::block_solver::{BlockSolver, FIRST_BUDGET, NO_SEARCH, UNLIMITED};
use super::bounds::{Bound, Bounds};
use super::dyadic::Dyadic;
use super::search::guessing::Goal;
use super::search::rounds::MOST_BLOCK_EDGES;
use super::subgraph::Subgraph;
use super::unsolved::Unsolved;
use crate::bush::player::Player;
use crate::game::outcome::Outcome;

/// When several open blocks decide the winner together, each round has this many times the
/// budget of the last.
const BUDGET_GROWTH: u64 = 4;

pub struct PositionSolver<'s> {
    pub blocks: BlockSolver<'s>,
}

struct Pass {
    bound: Bound,
    /// From the top down.
    open: Vec<Block>,
}

impl PositionSolver<'_> {
    pub fn is_late(&self) -> bool {
        self.blocks.deadline.is_past()
    }

    /// The error for work that had an unlimited budget, and yet proved only `bounds`.
    pub fn unsolved(&self, bounds: Bounds) -> Unsolved {
        if self.is_late() {
            Unsolved::TimedOut(bounds)
        } else {
            Unsolved::OutOfMemory(bounds)
        }
    }

    pub fn value(&mut self, subgraph: &Subgraph) -> Result<Dyadic, Unsolved> {
        let mut low = self.pass(subgraph, Player::Blue, &Goal::Value, FIRST_BUDGET)?;
        if !low.open.is_empty() && !self.is_late() {
            low = self.pass(subgraph, Player::Blue, &Goal::Value, UNLIMITED)?;
        }
        if low.open.is_empty() {
            return Ok(low.bound.value);
        }
        let high = self.pass(subgraph, Player::Red, &Goal::Value, NO_SEARCH)?;
        match Bounds::new(low.bound, high.bound) {
            bounds if bounds.is_exact() => Ok(bounds.low),
            bounds => Err(self.unsolved(bounds)),
        }
    }

    /// Narrows the bounds on the position only until they tell who wins.
    pub fn winner(&mut self, subgraph: &Subgraph) -> Result<Outcome, Unsolved> {
        let mut blue_goal = Goal::Value;
        let mut red_goal = Goal::Value;
        let mut budget = FIRST_BUDGET;
        let mut has_compared = false;
        loop {
            let low = self.pass(subgraph, Player::Blue, &blue_goal, budget)?;
            if low.open.is_empty() {
                return Ok(low.bound.value.outcome());
            }
            let high = self.pass(subgraph, Player::Red, &red_goal, budget)?;
            let bounds = Bounds::new(low.bound, high.bound);
            if let Some(outcome) = bounds.outcome() {
                return Ok(outcome);
            }
            if self.is_late() || budget == UNLIMITED {
                return Err(self.unsolved(bounds));
            }
            if let [block] = &low.open[..]
                && !has_compared
            {
                // One block decides, so it is enough to know whether it is worth more or less than
                // its break-even value. If that value was only estimated, the answer may not
                // decide after all. So this is tried only once, and later rounds improve the
                // bounds.
                has_compared = true;
                let goal = Goal::Compare(self.break_even_value(subgraph, block));
                self.blocks.work_on(block, &goal, UNLIMITED);
                blue_goal = Goal::Value;
                red_goal = Goal::Value;
                budget = FIRST_BUDGET;
            } else {
                // A bound that is far from the value is cheap to prove. So each player improves
                // theirs a little at a time, in the hope that the winner shows early.
                blue_goal = Goal::Improve(Player::Blue);
                red_goal = Goal::Improve(Player::Red);
                budget = budget.saturating_mul(BUDGET_GROWTH);
            }
        }
    }

    /// The value that `block` would need for the whole position to be worth 0. It is found by
    /// binary search: suppose a value for the block, and see who then wins.
    ///
    /// The result may be only an estimate. Perhaps no possible value gives exactly 0, or a block
    /// that carries this one cannot be valued quickly under some supposed load. That is safe,
    /// since the result only chooses which question the search is asked.
    fn break_even_value(&mut self, subgraph: &Subgraph, block: &Block) -> Dyadic {
        let proved = self.blocks.work_on(block, &Goal::Value, NO_SEARCH);
        let mut low = proved.low.clone();
        let mut high = proved.high.clone();
        // The binary search never reaches its own ends, so those are tried first.
        let mut ends = Vec::new();
        if !proved.high_is_strict {
            ends.push(proved.high);
        }
        if !proved.low_is_strict {
            ends.push(proved.low);
        }
        // A block of n edges has the value of some stalk of at most n edges, and each guess fixes
        // one edge of that stalk. A longer block is tabulated, which gives its value whatever the
        // question is.
        let most_guesses = ends.len() + block.size_with_loads().min(MOST_BLOCK_EDGES) + 1;
        let mut guess = Dyadic::ZERO;
        for _ in 0..most_guesses {
            match ends
                .pop()
                .or_else(|| Dyadic::simplest_between(Some(&low), Some(&high)))
            {
                Some(next) if !self.is_late() => guess = next,
                _ => break,
            }
            match self.winner_supposing(subgraph, block, &guess) {
                Ok(Outcome::Blue) => high = guess.clone(),
                Ok(Outcome::Red) => low = guess.clone(),
                Ok(Outcome::Second) | Err(_) => break,
            }
        }
        guess
    }

    /// Who would win if `block` were worth `value`, and any other open block its lower bound.
    fn winner_supposing(
        &mut self,
        subgraph: &Subgraph,
        block: &Block,
        value: &Dyadic,
    ) -> Result<Outcome, Unsolved> {
        let total = subgraph.value(|other, _| {
            if other == *block {
                return Ok(value.clone());
            }
            Ok(self.blocks.work_on(&other, &Goal::Value, FIRST_BUDGET).low)
        })?;
        Ok(total.outcome())
    }

    /// The worst that the position can be for `player`, after working on each block towards `goal`.
    fn pass(
        &mut self,
        subgraph: &Subgraph,
        player: Player,
        goal: &Goal,
        budget: u64,
    ) -> Result<Pass, Unsolved> {
        let mut is_strict = false;
        let mut open = Vec::new();
        let value = subgraph.value(|block, _| {
            let edges = block.edges.len();
            if edges > MOST_BLOCK_EDGES {
                return Err(Unsolved::BlockTooLarge { edges });
            }
            let bounds = self.blocks.work_on(&block, goal, budget);
            let bound = bounds.worst_for(player);
            is_strict |= bound.is_strict;
            if !bounds.is_exact() {
                open.push(block);
            }
            Ok(bound.value)
        })?;
        Ok(Pass {
            bound: Bound { value, is_strict },
            open,
        })
    }
}

//! The work on single blocks: choosing between search and tabulation, and remembering the results.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::block::Block;
use super::bounds::Bounds;
use super::deadline::Deadline;
use super::dyadic::Dyadic;
use super::search::guessing::Goal;
use super::search::rounds::{self, MOST_BLOCK_EDGES, Request};
use super::tabulation::layers::Plan;
use crate::bush::player::Player;

/// A *budget* is a number of search nodes. Every block first gets this one, so that a hard block
/// cannot keep easy ones from being valued.
pub const FIRST_BUDGET: u64 = 2000;
pub const UNLIMITED: u64 = u64::MAX;
/// Gives only what is known already, and the bounds that take no search.
pub const NO_SEARCH: u64 = 0;

/// A search with fewer nodes than this is not worth setting up, if tabulation is to follow.
const LEAST_NODES_BEFORE_TABULATION: u64 = 100;

/// A block that can be neither searched nor tabulated still gets bounds, from a search in which its
/// loads are rounded to this many binary digits after the point.
const ROUNDED_DIGITS: usize = 8;

/// For this long after the deadline, blocks still get the bounds that take no search.
const GRACE: Duration = Duration::from_millis(50);

/// The watcher is told at most this often.
const WATCH_INTERVAL: Duration = Duration::from_millis(50);

/// Is given the bounds on the block that is being searched.
pub type Watcher<'a> = dyn FnMut(&Bounds) + Send + 'a;

pub struct BlockSolver<'s, 'a> {
    known: HashMap<Block, Bounds>,
    /// What cutting each of its own edges leaves, for a block that met [`Goal::EveryCut`].
    pub after_cuts: HashMap<Block, Vec<Dyadic>>,
    pub deadline: Deadline,
    threads: &'s (dyn Fn() -> usize + Sync),
    watcher: Option<&'s mut Watcher<'a>>,
}

impl<'s, 'a> BlockSolver<'s, 'a> {
    pub fn new(
        deadline: Deadline,
        threads: &'s (dyn Fn() -> usize + Sync),
        watcher: Option<&'s mut Watcher<'a>>,
    ) -> Self {
        BlockSolver {
            known: HashMap::new(),
            after_cuts: HashMap::new(),
            deadline,
            threads,
            watcher,
        }
    }

    /// Works towards `goal` within `budget`, and remembers and returns all that is then known.
    /// Before the deadline, an unlimited budget falls short of the goal only for lack of memory.
    pub fn work_on(&mut self, block: &Block, goal: &Goal, budget: u64) -> Bounds {
        let budget = if self.deadline.is_past() {
            NO_SEARCH
        } else {
            budget
        };
        let mut bounds = match self.known.get(block) {
            Some(known) if known.is_exact() || budget == NO_SEARCH => return known.clone(),
            Some(known) => known.clone(),
            None if self.deadline.extended(GRACE).is_past() => return block.edge_count_bounds(),
            None => block.edge_count_bounds(),
        };
        self.narrow(&mut bounds, block, goal, budget);
        self.known.insert(block.clone(), bounds.clone());
        bounds
    }

    fn narrow(&mut self, bounds: &mut Bounds, block: &Block, goal: &Goal, budget: u64) {
        // The search knows nothing of loads, so it takes each as the stalk of the same value.
        let can_search = block.size_with_loads() <= MOST_BLOCK_EDGES;
        let mut most_steps = budget.saturating_mul(steps_per_node(block));
        if can_search {
            most_steps = most_steps.min(steps_worth_tabulating(block));
        }
        let Some(plan) = Plan::new(block, most_steps) else {
            if can_search {
                self.search(bounds, block, goal, budget);
            } else {
                self.narrow_by_rounded_loads(bounds, block, budget.min(FIRST_BUDGET));
            }
            return;
        };
        // Some blocks are easy to search even under long loads, so search gets a short try first.
        let nodes = plan.steps / steps_per_node(block);
        if can_search
            && nodes >= LEAST_NODES_BEFORE_TABULATION
            && self.search(bounds, block, goal, nodes)
        {
            return;
        }
        if let Ok(value) = plan.carry_out(self.deadline) {
            *bounds = Bounds::exactly(value);
        }
    }

    /// A block is worth more if its loads are, so rounding them all one way gives a bound.
    fn narrow_by_rounded_loads(&mut self, bounds: &mut Bounds, block: &Block, budget: u64) {
        let mut worst_for = |player, round: fn(&Dyadic, usize) -> Dyadic| {
            let loads = block.loads.iter().map(|load| round(load, ROUNDED_DIGITS));
            let rounded = Block {
                edges: block.edges.clone(),
                loads: loads.collect(),
            };
            if rounded.size_with_loads() <= MOST_BLOCK_EDGES {
                self.work_on(&rounded, &Goal::Value, budget)
                    .worst_for(player)
            } else {
                bounds.worst_for(player)
            }
        };
        let low = worst_for(Player::Blue, Dyadic::rounded_down);
        let high = worst_for(Player::Red, Dyadic::rounded_up);
        bounds.narrow(Bounds::new(low, high));
    }

    /// Narrows `bounds`, and returns whether the goal was met.
    fn search(&mut self, bounds: &mut Bounds, block: &Block, goal: &Goal, budget: u64) -> bool {
        let mut next_report = Deadline::after(Duration::ZERO);
        let progress = &mut |proved: Bounds| {
            if let Some(watcher) = &mut self.watcher
                && budget > FIRST_BUDGET
                && next_report.is_past()
            {
                bounds.narrow(proved);
                watcher(bounds);
                next_report = Deadline::after(WATCH_INTERVAL);
            }
        };
        let request = Request {
            goal,
            budget,
            deadline: self.deadline,
            threads: self.threads,
            progress,
        };
        let (edges, indices) = block.search_edges();
        let Some(report) = rounds::search(&edges, request) else {
            return false;
        };
        if let Some(values) = report.after_cuts {
            let in_order = BTreeMap::from_iter(indices.into_iter().zip(values));
            self.remember_cuts(block, in_order.into_values().collect());
        }
        bounds.narrow(report.bounds);
        report.is_goal_met || bounds.is_exact()
    }

    /// `values` has what each cut leaves: first those of the block's own edges, and then those of
    /// the stalks that stand for its loads. A cut in a real load often leaves one of those stalks.
    fn remember_cuts(&mut self, block: &Block, mut values: Vec<Dyadic>) {
        let in_stalks = values.split_off(block.edges.len());
        let in_stalks = in_stalks.into_iter().map(Bounds::exactly);
        (self.known).extend(block.with_shorter_stalks().into_iter().zip(in_stalks));
        self.after_cuts.insert(block.clone(), values);
    }
}

/// How many steps of tabulation are charged as one node of a budget. A node of a larger block takes
/// longer, since it has more cuts and longer numbers. Tabulation is charged too little on purpose,
/// by a factor of about three, so that a search that is tried first adds little to its time.
fn steps_per_node(block: &Block) -> u64 {
    block.size_with_loads().min(MOST_BLOCK_EDGES).pow(2) as u64 / 4
}

/// A rule of thumb for where tabulation stops being faster than search. Short loads cost the search
/// next to nothing, but its time rises steeply with the length of their stalks.
fn steps_worth_tabulating(block: &Block) -> u64 {
    let length = (block.size_with_loads() - block.edges.len()) as u64;
    4 * length.pow(4)
}

//! The work on single blocks: choosing between search and tabulation, and remembering the results.

use std::convert::Infallible;
use std::slice;
use std::time::Duration;

use super::adjacency::Adjacency;
use super::block::Block;
use super::bounds::{Bound, Bounds};
use super::deadline::Deadline;
use super::dyadic::Dyadic;
use super::kept_searches::KeptSearches;
use super::known_blocks::{KnownBlocks, Method};
use super::position::Edge;
use super::search::guessing::Goal;
use super::search::rounds::{MOST_BLOCK_EDGES, MOST_ONE_WORD_EDGES, Request};
use super::subgraph::Subgraph;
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

/// Is shown what is known, when a long search has added to that.
pub type Watcher<'a> = dyn FnMut(&KnownBlocks) + Send + 'a;

/// What work on blocks leaves behind, for later questions.
#[derive(Default)]
pub struct BlockCache {
    pub known: KnownBlocks,
    searches: KeptSearches,
    /// The position that the searches belong to.
    start: Vec<Edge>,
}

impl BlockCache {
    /// Frees the tables of any other position than the one with these `edges`.
    pub fn switch_position(&mut self, edges: &[Edge]) {
        if self.start != edges {
            self.start = edges.to_vec();
            self.searches = KeptSearches::default();
        }
    }
}

pub struct BlockSolver<'s> {
    pub cache: &'s mut BlockCache,
    pub deadline: Deadline,
    threads: &'s (dyn Fn() -> usize + Sync),
    watcher: &'s mut Watcher<'s>,
    next_report: Deadline,
}

impl<'s> BlockSolver<'s> {
    pub fn new(
        cache: &'s mut BlockCache,
        deadline: Deadline,
        threads: &'s (dyn Fn() -> usize + Sync),
        watcher: &'s mut Watcher<'s>,
    ) -> Self {
        BlockSolver {
            cache,
            deadline,
            threads,
            watcher,
            next_report: Deadline::after(Duration::ZERO),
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
        match self.cache.known.get(block) {
            Some(known) if known.bounds.is_exact() || budget == NO_SEARCH => {
                return known.bounds.clone();
            }
            None if self.deadline.extended(GRACE).is_past() => {}
            _ => self.narrow(block, goal, budget),
        }
        self.cache.known.bounds(block)
    }

    /// Values what each cut in `block` or in its stalks leaves, if that is quicker for all at once.
    /// A cut among a load's actual edges often leaves the same value as one in its stalk.
    pub fn prepare_cuts(&mut self, block: &Block) {
        match self.cache.known.get(block).map(|known| known.method) {
            Some(Method::KeptSearch) => {
                let own_cuts = block.after_own_cuts().map(|(_, left)| left);
                let left = Vec::from_iter(own_cuts.chain(block.with_shorter_stalks()));
                self.search(block, &left, &Goal::Value, UNLIMITED);
            }
            Some(Method::Tabulation) => {
                let plan = Plan::new(block, u64::MAX);
                let values = plan.and_then(|plan| plan.under_shorter_stalks(self.deadline).ok());
                for (left, value) in block
                    .with_shorter_stalks()
                    .iter()
                    .zip(values.unwrap_or_default())
                {
                    self.cache
                        .known
                        .narrow(left, Bounds::exactly(value), Method::Tabulation);
                }
            }
            Some(Method::Other) | None => {}
        }
    }

    fn narrow(&mut self, block: &Block, goal: &Goal, budget: u64) {
        // The search knows nothing of loads, so it takes each as the stalk of the same value.
        let can_search = block.size_with_loads() <= MOST_BLOCK_EDGES;
        let only = slice::from_ref(block);
        if !block.absent.is_empty() {
            if block.size_with_loads() <= MOST_ONE_WORD_EDGES
                || self.cache.searches.has_one_for(block)
            {
                self.search(block, only, goal, budget);
            } else {
                self.take_apart(block, budget);
            }
            return;
        }
        let mut most_steps = budget.saturating_mul(steps_per_node(block));
        if can_search {
            most_steps = most_steps.min(steps_worth_tabulating(block));
        }
        let Some(plan) = Plan::new(block, most_steps) else {
            if can_search {
                self.search(block, only, goal, budget);
            } else {
                self.narrow_by_rounded_loads(block, budget.min(FIRST_BUDGET));
            }
            return;
        };
        // Some blocks are easy to search even under long loads, so search gets a short try first.
        let nodes = plan.steps / steps_per_node(block);
        if can_search
            && nodes >= LEAST_NODES_BEFORE_TABULATION
            && self.search(block, only, goal, nodes)
        {
            return;
        }
        if let Ok(value) = plan.carry_out(self.deadline) {
            (self.cache.known).narrow(block, Bounds::exactly(value), Method::Tabulation);
        }
    }

    /// Divides what is left of a block into blocks afresh. This is for one that has lost edges, has
    /// no kept search, and with its stalks is too large for a search in one word.
    fn take_apart(&mut self, block: &Block, budget: u64) {
        let edges = block.remaining_edges();
        let adjacency = Adjacency::new(&edges);
        let left = Subgraph::new(&adjacency, vec![true; edges.len()]);
        let [low, high] = [Player::Blue, Player::Red].map(|player| {
            let Ok(value) = left.value(|part, _| {
                let bounds = self.work_on(&part, &Goal::Value, budget);
                Ok::<_, Infallible>(bounds.worst_for(player).value)
            });
            Bound {
                value,
                is_strict: false,
            }
        });
        (self.cache.known).narrow(block, Bounds::new(low, high), Method::Other);
    }

    /// A block is worth more if its loads are, so rounding them all one way gives a bound.
    fn narrow_by_rounded_loads(&mut self, block: &Block, budget: u64) {
        let mut worst_for = |player, round: fn(&Dyadic, usize) -> Dyadic| {
            let loads = block.loads.iter().map(|load| round(load, ROUNDED_DIGITS));
            let rounded = Block {
                edges: block.edges.clone(),
                loads: loads.collect(),
                absent: Vec::new(),
            };
            if rounded.size_with_loads() <= MOST_BLOCK_EDGES {
                self.work_on(&rounded, &Goal::Value, budget)
                    .worst_for(player)
            } else {
                block.edge_count_bounds().worst_for(player)
            }
        };
        let low = worst_for(Player::Blue, Dyadic::rounded_down);
        let high = worst_for(Player::Red, Dyadic::rounded_up);
        (self.cache.known).narrow(block, Bounds::new(low, high), Method::Other);
    }

    /// Asks the search of `block` about these `subgraphs` of it. Returns whether the goal was met.
    fn search(&mut self, block: &Block, subgraphs: &[Block], goal: &Goal, budget: u64) -> bool {
        let BlockCache {
            known, searches, ..
        } = &mut *self.cache;
        let Some(first) = subgraphs.first() else {
            return true;
        };
        let mut reported = None;
        let progress = &mut |proved: Bounds| {
            if budget > FIRST_BUDGET
                && self.next_report.is_past()
                && reported.as_ref() != Some(&proved)
            {
                known.narrow(first, reported.insert(proved).clone(), Method::Other);
                (self.watcher)(known);
                self.next_report = Deadline::after(WATCH_INTERVAL);
            }
        };
        let mut search = searches.take(block);
        let request = Request {
            subgraphs: &Vec::from_iter(subgraphs.iter().map(|one| search.absent_edges(one))),
            goal,
            budget,
            deadline: self.deadline,
            threads: self.threads,
            progress,
            make_room: &mut |bytes| searches.make_room(bytes),
        };
        let Some(report) = search.search.answer(request) else {
            return false;
        };
        // A request to a wide search takes long to set up. If its block was easy, it is quicker to
        // divide what a cut leaves into blocks afresh.
        let mut method = Method::Other;
        if block.size_with_loads() <= MOST_ONE_WORD_EDGES || search.search.nodes() >= FIRST_BUDGET {
            method = Method::KeptSearch;
            searches.keep(search);
        }
        let is_exact = report.bounds.iter().all(Bounds::is_exact);
        for (subgraph, bounds) in subgraphs.iter().zip(report.bounds) {
            known.narrow(subgraph, bounds, method);
        }
        report.is_goal_met || is_exact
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

//! What the threads of a search have in common.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Mutex, OnceLock};

use super::bit_graph::BitGraph;
use super::fixed::Fixed;
use super::interval::Interval;
use super::move_order::{BusyNodes, History};
use super::stack::Stack;
use super::symmetry::Symmetry;
use super::transposition_table::TranspositionTable;
use crate::thicket::bounds::Bounds;
use crate::thicket::deadline::Deadline;
use crate::thicket::position::Edge;

pub struct Shared<const N: usize> {
    pub graph: BitGraph<N>,
    pub symmetry: Symmetry,
    pub table: TranspositionTable<N>,
    pub history: History<N>,
    pub busy: BusyNodes,
    /// The bounds on the whole block.
    proved: Mutex<Interval<N>>,
    /// The value that cutting each edge leaves, once that is known.
    pub after_cuts: Vec<OnceLock<Fixed<N>>>,
    /// The first edge whose cut no thread has taken on in this round.
    pub next_cut: AtomicUsize,
    /// How many subgraphs have had to be bounded or searched.
    pub nodes: AtomicU64,
    /// The round ends at this many nodes, or once `is_round_over` is set.
    pub node_limit: u64,
    pub is_round_over: AtomicBool,
    /// The stack that each thread has.
    pub stack: Stack,
    pub deadline: Deadline,
}

impl<const N: usize> Shared<N> {
    pub fn new(edges: &[Edge], stack: Stack, deadline: Deadline) -> Self {
        Shared {
            graph: BitGraph::new(edges),
            symmetry: Symmetry::default(),
            table: TranspositionTable::new(),
            history: History::new(),
            busy: BusyNodes::default(),
            proved: Mutex::new(Interval::ANY),
            after_cuts: vec![OnceLock::new(); edges.len()],
            next_cut: AtomicUsize::new(0),
            nodes: AtomicU64::new(0),
            node_limit: 0,
            is_round_over: AtomicBool::new(false),
            stack,
            deadline,
        }
    }

    /// Adds to what is proved of the whole block, and returns all of that.
    pub fn narrow(&self, bounds: Interval<N>) -> Interval<N> {
        let mut proved = self.proved.lock().expect("no thread panics with the lock");
        *proved = proved.intersection(bounds);
        *proved
    }

    pub fn bounds(&self) -> Bounds {
        self.narrow(Interval::ANY).to_bounds()
    }
}

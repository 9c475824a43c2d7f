//! What the threads of a search have in common. It outlasts a request, and so serves the next.

use std::sync::atomic::{AtomicBool, AtomicU64};

use super::bit_graph::BitGraph;
use super::move_order::{BusyNodes, History};
use super::stack::Stack;
use super::symmetry::Symmetry;
use super::transposition_table::TranspositionTable;
use crate::thicket::deadline::Deadline;
use crate::thicket::position::Edge;

pub struct Shared<const N: usize> {
    pub graph: BitGraph<N>,
    pub symmetry: Symmetry,
    pub has_symmetry: bool,
    pub table: TranspositionTable<N>,
    pub history: History<N>,
    pub busy: BusyNodes,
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
            has_symmetry: false,
            table: TranspositionTable::new(),
            history: History::new(),
            busy: BusyNodes::default(),
            nodes: AtomicU64::new(0),
            node_limit: 0,
            is_round_over: AtomicBool::new(false),
            stack,
            deadline,
        }
    }
}

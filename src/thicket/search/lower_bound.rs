//! Lower bounds that take no search. Each is the value of a position that is no better for
//! the player. `docs/thicket.md` has the proofs and a worked example.
//!
//! An edge is *safe* if its owner's edges join it to the root, so the opponent cannot fell it.

use super::bit_graph::{Array, BitGraph, SpanningTree, Subgraph};
use super::edge_set::EdgeSet;
use super::fixed::Fixed;
use crate::bush::player::Player;

/// The counting bound: `player` is sure of a move for each safe edge, and the opponent has
/// at most one move for each of their edges.
#[inline(always)]
pub fn counting_bound<const N: usize>(
    graph: &BitGraph<N>,
    subgraph: Subgraph<N>,
    player: Player,
) -> Fixed<N> {
    let own = graph.owned(player) & subgraph.edges;
    let safe = SpanningTree::new(subgraph.root).grow(graph, 0, own);
    moves(safe) - moves(subgraph.edges - own)
}

#[inline(always)]
fn moves<const N: usize>(edges: EdgeSet<N>) -> Fixed<N> {
    Fixed::whole(edges.count() as i32)
}

/// The tree bound, with its working space for each vertex.
pub struct TreeBound<const N: usize> {
    /// The value of the bridges that stand on the vertex.
    loads: Array<Fixed<N>, N>,
    /// The value of the opponent's cycles above it, with what they carry.
    cycles: Array<Fixed<N>, N>,
    /// The opponent's edges that have just one end at or above it.
    boundaries: Array<EdgeSet<N>, N>,
}

impl<const N: usize> TreeBound<N> {
    pub fn new() -> Self {
        TreeBound {
            loads: Array::filled(Fixed::ZERO),
            cycles: Array::filled(Fixed::ZERO),
            boundaries: Array::filled(EdgeSet::EMPTY),
        }
    }

    /// The least that `subgraph` can be worth to `player`, who gives up edges until what is
    /// left can be valued like a tree.
    pub fn of(&mut self, graph: &BitGraph<N>, subgraph: Subgraph<N>, player: Player) -> Fixed<N> {
        let own = graph.owned(player) & subgraph.edges;
        let theirs = subgraph.edges - own;

        // The safe edges become free moves, and their ends count as the ground.
        let (mut tree, safe) = free_moves(graph, subgraph, own);
        let grounded = tree.count;

        // Keep all the opponent's edges that can be reached. Keep one of the player's only if
        // it leads to a new vertex, which makes it a bridge; the others are given up.
        let mut kept = tree.grow(graph, 0, theirs);
        let mut next = 0;
        while next < tree.count {
            let (vertex, _) = tree.entry(next);
            for edge in ((graph.touching[vertex] & own) - safe).iter() {
                if tree.add(graph.other_end(edge, vertex), edge) {
                    kept |= tree.grow(graph, tree.count - 1, theirs);
                }
            }
            (self.loads[vertex], self.cycles[vertex]) = (Fixed::ZERO, Fixed::ZERO);
            self.boundaries[vertex] = graph.touching[vertex] & theirs;
            next += 1;
        }

        // Value the spanning tree from its tips down.
        let mut uncounted = kept;
        for (vertex, edge) in (grounded..tree.count).rev().map(|index| tree.entry(index)) {
            // An edge outside the tree closes a cycle, and counts as a move at one of its ends.
            let closing = (uncounted & graph.touching[vertex]) - EdgeSet::only(edge);
            uncounted -= graph.touching[vertex];
            let (load, cycles) = (self.loads[vertex], self.cycles[vertex] - moves(closing));
            let (below, boundary) = (graph.other_end(edge, vertex), self.boundaries[vertex]);
            if own.has(edge) {
                self.loads[below] += (load + cycles).ordinal_sum();
            } else if boundary == EdgeSet::only(edge) {
                self.loads[below] += -(-load - cycles).ordinal_sum();
            } else {
                // The edge is on a cycle, and counts as a whole move for the opponent. A load
                // on it is dropped if it favours the player, and counted in full if not.
                self.cycles[below] += cycles + load.min(Fixed::ZERO) - Fixed::ONE;
            }
            self.boundaries[below] ^= boundary;
        }
        let ground = (0..grounded).map(|index| tree.entry(index).0);
        ground.fold(moves(safe) - moves(uncounted), |sum, vertex| {
            sum + self.loads[vertex] + self.cycles[vertex]
        })
    }
}

/// The safe edges to count as free moves, and a tree of their ends.
///
/// Moving a vertex to the ground would protect the opponent's edges there. So a safe edge is
/// left out if its far end touches an edge of the opponent's that is not safe already.
#[inline(always)]
fn free_moves<const N: usize>(
    graph: &BitGraph<N>,
    subgraph: Subgraph<N>,
    own: EdgeSet<N>,
) -> (SpanningTree<N>, EdgeSet<N>) {
    let theirs = subgraph.edges - own;
    let exposed = theirs - SpanningTree::new(subgraph.root).grow(graph, 0, theirs);
    let (mut tree, mut safe, mut next) = (SpanningTree::new(subgraph.root), EdgeSet::EMPTY, 0);
    while next < tree.count {
        let (vertex, _) = tree.entry(next);
        for edge in ((graph.touching[vertex] & own) - safe).iter() {
            let end = graph.other_end(edge, vertex);
            if (graph.touching[end] & exposed).is_empty() {
                tree.add(end, edge);
                safe |= EdgeSet::only(edge);
            }
        }
        next += 1;
    }
    (tree, safe)
}

//! Lower bounds that take no search. `docs/search.md` has the proofs and a worked example.
//!
//! An edge is *safe* if its owner's edges join it to the root, so the opponent cannot fell it.

use super::bit_graph::{Array, BitGraph, SpanningTree, Subgraph};
use super::edge_set::EdgeSet;
use super::fixed::Fixed;
use crate::bush::player::Player;

#[inline(always)]
pub fn safe_edges<const N: usize>(
    graph: &BitGraph<N>,
    subgraph: Subgraph<N>,
    player: Player,
) -> EdgeSet<N> {
    graph.joined_to(subgraph.root, graph.owned(player) & subgraph.edges)
}

/// The counting bound: a player is sure of a move for each `safe` edge, and the opponent has
/// at most one move for each of their edges.
#[inline(always)]
pub fn counting_bound<const N: usize>(safe: EdgeSet<N>, theirs: EdgeSet<N>) -> Fixed<N> {
    moves(safe) - moves(theirs)
}

/// The counting bound, with a further move for each of the player's `exposed` edges that can be
/// paired with two adjacent edges of the opponent's, which no other is paired with.
#[inline(always)]
pub fn pairing_bound<const N: usize>(
    graph: &BitGraph<N>,
    safe: EdgeSet<N>,
    exposed: EdgeSet<N>,
    theirs: EdgeSet<N>,
) -> Fixed<N> {
    let mut unpaired = theirs;
    let mut pairs = 0;
    for edge in exposed.iter() {
        let mut free = graph.adjacent(edge) & unpaired;
        if let (Some(first), Some(second)) = (free.pop(), free.pop()) {
            unpaired -= EdgeSet::only(first) | EdgeSet::only(second);
            pairs += 1;
        }
    }
    counting_bound(safe, theirs) + Fixed::integer(pairs)
}

#[inline(always)]
fn moves<const N: usize>(edges: EdgeSet<N>) -> Fixed<N> {
    Fixed::integer(edges.count() as i32)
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
    /// `their_safe` are the opponent's safe edges.
    #[inline(always)]
    pub fn of(
        &mut self,
        graph: &BitGraph<N>,
        subgraph: Subgraph<N>,
        player: Player,
        their_safe: EdgeSet<N>,
    ) -> Fixed<N> {
        let own = graph.owned(player) & subgraph.edges;
        let theirs = subgraph.edges - own;
        let mut tree = SpanningTree::new(subgraph.root);
        let mut touched = graph.touching[subgraph.root];

        // Safe edges become free moves, and their ends count as the ground. That would protect the
        // opponent's edges there, so it stops short of any of theirs that is not safe already.
        let exposed = theirs - their_safe;
        let mut safe = EdgeSet::EMPTY;
        let mut pending = touched & own;
        while let Some(edge) = pending.pop() {
            let at_end = graph.touching[tree.far_end(graph, edge)];
            if (at_end & exposed).is_empty() {
                tree.add_edge(graph, edge);
                safe |= EdgeSet::only(edge);
                pending |= (at_end & own) - touched;
                touched |= at_end;
            }
        }
        let grounded = tree.count;

        // Keep all the opponent's edges that can be reached. Keep one of the player's only if
        // it leads to a new vertex, which makes it a bridge; the others are given up.
        let mut kept = EdgeSet::EMPTY;
        let mut untried = own - safe;
        loop {
            let mut pending = (touched & theirs) - kept;
            if pending.is_empty() {
                pending = touched & untried;
            }
            let Some(edge) = pending.pop() else { break };
            touched |= graph.adjacent(edge);
            tree.add_edge(graph, edge);
            kept |= EdgeSet::only(edge) & theirs;
            untried -= EdgeSet::only(edge);
        }
        for (vertex, _) in (0..tree.count).map(|index| tree.entry(index)) {
            self.loads[vertex] = Fixed::ZERO;
            self.cycles[vertex] = Fixed::ZERO;
            self.boundaries[vertex] = graph.touching[vertex] & theirs;
        }

        // Value the spanning tree from its tips down.
        let mut uncounted = kept;
        for (vertex, edge) in (grounded..tree.count).rev().map(|index| tree.entry(index)) {
            // An edge outside the tree closes a cycle, and counts as a move at one of its ends.
            let closing = (uncounted & graph.touching[vertex]) - EdgeSet::only(edge);
            uncounted -= graph.touching[vertex];
            let load = self.loads[vertex];
            let cycles = self.cycles[vertex] - moves(closing);
            let below = graph.other_end(edge, vertex);
            let boundary = self.boundaries[vertex];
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

//! Searching interchangeable parts only once.

use super::automorphisms::InterchangeableParts;
use super::bit_graph::Subgraph;
use super::edge_set::EdgeSet;

#[derive(Default)]
pub struct Symmetry(pub Vec<InterchangeableParts>);

impl Symmetry {
    /// The same subgraph with the parts of each class sorted by which of their edges stand.
    /// Subgraphs that differ only in that order then share an entry of the table.
    #[inline(always)]
    pub fn canonical<const N: usize>(&self, mut subgraph: Subgraph<N>) -> Subgraph<N> {
        for class in self.classes(subgraph.root) {
            subgraph.edges = sorted(&class.parts, subgraph.edges);
        }
        subgraph
    }

    /// The edges of each part that is in the same state as the one before it. Cutting such an
    /// edge is the same as cutting the one that corresponds to it there.
    #[inline(always)]
    pub fn repeated<const N: usize>(&self, subgraph: Subgraph<N>) -> EdgeSet<N> {
        let mut repeated = EdgeSet::EMPTY;
        for pair in self
            .classes(subgraph.root)
            .flat_map(|class| class.parts.windows(2))
        {
            if state(&pair[0], &subgraph.edges).eq(state(&pair[1], &subgraph.edges)) {
                pair[1].iter().for_each(|&edge| repeated.set(edge, true));
            }
        }
        repeated
    }

    /// The classes that leave the root where it is.
    fn classes(&self, root: usize) -> impl Iterator<Item = &InterchangeableParts> {
        self.0
            .iter()
            .filter(move |class| root == 0 || !class.vertices.contains(&root))
    }
}

fn state<const N: usize>(part: &[usize], edges: &EdgeSet<N>) -> impl Iterator<Item = bool> {
    part.iter().map(|&edge| edges.has(edge))
}

/// An insertion sort, since a cut seldom moves more than one part out of order.
fn sorted<const N: usize>(parts: &[Vec<usize>], mut edges: EdgeSet<N>) -> EdgeSet<N> {
    for count in 2..=parts.len() {
        for pair in parts[..count].windows(2).rev() {
            if state(&pair[0], &edges).ge(state(&pair[1], &edges)) {
                break;
            }
            for (&first, &second) in pair[0].iter().zip(&pair[1]) {
                let (had_first, had_second) = (edges.has(first), edges.has(second));
                edges.set(first, had_second);
                edges.set(second, had_first);
            }
        }
    }
    edges
}

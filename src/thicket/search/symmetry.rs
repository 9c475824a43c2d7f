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

    /// Edges whose cut is the same as that of a lower-numbered edge: the one that corresponds to it
    /// in a part that is in the same state. However the classes overlap, the lowest is never left
    /// out.
    #[inline(always)]
    pub fn repeated<const N: usize>(&self, subgraph: Subgraph<N>) -> EdgeSet<N> {
        let mut repeated = EdgeSet::EMPTY;
        let are_alike = |first: &Vec<usize>, second: &Vec<usize>| {
            state(first, &subgraph.edges).eq(state(second, &subgraph.edges))
        };
        for alike in self
            .classes(subgraph.root)
            .flat_map(|class| class.parts.chunk_by(are_alike))
            .filter(|alike| alike.len() > 1)
        {
            for place in 0..alike[0].len() {
                let edges = alike.iter().map(|part| part[place]);
                let lowest = edges.clone().min();
                for edge in edges.filter(|&edge| Some(edge) != lowest) {
                    repeated.set(edge, true);
                }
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

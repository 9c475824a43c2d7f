//! A block as sets of edges, its subgraphs, and their spanning trees.

use std::ops::{Index, IndexMut};

use super::edge_set::EdgeSet;
use crate::bush::player::Player;
use crate::thicket::position::Edge;

/// Some edges of a block, and the vertex that is the ground to them.
#[derive(Clone, Copy)]
pub struct Subgraph<const N: usize> {
    pub edges: EdgeSet<N>,
    pub root: usize,
}

impl<const N: usize> Subgraph<N> {
    /// Other edges on the same root.
    pub fn with(self, edges: EdgeSet<N>) -> Self {
        Subgraph { edges, ..self }
    }
}

/// A `T` for each edge or each vertex of a block. Indices are taken modulo its length, which
/// changes none of them and lets the compiler drop the bounds checks.
#[derive(Clone)]
pub struct Array<T, const N: usize>([[T; 64]; N]);

impl<T: Copy, const N: usize> Array<T, N> {
    #[inline(always)]
    pub fn filled(item: T) -> Self {
        Array([[item; 64]; N])
    }
}

impl<T, const N: usize> Index<usize> for Array<T, N> {
    type Output = T;
    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.0.as_flattened()[index % (64 * N)]
    }
}

impl<T, const N: usize> IndexMut<usize> for Array<T, N> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0.as_flattened_mut()[index % (64 * N)]
    }
}

pub struct BitGraph<const N: usize> {
    /// The two ends of each edge, XORed, so that either gives the other.
    ends: Array<u16, N>,
    /// One end of each edge.
    first_ends: Array<u16, N>,
    /// The edges that share a vertex with each edge.
    adjacent: Array<EdgeSet<N>, N>,
    /// The edges at each vertex.
    pub touching: Array<EdgeSet<N>, N>,
    owned: [EdgeSet<N>; 2],
}

impl<const N: usize> BitGraph<N> {
    /// There must be no loop.
    pub fn new(edges: &[Edge]) -> Self {
        let mut graph = BitGraph {
            ends: Array::filled(0),
            first_ends: Array::filled(0),
            adjacent: Array::filled(EdgeSet::EMPTY),
            touching: Array::filled(EdgeSet::EMPTY),
            owned: [EdgeSet::EMPTY; 2],
        };
        for (index, edge) in edges.iter().enumerate() {
            graph.ends[index] = (edge.from ^ edge.to) as u16;
            graph.owned[edge.owner as usize] |= EdgeSet::only(index);
            graph.touching[edge.from as usize] |= EdgeSet::only(index);
            graph.touching[edge.to as usize] |= EdgeSet::only(index);
        }
        for (index, edge) in edges.iter().enumerate() {
            graph.first_ends[index] = edge.from as u16;
            graph.adjacent[index] =
                graph.touching[edge.from as usize] | graph.touching[edge.to as usize];
        }
        graph
    }

    #[inline(always)]
    pub fn adjacent(&self, edge: usize) -> EdgeSet<N> {
        self.adjacent[edge]
    }

    /// Those of `edges` that are joined to `vertex` by a path of them.
    #[inline(always)]
    pub fn joined_to(&self, vertex: usize, edges: EdgeSet<N>) -> EdgeSet<N> {
        let mut pending = self.touching[vertex] & edges;
        let mut unmet = edges - self.touching[vertex];
        while let Some(edge) = pending.pop() {
            pending |= self.adjacent[edge] & unmet;
            unmet -= self.adjacent[edge];
        }
        edges - unmet
    }

    /// All the edges, on vertex 0.
    pub fn whole(&self) -> Subgraph<N> {
        Subgraph {
            edges: self.owned[0] | self.owned[1],
            root: 0,
        }
    }

    #[inline(always)]
    pub fn other_end(&self, edge: usize, vertex: usize) -> usize {
        usize::from(self.ends[edge]) ^ vertex
    }

    #[inline(always)]
    pub fn owned(&self, player: Player) -> EdgeSet<N> {
        self.owned[player as usize]
    }

    #[inline(always)]
    pub fn owner(&self, edge: usize) -> Player {
        if self.owned(Player::Blue).has(edge) {
            Player::Blue
        } else {
            Player::Red
        }
    }
}

/// A spanning tree as it grows. A vertex comes after its parent.
pub struct SpanningTree<const N: usize> {
    /// Each vertex, with the edge that it was reached by.
    entries: Array<(u16, u16), N>,
    pub count: usize,
    /// A bit for each vertex that has been reached.
    reached: [u64; N],
}

impl<const N: usize> SpanningTree<N> {
    #[inline(always)]
    pub fn new(root: usize) -> Self {
        let mut tree = SpanningTree {
            entries: Array::filled((0, 0)),
            count: 0,
            reached: [0; N],
        };
        tree.add(root, 0);
        tree
    }

    /// Adds `vertex` if it is new, and says whether it was. It is branchless, because the
    /// processor could not predict that.
    #[inline(always)]
    fn add(&mut self, vertex: usize, edge: usize) -> bool {
        let word = &mut self.reached[vertex / 64 % N];
        let bit = 1 << (vertex % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        self.entries[self.count] = (vertex as u16, edge as u16);
        self.count += usize::from(is_new);
        is_new
    }

    /// The vertex at `index`, and the edge to its parent.
    #[inline(always)]
    pub fn entry(&self, index: usize) -> (usize, usize) {
        let (vertex, edge) = self.entries[index];
        (vertex.into(), edge.into())
    }

    /// Grows along all of `edges` that it can reach through `first`, which must touch the tree.
    /// Returns the edges that it met. One loop over edges is mispredicted far less than a loop for
    /// each vertex would be.
    #[inline(always)]
    pub fn grow(
        &mut self,
        graph: &BitGraph<N>,
        first: EdgeSet<N>,
        edges: EdgeSet<N>,
    ) -> EdgeSet<N> {
        let mut pending = first & edges;
        let mut unmet = edges - first;
        while let Some(edge) = pending.pop() {
            self.add_edge(graph, edge);
            pending |= graph.adjacent[edge] & unmet;
            unmet -= graph.adjacent[edge];
        }
        edges - unmet
    }

    /// Adds the far end of an edge that touches the tree. Returns that end if it is new.
    #[inline(always)]
    pub fn add_edge(&mut self, graph: &BitGraph<N>, edge: usize) -> Option<usize> {
        let far_end = self.far_end(graph, edge);
        self.add(far_end, edge).then_some(far_end)
    }

    /// The end of `edge` that is not in the tree, or either end if both are.
    #[inline(always)]
    pub fn far_end(&self, graph: &BitGraph<N>, edge: usize) -> usize {
        let end = usize::from(graph.first_ends[edge]);
        let is_reached = self.reached[end / 64 % N] >> (end % 64) & 1 == 1;
        std::hint::select_unpredictable(is_reached, graph.other_end(edge, end), end)
    }
}

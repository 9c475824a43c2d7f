//! One pass over a subgraph that finds how it comes apart, and which cuts are worth trying.

use super::bit_graph::{Array, BitGraph, SpanningTree, Subgraph};
use super::edge_set::EdgeSet;
use super::fixed::Fixed;
use crate::bush::player::Player;

pub enum Shape<const N: usize> {
    /// Trees that are worth this much together, beside any number of [`Decomposition::pieces`].
    Sum { trees: Fixed<N> },
    /// One bridge carries all the rest.
    Stem { owner: Player, load: Subgraph<N> },
    /// One piece, with two edges or more at its root.
    Irreducible,
}

#[derive(Clone, Copy)]
pub struct Cut<const N: usize> {
    pub edge: usize,
    /// The edges that still stand afterwards.
    pub standing: EdgeSet<N>,
    /// Its place in the move order.
    pub score: i32,
}

/// What is known of a vertex and its descendants in the spanning tree.
#[derive(Clone, Copy)]
struct Node<const N: usize> {
    /// The edges with an end among those vertices.
    above: EdgeSet<N>,
    /// The edges with just one end among them. If that is only the edge to the parent, that
    /// edge is a bridge.
    boundary: EdgeSet<N>,
    /// The edges of the trees that hang on the vertex, and their value.
    hanging: EdgeSet<N>,
    load: Fixed<N>,
    /// The mover's best cut in those trees. If the mover has none, nothing falls.
    best: TreeCut<N>,
}

#[derive(Clone, Copy)]
struct TreeCut<const N: usize> {
    edge: usize,
    /// That edge, and all that falls with it.
    fallen: EdgeSet<N>,
    /// What the cut adds to the load of the vertex that the trees hang on.
    change: Fixed<N>,
}

impl<const N: usize> Node<N> {
    fn new(touching: EdgeSet<N>) -> Self {
        Node {
            above: touching,
            boundary: touching,
            hanging: EdgeSet::EMPTY,
            load: Fixed::ZERO,
            best: TreeCut {
                edge: 0,
                fallen: EdgeSet::EMPTY,
                change: Fixed::ZERO,
            },
        }
    }

    /// Whether `edge`, which leads to the parent, is a bridge that carries only trees.
    fn is_tree(&self, edge: usize) -> bool {
        self.above == self.hanging | EdgeSet::only(edge)
    }

    /// Adds to this vertex's load the tree that is `edge` with `child` on top.
    #[inline(always)]
    fn hang(&mut self, child: &Node<N>, edge: usize, is_movers: bool) {
        let with_edge = |load: Fixed<N>| {
            if is_movers {
                load.ordinal_sum()
            } else {
                -(-load).ordinal_sum()
            }
        };
        let value = with_edge(child.load);
        self.hanging |= child.above;
        self.load += value;
        // A cut in what the edge carries is always better than cutting the edge itself.
        let cut = if !child.best.fallen.is_empty() {
            let change = with_edge(child.load + child.best.change) - value;
            TreeCut {
                change,
                ..child.best
            }
        } else if is_movers {
            TreeCut {
                edge,
                fallen: child.above,
                change: -value,
            }
        } else {
            return;
        };
        if self.best.fallen.is_empty() || cut.change > self.best.change {
            self.best = cut;
        }
    }
}

/// Working space, which keeps what was found in the latest subgraph.
pub struct Decomposition<const N: usize> {
    nodes: Array<Node<N>, N>,
    tree: SpanningTree<N>,
}

impl<const N: usize> Decomposition<N> {
    pub fn new() -> Self {
        Decomposition {
            nodes: Array::filled(Node::new(EdgeSet::EMPTY)),
            tree: SpanningTree::new(0),
        }
    }

    /// The other methods then describe `subgraph`. Values are for `mover`.
    #[inline(always)]
    pub fn analyse(
        &mut self,
        graph: &BitGraph<N>,
        subgraph: Subgraph<N>,
        mover: Player,
    ) -> Shape<N> {
        let Subgraph { edges, root } = subgraph;
        self.tree = SpanningTree::new(root);
        self.tree.grow(graph, graph.touching[root], edges);
        for (vertex, _) in (0..self.tree.count).map(|index| self.tree.entry(index)) {
            self.nodes[vertex] = Node::new(graph.touching[vertex] & edges);
        }
        for (vertex, edge) in (1..self.tree.count)
            .rev()
            .map(|index| self.tree.entry(index))
        {
            let node = self.nodes[vertex];
            let parent = &mut self.nodes[graph.other_end(edge, vertex)];
            parent.above |= node.above;
            parent.boundary ^= node.boundary;
            if node.is_tree(edge) {
                parent.hang(&node, edge, graph.owned(mover).has(edge));
            }
        }
        if !self.nodes[root].hanging.is_empty()
            || self.pieces(graph, subgraph).next() != Some(edges)
        {
            return Shape::Sum {
                trees: self.nodes[root].load,
            };
        }
        let mut at_root = (graph.touching[root] & edges).iter();
        match (at_root.next(), at_root.next()) {
            (Some(edge), None) => Shape::Stem {
                owner: graph.owner(edge),
                load: Subgraph {
                    edges: edges - EdgeSet::only(edge),
                    root: graph.other_end(edge, root),
                },
            },
            _ => Shape::Irreducible,
        }
    }

    /// The edges of each piece that has a cycle.
    pub fn pieces(
        &self,
        graph: &BitGraph<N>,
        subgraph: Subgraph<N>,
    ) -> impl Iterator<Item = EdgeSet<N>> {
        let root = subgraph.root;
        let mut at_root = (graph.touching[root] & subgraph.edges) - self.nodes[root].hanging;
        let above = move |edge: usize| self.nodes[graph.other_end(edge, root)].above;
        // Two branches of the spanning tree are in one piece if they share an edge.
        std::iter::from_fn(move || {
            let mut piece = EdgeSet::only(at_root.iter().next()?);
            while let Some(edge) = at_root
                .iter()
                .find(|&edge| !(above(edge) & piece).is_empty())
            {
                piece |= above(edge);
                at_root -= EdgeSet::only(edge);
            }
            Some(piece)
        })
    }

    /// Adds each cut of an irreducible piece that may be the mover's best. `repeated` edges on
    /// cycles are left out.
    #[inline(always)]
    pub fn add_cuts(
        &self,
        graph: &BitGraph<N>,
        subgraph: Subgraph<N>,
        mover: Player,
        repeated: EdgeSet<N>,
        cuts: &mut Vec<Cut<N>>,
    ) {
        let mut add = |edge, fallen| {
            cuts.push(Cut {
                edge,
                standing: subgraph.edges - fallen,
                score: 0,
            })
        };
        let own = graph.owned(mover) & subgraph.edges;
        let mut on_cycles = own - repeated;
        for (vertex, edge) in (1..self.tree.count).map(|index| self.tree.entry(index)) {
            let node = &self.nodes[vertex];
            let is_bridge = node.boundary == EdgeSet::only(edge);
            if is_bridge {
                on_cycles -= node.boundary;
            }
            if node.is_tree(edge) {
                continue;
            }

            if !node.best.fallen.is_empty() {
                add(node.best.edge, node.best.fallen);
            }
            // A cut that also fells another edge of the mover's is never best.
            if is_bridge && node.above & own == node.boundary {
                add(edge, node.above);
            }
        }
        for edge in on_cycles.iter() {
            add(edge, EdgeSet::only(edge));
        }
    }
}

//! One pass over a part: how it comes apart, and which cuts are worth trying.

use super::web::{Growth, Part, ROOM, Web};
use super::word::Word;
use crate::bush::player::Player;

/// What a part comes down to.
pub enum Shape<W> {
    /// Trees worth this much, beside any number of [`Survey::pieces`].
    Sum { trees: W },
    /// One bridge carries all the rest.
    Stem { owner: Player, load: Part<W> },
    /// One piece, with two edges or more at its foot.
    Knot,
}

/// A vertex of a spanning tree, and all that the tree has above it.
#[derive(Clone, Copy)]
struct Node<W> {
    /// The edges with an end up there.
    above: W,
    /// Those with just one. If that is only the edge below, it is a bridge.
    boundary: W,
    /// The edges of the trees that hang on the vertex, and their value.
    hanging: W,
    load: W,
    /// The mover's best cut in those trees, if `fallen` has any edge.
    cut: usize,
    fallen: W,
    /// What that adds to the load.
    change: W,
}

/// Working space, and the findings on the part last taken.
pub struct Survey<W> {
    nodes: [Node<W>; ROOM],
    tree: Growth<W>,
}

impl<W: Word> Node<W> {
    fn new(touching: W) -> Self {
        Node {
            above: touching,
            boundary: touching,
            hanging: W::ZERO,
            load: W::ZERO,
            cut: 0,
            fallen: W::ZERO,
            change: W::ZERO,
        }
    }

    /// Whether it and the `edge` below it are a tree, or part of one, that hangs on the rest.
    fn hangs(&self, edge: usize) -> bool {
        self.above == self.hanging | W::only(edge)
    }
}

impl<W: Word> Survey<W> {
    pub fn new() -> Self {
        Survey {
            nodes: [Node::new(W::ZERO); ROOM],
            tree: Growth::new(0),
        }
    }

    /// Values are as `mover` sees them.
    pub fn take(&mut self, web: &Web<W>, part: Part<W>, mover: Player) -> Shape<W> {
        self.tree = Growth::new(part.foot);
        self.tree.spread(web, 0, part.edges);
        for (vertex, _) in (0..self.tree.count).map(|index| self.tree.step(index)) {
            self.nodes[vertex] = Node::new(web.touching(vertex) & part.edges);
        }
        for (vertex, edge) in (1..self.tree.count)
            .rev()
            .map(|index| self.tree.step(index))
        {
            let node = self.nodes[vertex];
            let below = &mut self.nodes[web.across(edge, vertex)];
            below.above |= node.above;
            below.boundary = below.boundary ^ node.boundary;
            if node.hangs(edge) {
                hang(below, &node, edge, web.owned(mover).has(edge));
            }
        }
        let (foot, feet) = (&self.nodes[part.foot], web.touching(part.foot) & part.edges);
        if foot.hanging != W::ZERO || self.pieces(web, part).next() != Some(part.edges) {
            Shape::Sum { trees: foot.load }
        } else if feet.count() == 1 {
            let edge = feet.lowest() as usize;
            let load = Part {
                edges: part.edges ^ feet,
                foot: web.across(edge, part.foot),
            };
            Shape::Stem {
                owner: web.owner(edge),
                load,
            }
        } else {
            Shape::Knot
        }
    }

    /// The edges of each piece that has a cycle.
    pub fn pieces(&self, web: &Web<W>, part: Part<W>) -> impl Iterator<Item = W> {
        let mut feet = web.touching(part.foot) & part.edges & !self.nodes[part.foot].hanging;
        let above = move |edge: usize| self.nodes[web.across(edge, part.foot)].above;
        std::iter::from_fn(move || {
            let mut piece = W::only(feet.members().next()?);
            while let Some(edge) = feet.members().find(|&edge| above(edge) & piece != W::ZERO) {
                piece |= above(edge);
                feet = feet ^ W::only(edge);
            }
            Some(piece)
        })
    }

    /// Gives `add` each cut of a knot that may be the mover's best, with what it fells.
    pub fn cuts(&self, web: &Web<W>, part: Part<W>, mover: Player, mut add: impl FnMut(usize, W)) {
        let own = web.owned(mover) & part.edges;
        let mut on_cycles = own;
        for (vertex, edge) in (1..self.tree.count).map(|index| self.tree.step(index)) {
            let node = &self.nodes[vertex];
            if node.boundary == W::only(edge) {
                on_cycles = on_cycles & !node.boundary;
            }
            if node.hangs(edge) {
                continue;
            }
            if node.fallen != W::ZERO {
                add(node.cut, node.fallen);
            }
            // A cut that also fells an edge of the mover's is never best.
            if node.boundary == W::only(edge) && node.above & own == node.boundary {
                add(edge, node.above);
            }
        }
        on_cycles
            .members()
            .for_each(|edge| add(edge, W::only(edge)));
    }
}

/// Adds the tree of `node` and `edge` to what hangs `below`.
#[inline(always)]
fn hang<W: Word>(below: &mut Node<W>, node: &Node<W>, edge: usize, is_movers: bool) {
    let planted = |load: W| {
        if is_movers {
            load.planted()
        } else {
            -(-load).planted()
        }
    };
    let value = planted(node.load);
    below.hanging |= node.above;
    below.load = below.load + value;
    let (cut, fallen, change) = match node.fallen != W::ZERO {
        true => (
            node.cut,
            node.fallen,
            planted(node.load + node.change) - value,
        ),
        false if is_movers => (edge, node.above, -value),
        false => return,
    };
    if below.fallen == W::ZERO || change > below.change {
        (below.cut, below.fallen, below.change) = (cut, fallen, change);
    }
}

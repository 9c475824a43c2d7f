//! A block with cycles, for which there is no shortcut.

use super::adjacency::Adjacency;
use super::bounds::Bounds;
use super::dyadic::Dyadic;
use super::position::Edge;
use crate::bush::player::Player;

/// A biconnected component: edges that stay joined whichever one vertex is taken out. Vertex 0
/// is its root, through which it reaches the ground.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Block {
    pub edges: Vec<Edge>,
    /// The value of what stands on each vertex, from vertex 1 on.
    pub loads: Vec<Dyadic>,
    /// The indices of the `edges` that have been cut or have fallen, in rising order. A block that
    /// has been searched keeps such edges, so that what is left of it can be found in its table.
    pub absent: Vec<usize>,
}

impl Block {
    /// Its edges, followed by those of a stalk on each vertex that is worth that vertex's load.
    fn with_stalks(&self) -> impl Iterator<Item = Edge> {
        let colours = (1..).zip(&self.loads).flat_map(|(base, load)| {
            load.colours()
                .enumerate()
                .map(move |(height, owner)| ((height == 0).then_some(base), owner))
        });
        let stalks = (self.loads.len() as u32 + 1..).zip(colours);
        let stalks = stalks.map(|(to, (base, owner))| Edge {
            from: base.unwrap_or(to - 1),
            to,
            owner,
        });
        self.edges.iter().copied().chain(stalks)
    }

    /// The number of its edges, with each load counted as the stalk of the same value.
    pub fn size_with_loads(&self) -> usize {
        self.edges.len() + self.loads.iter().map(Dyadic::stalk_length).sum::<usize>()
    }

    /// The edges with the stalks, numbered breadth first from the root. The search is then as
    /// fast whatever order the input had. Each comes with its index in [`Self::with_stalks`].
    pub fn search_edges(&self) -> (Vec<Edge>, Vec<usize>) {
        let adjacency = Adjacency::new(&Vec::from_iter(self.with_stalks()));
        let upwards = |from: u32| {
            adjacency
                .links(from)
                .filter(move |link| link.to > from)
                .map(move |link| (Edge::new(from, link.to, link.owner), link.edge as usize))
        };
        (0..adjacency.vertex_count() as u32)
            .flat_map(upwards)
            .unzip()
    }

    /// The indices in [`Self::with_stalks`] of the edges to leave out, to get `other`. Gives
    /// `None` unless `other` has the same edges, and each of its loads is a lower part of ours.
    pub fn cuts_to(&self, other: &Block) -> Option<Vec<usize>> {
        if self.edges != other.edges {
            return None;
        }
        let mut cuts = other.absent.clone();
        let mut start = self.edges.len();
        for (load, lower) in self.loads.iter().zip(&other.loads) {
            if lower != load {
                if !lower
                    .colours()
                    .eq(load.colours().take(lower.stalk_length()))
                {
                    return None;
                }
                cuts.push(start + lower.stalk_length());
            }
            start += load.stalk_length();
        }
        Some(cuts)
    }

    /// The edges that it still has, with the stalks. Some of them may float.
    pub fn remaining_edges(&self) -> Vec<Edge> {
        let edges = self.with_stalks().enumerate();
        edges
            .filter(|(index, _)| !self.absent.contains(index))
            .map(|(_, edge)| edge)
            .collect()
    }

    /// What is left by the cut of each of its own edges, with that edge's index.
    pub fn after_own_cuts(&self) -> impl Iterator<Item = (usize, Block)> {
        let present = (0..self.edges.len()).filter(|index| !self.absent.contains(index));
        present.map(|index| {
            let mut block = self.clone();
            block.absent.push(index);
            block.absent.sort_unstable();
            (index, block)
        })
    }

    /// What is left by the cut of each edge of the stalks, in their order in [`Self::with_stalks`].
    pub fn with_shorter_stalks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (vertex, load) in self.loads.iter().enumerate() {
            let colours = Vec::from_iter(load.colours());
            for height in 0..colours.len() {
                let mut block = self.clone();
                let from_the_top = colours[..height].iter().rev();
                block.loads[vertex] =
                    from_the_top.fold(Dyadic::ZERO, |above, &owner| above.ordinal_sum(owner));
                blocks.push(block);
            }
        }
        blocks
    }

    /// Neither player can have more moves than their edges, plus the loads that favour them.
    pub fn edge_count_bounds(&self) -> Bounds {
        let edges_of = |player| {
            let own = self.edges.iter().filter(|edge| edge.owner == player);
            Dyadic::from(own.count() as i32)
        };
        let mut bounds = Bounds::exactly(edges_of(Player::Blue));
        bounds.low = -edges_of(Player::Red);
        for load in &self.loads {
            bounds.low += load.rounded_down(0).min(Dyadic::ZERO);
            bounds.high += load.rounded_up(0).max(Dyadic::ZERO);
        }
        bounds
    }
}

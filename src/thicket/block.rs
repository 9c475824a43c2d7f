//! A block with cycles, which only search can value.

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
}

impl Block {
    /// Its edges, followed by those of a stalk on each vertex that is worth that vertex's load.
    pub fn with_stalks(&self) -> impl Iterator<Item = Edge> {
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

    /// The value that it would have if `player` had all their moves and the other none.
    pub fn extreme(&self, player: Player) -> Dyadic {
        let moves = self
            .with_stalks()
            .filter(|edge| edge.owner == player)
            .count() as i32;
        Dyadic::from(if player == Player::Blue {
            moves
        } else {
            -moves
        })
    }
}

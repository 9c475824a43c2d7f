//! A block as sets of edges.

use super::word::Word;
use crate::bush::player::Player;
use crate::thicket::position::Edge;

/// More than any block has edges or vertices. Indices are taken modulo this, which
/// changes none and spares their checks.
pub const ROOM: usize = 128;

/// Some edges, and the vertex that is the ground to them.
#[derive(Clone, Copy)]
pub struct Part<W> {
    pub edges: W,
    pub foot: usize,
}

impl<W> Part<W> {
    /// Other edges on the same foot.
    pub fn with(self, edges: W) -> Part<W> {
        Part { edges, ..self }
    }
}

pub struct Web<W> {
    /// The two ends of each edge, XORed.
    ends: [u8; ROOM],
    touching: [W; ROOM],
    owned: [W; 2],
}

impl<W: Word> Web<W> {
    /// There must be no loop.
    pub fn new(edges: &[Edge]) -> Self {
        let mut web = Web {
            ends: [0; ROOM],
            touching: [W::ZERO; ROOM],
            owned: [W::ZERO; 2],
        };
        for (index, edge) in edges.iter().enumerate() {
            web.ends[index] = (edge.from ^ edge.to) as u8;
            web.owned[edge.owner as usize] |= W::only(index);
            web.touching[edge.from as usize] |= W::only(index);
            web.touching[edge.to as usize] |= W::only(index);
        }
        web
    }

    /// The other end of `edge`.
    #[inline(always)]
    pub fn across(&self, edge: usize, vertex: usize) -> usize {
        (usize::from(self.ends[edge % ROOM]) ^ vertex) % ROOM
    }

    #[inline(always)]
    pub fn touching(&self, vertex: usize) -> W {
        self.touching[vertex % ROOM]
    }

    #[inline(always)]
    pub fn owned(&self, player: Player) -> W {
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

/// A spanning tree as it grows: each vertex with the edge that it was reached by.
pub struct Growth<W> {
    steps: [(u8, u8); ROOM],
    pub count: usize,
    vertices: W,
}

impl<W: Word> Growth<W> {
    #[inline(always)]
    pub fn new(foot: usize) -> Self {
        Growth {
            steps: [(foot as u8, 0); ROOM],
            count: 1,
            vertices: W::only(foot),
        }
    }

    /// Adds `vertex` if it is new, and says so. It has no jump, which could not be predicted.
    #[inline(always)]
    pub fn reach(&mut self, vertex: usize, edge: usize) -> bool {
        let is_new = !self.vertices.has(vertex);
        self.steps[self.count % ROOM] = (vertex as u8, edge as u8);
        self.count += usize::from(is_new);
        self.vertices |= W::only(vertex);
        is_new
    }

    #[inline(always)]
    pub fn step(&self, index: usize) -> (usize, usize) {
        let (vertex, edge) = self.steps[index % ROOM];
        (usize::from(vertex) % ROOM, usize::from(edge) % ROOM)
    }

    /// Grows along `edges` from each vertex from index `first` on, new ones included.
    /// Returns the edges that it met.
    #[inline(always)]
    pub fn spread(&mut self, web: &Web<W>, first: usize, edges: W) -> W {
        let (mut next, mut met) = (first, W::ZERO);
        while next < self.count {
            let (vertex, _) = self.step(next);
            let fresh = web.touching(vertex) & edges & !met;
            for edge in fresh.members() {
                self.reach(web.across(edge, vertex), edge);
            }
            met |= fresh;
            next += 1;
        }
        met
    }
}

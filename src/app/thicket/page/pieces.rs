//! Every piece that cuts can lead to, with its value.

use std::collections::HashMap;
use std::ops::Range;

use crate::bush::player::Player;
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::{Edge, Position};

pub const MOST_PIECES: usize = 300_000;

/// A bit for each edge of the position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct EdgeSet<const N: usize>([u64; N]);

impl<const N: usize> EdgeSet<N> {
    const EMPTY: Self = EdgeSet([0; N]);

    fn toggled(mut self, edge: usize) -> Self {
        self.0[edge / 64] ^= 1 << (edge % 64);
        self
    }

    fn has(self, edge: usize) -> bool {
        self.0[edge / 64] >> (edge % 64) & 1 == 1
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let edge = 64 * word + self.0[word].trailing_zeros() as usize;
            self = self.toggled(edge);
            Some(edge)
        })
    }
}

/// Gives `None` if there are more than [`MOST_PIECES`].  There must be at most `64 * N` edges.
///
/// All the pieces are listed before any is valued, so that a refusal is quick.
pub fn values<const N: usize>(position: &Position) -> Option<Vec<(EdgeSet<N>, Dyadic)>> {
    let edges = position.edges();
    let mut list = PieceList::new(edges);
    list.add_pieces((0..edges.len()).fold(EdgeSet::EMPTY, EdgeSet::toggled));
    // For each piece, its range of `cuts`; for each cut, its range of `list.found`.
    let mut options = Vec::new();
    let mut cuts = Vec::new();
    while let Some(&piece) = list.pieces.get(options.len()) {
        let first = cuts.len();
        cuts.extend(
            piece
                .iter()
                .map(|edge| list.add_pieces(piece.toggled(edge))),
        );
        options.push(first..cuts.len());
        if list.pieces.len() > MOST_PIECES {
            return None;
        }
    }
    // A cut leaves smaller pieces, so in order of size all that a piece needs is known.
    let mut order = Vec::from_iter(0..options.len());
    order.sort_by_key(|&piece| options[piece].len());
    let mut values = vec![Dyadic::ZERO; order.len()];
    for piece in order {
        let mut blue = None;
        let mut red = None::<Dyadic>;
        for (edge, left) in list.pieces[piece].iter().zip(&cuts[options[piece].clone()]) {
            let left = &list.found[left.start as usize..left.end as usize];
            let value: Dyadic = left
                .iter()
                .map(|&piece| values[piece as usize].clone())
                .sum();
            match edges[edge].owner {
                Player::Blue => blue = blue.max(Some(value)),
                Player::Red => red = red.into_iter().chain([value]).min(),
            }
        }
        values[piece] = Dyadic::simplest_between(blue.as_ref(), red.as_ref())
            .expect("Blue's cuts leave less than Red's");
    }
    Some(list.pieces.into_iter().zip(values).collect())
}

struct PieceList<'a, const N: usize> {
    edges: &'a [Edge],
    /// The edges at each vertex.
    touching: Vec<Vec<usize>>,
    pieces: Vec<EdgeSet<N>>,
    numbers: HashMap<EdgeSet<N>, u32>,
    /// The numbers of the pieces that each call of [`Self::add_pieces`] met.
    found: Vec<u32>,
    /// Space for the vertices that a search has yet to visit.
    pending: Vec<u32>,
}

impl<'a, const N: usize> PieceList<'a, N> {
    fn new(edges: &'a [Edge]) -> Self {
        let mut touching = vec![Vec::new(); edges.len() + 1];
        for (index, edge) in edges.iter().enumerate() {
            touching[edge.from as usize].push(index);
            touching[edge.to as usize].push(index);
        }
        PieceList {
            edges,
            touching,
            pieces: Vec::new(),
            numbers: HashMap::new(),
            found: Vec::new(),
            pending: Vec::new(),
        }
    }

    /// Splits the edges at the ground, drops those that float, and lists each piece that is new.
    fn add_pieces(&mut self, mut rest: EdgeSet<N>) -> Range<u32> {
        let first = self.found.len() as u32;
        for &foot in &self.touching[0] {
            if !rest.has(foot) {
                continue;
            }
            let mut piece = EdgeSet::EMPTY.toggled(foot);
            rest = rest.toggled(foot);
            self.pending.push(self.edges[foot].other_end(0));
            while let Some(vertex) = self.pending.pop() {
                for &edge in self.touching[vertex as usize]
                    .iter()
                    .filter(|_| vertex != 0)
                {
                    if rest.has(edge) {
                        piece = piece.toggled(edge);
                        rest = rest.toggled(edge);
                        self.pending.push(self.edges[edge].other_end(vertex));
                    }
                }
            }
            self.found
                .push(*self.numbers.entry(piece).or_insert_with(|| {
                    self.pieces.push(piece);
                    self.pieces.len() as u32 - 1
                }));
        }
        first..self.found.len() as u32
    }
}

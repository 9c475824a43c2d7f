//! Listing every piece that cuts can lead to.
//!
//! A piece is a set of edges that touches the ground, and is connected without going through the
//! ground. Cuts can lead to any such set, so no cut has to be tried to list them. That makes it
//! quick to find out that there are too many.

use std::mem;

use crate::thicket::position::{Edge, count_vertices};

const MOST_PIECES: usize = 300_000;

/// The most edges in all the pieces together. Each is a cut that has to be valued.
const MOST_CUTS: usize = 20_000_000;

struct TooMany;

pub struct Pieces<'a> {
    pub edges: &'a [Edge],
    /// The indices of the edges at each vertex.
    pub touching: Vec<Vec<usize>>,
    /// The indices of the edges of each piece. Smaller pieces come first, and the very first is
    /// empty: it stands for what is left when everything falls.
    pub list: Vec<Vec<u16>>,
    /// The number of edges in all the pieces together.
    pub cuts: usize,
}

impl<'a> Pieces<'a> {
    /// Gives up past [`MOST_PIECES`], [`MOST_CUTS`] or `most_cuts`. The number of `edges` must
    /// fit in 16 bits.
    pub fn new(edges: &'a [Edge], most_cuts: usize) -> Option<Pieces<'a>> {
        let mut touching = vec![Vec::new(); count_vertices(edges)];
        for (index, edge) in edges.iter().enumerate() {
            touching[edge.from as usize].push(index);
            touching[edge.to as usize].push(index);
        }
        let mut at_ground = touching[0].clone();
        // A loop is listed at both its ends.
        at_ground.dedup();
        let mut lister = Lister {
            pieces: Pieces {
                edges,
                touching,
                list: vec![Vec::new()],
                cuts: 0,
            },
            most_cuts: most_cuts.min(MOST_CUTS),
            piece: Vec::new(),
            candidates: Vec::new(),
            is_candidate: vec![false; edges.len()],
        };
        // Each piece is grown from the first of its edges that touch the ground.
        for edge in at_ground {
            lister.add_candidate(edge);
            lister.grow(lister.candidates.len() - 1).ok()?;
        }
        lister.pieces.list.sort_by_key(Vec::len);
        Some(lister.pieces)
    }
}

/// Grows a piece an edge at a time, by backtracking.
struct Lister<'a> {
    pieces: Pieces<'a>,
    most_cuts: usize,
    piece: Vec<u16>,
    /// The edges that have been found to touch the piece. They may join it only in this order, so
    /// no piece is made twice.
    candidates: Vec<usize>,
    is_candidate: Vec<bool>,
}

impl Lister<'_> {
    /// Lists every piece that the present one can grow into with the candidates from `first` on.
    fn grow(&mut self, first: usize) -> Result<(), TooMany> {
        let count = self.candidates.len();
        for index in first..count {
            let edge = self.candidates[index];
            self.piece.push(edge as u16);
            self.record()?;
            self.add_neighbours(edge);
            self.grow(index + 1)?;
            for neighbour in self.candidates.drain(count..) {
                self.is_candidate[neighbour] = false;
            }
            self.piece.pop();
        }
        Ok(())
    }

    fn record(&mut self) -> Result<(), TooMany> {
        self.pieces.cuts += self.piece.len();
        if self.pieces.cuts > self.most_cuts || self.pieces.list.len() > MOST_PIECES {
            return Err(TooMany);
        }
        self.pieces.list.push(self.piece.clone());
        Ok(())
    }

    fn add_neighbours(&mut self, edge: usize) {
        let Edge { from, to, .. } = self.pieces.edges[edge];
        for end in [from, to].into_iter().filter(|&end| end != 0) {
            for index in 0..self.pieces.touching[end as usize].len() {
                self.add_candidate(self.pieces.touching[end as usize][index]);
            }
        }
    }

    fn add_candidate(&mut self, edge: usize) {
        if !mem::replace(&mut self.is_candidate[edge], true) {
            self.candidates.push(edge);
        }
    }
}

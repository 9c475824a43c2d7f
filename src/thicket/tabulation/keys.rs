//! A short key for each piece, by which it is looked up.
//!
//! Each edge has a random key, and a piece's key is the sum of its edges' keys, as in Zobrist
//! hashing. The keys are drawn again until no two pieces share one. Only pieces in the list are
//! ever asked for, so a look-up is never wrong.

use std::collections::HashMap;

use super::pieces::Pieces;
use crate::random::Random;

/// Even with as many pieces as are allowed, five draws in six have no collision. The page's script
/// uses the same number.
const KEY_BITS: u32 = 38;

pub struct Keys {
    pub of_edges: Vec<u64>,
    /// The index in [`Pieces::list`] of the piece that has each key.
    pub indices: HashMap<u64, u32>,
}

impl Keys {
    pub fn new(pieces: &Pieces) -> Keys {
        let mut random = Random::new(0);
        // A key is drawn in two halves, since a `usize` may have only 32 bits.
        let mut half = || random.below(1 << (KEY_BITS / 2)) as u64;
        loop {
            let drawn = pieces
                .edges
                .iter()
                .map(|_| half() << (KEY_BITS / 2) | half());
            let of_edges = Vec::from_iter(drawn);
            let key = |piece: &Vec<u16>| {
                let sum: u64 = piece.iter().map(|&edge| of_edges[usize::from(edge)]).sum();
                sum % (1 << KEY_BITS)
            };
            let indices = HashMap::from_iter(pieces.list.iter().map(key).zip(0..));
            if indices.len() == pieces.list.len() {
                return Keys { of_edges, indices };
            }
        }
    }

    /// The index of the piece whose edges' keys add up to `sum`.
    pub fn find(&self, sum: u64) -> u32 {
        self.indices[&(sum % (1 << KEY_BITS))]
    }
}

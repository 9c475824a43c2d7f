//! What each cut of each piece leaves.
//!
//! A cut leaves a piece in at most two parts, and a part stays only if it touches the ground.
//! One depth-first search finds the parts for all the cuts of a piece, by Tarjan's test for
//! bridges. A part is then looked up by its key: each edge has a random key, and a set of edges has
//! the sum of theirs, as in Zobrist hashing.

use std::collections::HashMap;
use std::mem;
use std::ops::{Add, Sub};

use super::pieces::Pieces;
use crate::random::Random;
use crate::thicket::deadline::{Deadline, Late};

/// An edge's key leaves these free, so that no sum of keys overflows.
const SPARE_BITS: u32 = u16::BITS;

/// One player's cuts in one piece, as the indices in [`Pieces::list`] of what they leave.
#[derive(Default)]
pub struct Cuts {
    pub leaving_one: Vec<u32>,
    pub leaving_two: Vec<[u32; 2]>,
}

/// For each piece, the cuts of each player.
pub fn find(pieces: &Pieces, deadline: Deadline) -> Result<Vec<[Cuts; 2]>, Late> {
    let random = &mut Random::new(0);
    // Keys are drawn again if two pieces get the same one, so a look-up is never wrong.
    let (edge_keys, piece_indices) = loop {
        let keys = Vec::from_iter(pieces.edges.iter().map(|_| random.bits() >> SPARE_BITS));
        let key = |piece: &Vec<u16>| piece.iter().map(|&edge| keys[usize::from(edge)]).sum();
        let indices = HashMap::from_iter(pieces.list.iter().map(key).zip(0..));
        if indices.len() == pieces.list.len() {
            break (keys, indices);
        }
    };
    let mut walk = Walk {
        pieces,
        edge_keys,
        piece_indices,
        is_pending: vec![false; pieces.edges.len()],
        depths: vec![None; pieces.touching.len()],
        cut_off: Vec::new(),
    };
    let mut all = Vec::new();
    for piece in &pieces.list {
        deadline.check()?;
        all.push(walk.cuts_of(piece));
    }
    Ok(all)
}

/// A set of edges, kept only as its key and its number of edges at the ground.
#[derive(Clone, Copy, Default)]
struct Part {
    key: u64,
    edges_at_ground: u32,
}

struct Walk<'a> {
    pieces: &'a Pieces<'a>,
    edge_keys: Vec<u64>,
    /// The index in [`Pieces::list`] of the piece that has each key.
    piece_indices: HashMap<u64, u32>,
    /// For each edge, whether it is in the piece and has not been followed yet.
    is_pending: Vec<bool>,
    /// For each vertex on the present path, how far along the path it is.
    depths: Vec<Option<usize>>,
    /// Each edge that has been followed, with the part that its cut separates from the start of
    /// the walk. That part is empty unless the edge is a bridge.
    cut_off: Vec<(usize, Part)>,
}

/// What the walk found from one vertex on.
struct Visit {
    part: Part,
    /// Tarjan's lowpoint: the least depth that any edge of the part leads back to.
    lowpoint: usize,
}

impl Walk<'_> {
    fn cuts_of(&mut self, piece: &[u16]) -> [Cuts; 2] {
        let mut cuts: [Cuts; 2] = Default::default();
        let Some(&first) = piece.first() else {
            return cuts;
        };
        for &edge in piece {
            self.is_pending[usize::from(edge)] = true;
        }
        self.cut_off.clear();
        let first = self.pieces.edges[usize::from(first)];
        let whole = self.visit(first.from.max(first.to), 0).part;
        for &(edge, far_side) in &self.cut_off {
            let near_side = whole - far_side - self.only(edge);
            let own = &mut cuts[self.pieces.edges[edge].owner as usize];
            match [near_side, far_side].map(|part| self.standing(part)) {
                [Some(near), Some(far)] => own.leaving_two.push([near, far]),
                // The empty piece is at index 0.
                [near, far] => own.leaving_one.push(near.or(far).unwrap_or(0)),
            }
        }
        cuts
    }

    fn visit(&mut self, vertex: u32, depth: usize) -> Visit {
        let mut part = Part::default();
        let mut lowpoint = depth;
        self.depths[vertex as usize] = Some(depth);
        for &edge in &self.pieces.touching[vertex as usize] {
            if !mem::take(&mut self.is_pending[edge]) {
                continue;
            }
            let end = self.pieces.edges[edge].other_end(vertex);
            let mut far_side = Part::default();
            if let Some(earlier) = self.depths[end as usize] {
                lowpoint = lowpoint.min(earlier);
            } else if end != 0 {
                let beyond = self.visit(end, depth + 1);
                part = part + beyond.part;
                lowpoint = lowpoint.min(beyond.lowpoint);
                if beyond.lowpoint > depth {
                    far_side = beyond.part;
                }
            }
            part = part + self.only(edge);
            self.cut_off.push((edge, far_side));
        }
        self.depths[vertex as usize] = None;
        Visit { part, lowpoint }
    }

    fn only(&self, index: usize) -> Part {
        let edge = self.pieces.edges[index];
        Part {
            key: self.edge_keys[index],
            edges_at_ground: u32::from(edge.from == 0 || edge.to == 0),
        }
    }

    /// The index of the piece that `part` is, unless it falls.
    fn standing(&self, part: Part) -> Option<u32> {
        (part.edges_at_ground > 0).then(|| self.piece_indices[&part.key])
    }
}

impl Add for Part {
    type Output = Part;
    fn add(self, other: Part) -> Part {
        Part {
            key: self.key + other.key,
            edges_at_ground: self.edges_at_ground + other.edges_at_ground,
        }
    }
}

impl Sub for Part {
    type Output = Part;
    fn sub(self, other: Part) -> Part {
        Part {
            key: self.key - other.key,
            edges_at_ground: self.edges_at_ground - other.edges_at_ground,
        }
    }
}

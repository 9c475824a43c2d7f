//! Some of the edges of a position.

use std::ops::AddAssign;

use super::adjacency::{Adjacency, Link};
use super::biconnected::{self, Found};
use super::block::Block;
use super::dyadic::Dyadic;
use super::position::Edge;

pub struct Subgraph<'a> {
    adjacency: &'a Adjacency,
    /// For each edge of the position.
    is_present: Vec<bool>,
    /// The edges by which it is divided into blocks: those that are present, and all those of a
    /// block that stays undivided.
    is_followed: Vec<bool>,
}

impl<'a> Subgraph<'a> {
    pub fn new(adjacency: &'a Adjacency, is_present: Vec<bool>) -> Self {
        Subgraph {
            adjacency,
            is_followed: is_present.clone(),
            is_present,
        }
    }

    /// The same, in which each of these `blocks` stays one block, however many edges it has lost.
    /// A block is given as the indices of its edges.
    pub fn without_dividing(mut self, blocks: &[Vec<u32>]) -> Self {
        for block in blocks {
            if block.iter().any(|&edge| self.is_present[edge as usize]) {
                block
                    .iter()
                    .for_each(|&edge| self.is_followed[edge as usize] = true);
            }
        }
        self
    }

    /// Its value, with `value_of` for the blocks that have cycles. That is also given the index of
    /// each of the block's edges.
    pub fn value<E>(
        &self,
        mut value_of: impl FnMut(Block, &[u32]) -> Result<Dyadic, E>,
    ) -> Result<Dyadic, E> {
        self.fold(
            |bridge, load: Dyadic| load.ordinal_sum(bridge.owner),
            |Found {
                 edges,
                 indices,
                 loads,
             }| value_of(self.block(edges, &indices, loads), &indices),
        )
    }

    /// See [`biconnected::fold`].
    pub fn fold<L: Default + AddAssign, E>(
        &self,
        of_bridge: impl Fn(Link, L) -> L,
        of_block: impl FnMut(Found<L>) -> Result<L, E>,
    ) -> Result<L, E> {
        biconnected::fold(self.adjacency, &self.is_followed, of_bridge, of_block)
    }

    /// A block that has been found in it. `indices` has the index in the position of each edge.
    pub fn block(&self, edges: Vec<Edge>, indices: &[u32], loads: Vec<Dyadic>) -> Block {
        let is_absent = |&place: &usize| !self.is_present[indices[place] as usize];
        Block {
            absent: (0..edges.len()).filter(is_absent).collect(),
            edges,
            loads,
        }
    }
}

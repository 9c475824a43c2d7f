//! What has been proved of each block that has been met.

use std::collections::HashMap;
use std::convert::Infallible;

use super::block::Block;
use super::bounds::{Bound, Bounds};
use super::subgraph::Subgraph;
use crate::bush::player::Player;

/// Past about this size, all is forgotten between two questions.
const MOST_BYTES_KNOWN: usize = 64 << 20;

#[derive(Default)]
pub struct KnownBlocks {
    blocks: HashMap<Block, Known>,
    bytes: usize,
}

pub struct Known {
    pub bounds: Bounds,
    pub method: Method,
}

/// How a block's bounds were found. This decides how its cuts are valued.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// By a search that is worth keeping.
    KeptSearch,
    Tabulation,
    Other,
}

impl KnownBlocks {
    pub fn get(&self, block: &Block) -> Option<&Known> {
        self.blocks.get(block)
    }

    pub fn bounds(&self, block: &Block) -> Bounds {
        let known = self.get(block).map(|known| known.bounds.clone());
        known.unwrap_or_else(|| block.edge_count_bounds())
    }

    /// Adds `bounds`, which were found by `method`, to what is known of `block`.
    pub fn narrow(&mut self, block: &Block, bounds: Bounds, method: Method) {
        let known = self.blocks.entry(block.clone()).or_insert_with(|| {
            self.bytes += bytes_of_entry(block);
            Known {
                bounds: block.edge_count_bounds(),
                method,
            }
        });
        known.bounds.narrow(bounds);
        known.method = method;
    }

    pub fn forget_if_too_many(&mut self) {
        if self.bytes > MOST_BYTES_KNOWN {
            *self = KnownBlocks::default();
        }
    }

    /// What follows for `subgraph`, with no more work on any block.
    pub fn bounds_on(&self, subgraph: &Subgraph) -> Bounds {
        let [low, high] = [Player::Blue, Player::Red].map(|player| {
            let mut is_strict = false;
            let Ok(value) = subgraph.value(|block, _| {
                let bound = self.bounds(&block).worst_for(player);
                is_strict |= bound.is_strict;
                Ok::<_, Infallible>(bound.value)
            });
            Bound { value, is_strict }
        });
        Bounds::new(low, high)
    }

    /// The indices of the edges of each block of `subgraph` whose search is worth keeping.
    pub fn searched_in(&self, subgraph: &Subgraph) -> Vec<Vec<u32>> {
        let mut searched = Vec::new();
        let Ok(_) = subgraph.value(|block, edges| {
            if self
                .get(&block)
                .is_some_and(|known| known.method == Method::KeptSearch)
            {
                searched.push(edges.to_vec());
            }
            Ok::<_, Infallible>(self.bounds(&block).low)
        });
        searched
    }
}

/// A load, and each of the two bounds, takes about one bit for each edge of the stalks.
fn bytes_of_entry(block: &Block) -> usize {
    size_of::<(Block, Known)>()
        + size_of_val(&block.edges[..])
        + size_of_val(&block.loads[..])
        + size_of_val(&block.absent[..])
        + 3 * block.size_with_loads() / 8
}

//! The searches of the latest blocks, with their tables of bounds.

use super::block::Block;
use super::search::rounds::{GraphSearch, new_search};

const MOST_SEARCHES: usize = 64;

/// Older tables are dropped so that a growing one fits in this with them. A table over this size
/// pushes out all the others, and is itself dropped when another grows.
const MOST_BYTES: usize = 256 << 20;

/// The one that was used last comes last.
#[derive(Default)]
pub struct KeptSearches(Vec<BlockSearch>);

/// The search of a block with the stalks of its loads. It can be asked about any subgraph of those.
pub struct BlockSearch {
    block: Block,
    /// The search has its own order of the edges. This is the place in it of each.
    places: Vec<usize>,
    pub search: Box<dyn GraphSearch>,
}

impl KeptSearches {
    pub fn has_one_for(&self, block: &Block) -> bool {
        self.index_for(block).is_some()
    }

    /// Of the searches that can be asked about `block`, the one that has done the most work.
    fn index_for(&self, block: &Block) -> Option<usize> {
        (0..self.0.len())
            .filter(|&index| self.0[index].block.cuts_to(block).is_some())
            .max_by_key(|&index| self.0[index].search.nodes())
    }

    /// Takes out a search that can be asked about `block`, or else makes one.
    pub fn take(&mut self, block: &Block) -> BlockSearch {
        let found = self.index_for(block);
        found.map_or_else(|| BlockSearch::new(block), |index| self.0.remove(index))
    }

    pub fn keep(&mut self, search: BlockSearch) {
        if self.0.len() == MOST_SEARCHES {
            self.0.remove(0);
        }
        self.0.push(search);
    }

    /// For a search that has been taken out, whose table is about to take so many `bytes`.
    pub fn make_room(&mut self, bytes: usize) {
        let bytes_of = |kept: &BlockSearch| kept.search.table_bytes();
        while !self.0.is_empty() && bytes + self.0.iter().map(bytes_of).sum::<usize>() > MOST_BYTES
        {
            self.0.remove(0);
        }
    }
}

impl BlockSearch {
    fn new(block: &Block) -> BlockSearch {
        let (edges, indices) = block.search_edges();
        let mut places = vec![0; indices.len()];
        for (place, index) in indices.into_iter().enumerate() {
            places[index] = place;
        }
        BlockSearch {
            block: block.clone(),
            places,
            search: new_search(edges),
        }
    }

    /// The search's own indices of the edges that `block` lacks. It must be a subgraph of this one.
    pub fn absent_edges(&self, block: &Block) -> Vec<usize> {
        let cuts = self.block.cuts_to(block).expect("it is a subgraph");
        cuts.into_iter().map(|index| self.places[index]).collect()
    }
}

//! The edges at each vertex of a position, in compressed sparse rows.

use std::slice;

use super::position::{Edge, count_vertices};
use crate::bush::player::Player;

/// The vertices are numbered afresh, breadth first from the ground, which stays 0. Neighbours
/// then lie close in memory; with an input's own numbers, a walk would miss the cache at every
/// step.
#[derive(Default)]
pub struct Adjacency {
    /// Where each vertex's part of `links` starts.
    starts: Vec<u32>,
    links: Vec<Link>,
}

/// An edge as seen from one end. A loop has only one.
#[derive(Clone, Copy)]
pub struct Link {
    pub edge: u32,
    pub to: u32,
    pub owner: Player,
}

impl Link {
    pub const NONE: Link = Link {
        edge: u32::MAX,
        to: 0,
        owner: Player::Blue,
    };
}

impl Adjacency {
    pub fn new(edges: &[Edge]) -> Adjacency {
        let ways = |&Edge { from, to, .. }: &Edge| {
            [(from, to), (to, from)]
                .into_iter()
                .take(if from == to { 1 } else { 2 })
        };
        let mut starts = vec![0; count_vertices(edges) + 1];
        for (from, _) in edges.iter().flat_map(ways) {
            starts[from as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut links = vec![Link::NONE; total as usize];
        for (index, edge) in edges.iter().enumerate().rev() {
            for (from, to) in ways(edge) {
                starts[from as usize] -= 1;
                links[starts[from as usize] as usize] = Link {
                    edge: index as u32,
                    to,
                    owner: edge.owner,
                };
            }
        }
        Adjacency { starts, links }.renumbered()
    }

    /// Each step is done for a whole level before the next, so that its cache misses overlap.
    fn renumbered(self) -> Adjacency {
        let mut adjacency = Adjacency {
            starts: vec![0],
            links: Vec::with_capacity(self.links.len()),
        };
        let mut numbers = vec![u32::MAX; self.starts.len()];
        let mut count = 1;
        numbers[0] = 0;
        let mut level = vec![0];
        let mut spans = Vec::new();
        while !level.is_empty() {
            let first = adjacency.links.len();
            spans.extend(level.drain(..).map(|vertex: usize| {
                self.starts[vertex] as usize..self.starts[vertex + 1] as usize
            }));
            for span in spans.drain(..) {
                for &link in &self.links[span] {
                    adjacency.links.push(link);
                }
                adjacency.starts.push(adjacency.links.len() as u32);
            }
            for link in &mut adjacency.links[first..] {
                let number = &mut numbers[link.to as usize];
                if *number == u32::MAX {
                    level.push(link.to as usize);
                    *number = count;
                    count += 1;
                }
                link.to = *number;
            }
        }
        adjacency
    }

    pub fn vertices(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn links(&self, vertex: u32) -> slice::Iter<'_, Link> {
        let vertex = vertex as usize;
        self.links[self.starts[vertex] as usize..self.starts[vertex + 1] as usize].iter()
    }
}

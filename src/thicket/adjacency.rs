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

/// An edge as seen from one end. A loop has only one link.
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
        let ends = |&Edge { from, to, .. }: &Edge| {
            [from, to].into_iter().take(if from == to { 1 } else { 2 })
        };
        let mut starts = vec![0; count_vertices(edges) + 1];
        for from in edges.iter().flat_map(ends) {
            starts[from as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut touching = vec![0; total as usize];
        for (index, edge) in edges.iter().enumerate().rev() {
            for from in ends(edge) {
                starts[from as usize] -= 1;
                touching[starts[from as usize] as usize] = index as u32;
            }
        }
        Adjacency::breadth_first(edges, &starts, &touching)
    }

    /// `touching` has the indices of the edges at each vertex, from its place in `starts` on. Each
    /// step is done for a whole level before the next, so that its cache misses overlap.
    fn breadth_first(edges: &[Edge], starts: &[u32], touching: &[u32]) -> Adjacency {
        let mut adjacency = Adjacency {
            starts: vec![0],
            links: Vec::with_capacity(touching.len()),
        };
        let mut numbers = vec![u32::MAX; starts.len()];
        let mut count = 1;
        numbers[0] = 0;
        let mut level = vec![0];
        let mut spans = Vec::new();
        while !level.is_empty() {
            let first = adjacency.links.len();
            spans.extend(level.drain(..).map(|vertex: usize| {
                (
                    vertex as u32,
                    starts[vertex] as usize..starts[vertex + 1] as usize,
                )
            }));
            for (vertex, span) in spans.drain(..) {
                // Until the next step, a link leads back to its own vertex.
                for &edge in &touching[span] {
                    adjacency.links.push(Link {
                        edge,
                        to: vertex,
                        ..Link::NONE
                    });
                }
                adjacency.starts.push(adjacency.links.len() as u32);
            }
            for link in &mut adjacency.links[first..] {
                let edge = edges[link.edge as usize];
                link.to = edge.other_end(link.to);
                link.owner = edge.owner;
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

    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn links(&self, vertex: u32) -> slice::Iter<'_, Link> {
        let vertex = vertex as usize;
        self.links[self.starts[vertex] as usize..self.starts[vertex + 1] as usize].iter()
    }
}

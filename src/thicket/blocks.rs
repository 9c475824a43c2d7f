//! Taking a position apart where one vertex holds it together.
//!
//! What stands on a single vertex matters only by its value. So the blocks are valued
//! from the top down, each with the values that its vertices carry: a bridge by the
//! shortcut for trees, and only a block with a cycle by search.

use std::mem;

use super::dyadic::Dyadic;
use super::position::{Edge, count_vertices};
use crate::bush::player::Player;

/// Edges that stay together whichever vertex is taken out. Vertex 0 is its foot.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Block {
    pub edges: Vec<Edge>,
    /// What stands on each vertex from 1 on.
    pub loads: Vec<Dyadic>,
}

impl Block {
    /// Its edges, and then each load as the stalk of that value.
    pub fn with_stalks(&self) -> impl Iterator<Item = Edge> {
        let colours = (1..).zip(&self.loads).flat_map(|(foot, load)| {
            load.colours()
                .enumerate()
                .map(move |(height, owner)| ((height == 0).then_some(foot), owner))
        });
        let stalks = (self.loads.len() as u32 + 1..).zip(colours);
        let stalks = stalks.map(|(to, (foot, owner))| Edge {
            from: foot.unwrap_or(to - 1),
            to,
            owner,
        });
        self.edges.iter().copied().chain(stalks)
    }

    /// The value that it would have if `player` had all their moves and the other none.
    pub fn extreme(&self, player: Player) -> Dyadic {
        let moves = self
            .with_stalks()
            .filter(|edge| edge.owner == player)
            .count() as i32;
        Dyadic::from(if player == Player::Blue {
            moves
        } else {
            -moves
        })
    }
}

/// The edges at each vertex.
///
/// The vertices are numbered again, outwards from the ground. A walk then goes through
/// each level in order, where the numbers of an input would miss the cache at every step.
pub struct Graph {
    /// Where each vertex's part of `links` starts.
    starts: Vec<u32>,
    links: Vec<Link>,
}

/// An edge as seen from one end. A loop has only one.
#[derive(Clone, Copy)]
struct Link {
    edge: u32,
    to: u32,
    owner: Player,
}

impl Link {
    const NONE: Link = Link {
        edge: u32::MAX,
        to: 0,
        owner: Player::Blue,
    };
}

/// A vertex on the way up from the ground.
struct Visit {
    arrival: Link,
    links: std::ops::Range<u32>,
    /// Its place among the loads, from 1.
    place: u32,
    /// The lowest place that an edge from it, or from above it, leads to.
    lowest: u32,
    /// How many edges were open before the one that it was reached by.
    open_before: u32,
}

impl Graph {
    pub fn new(edges: &[Edge]) -> Graph {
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
        Graph { starts, links }.renumbered()
    }

    /// A level at a time, in short loops whose loads do not wait for each other.
    fn renumbered(self) -> Graph {
        let mut graph = Graph {
            starts: vec![0],
            links: Vec::with_capacity(self.links.len()),
        };
        let (mut numbers, mut count) = (vec![u32::MAX; self.starts.len()], 1);
        numbers[0] = 0;
        let (mut level, mut spans) = (vec![0], Vec::new());
        while !level.is_empty() {
            let first = graph.links.len();
            spans.extend(level.drain(..).map(|vertex: usize| {
                self.starts[vertex] as usize..self.starts[vertex + 1] as usize
            }));
            for span in spans.drain(..) {
                graph.links.extend_from_slice(&self.links[span]);
                graph.starts.push(graph.links.len() as u32);
            }
            for link in &mut graph.links[first..] {
                let number = &mut numbers[link.to as usize];
                if *number == u32::MAX {
                    level.push(link.to as usize);
                    (*number, count) = (count, count + 1);
                }
                link.to = *number;
            }
        }
        graph
    }

    /// The value of what stands on the edges that `is_present` admits. This is Hopcroft and
    /// Tarjan's search for blocks, with a stack of its own, since it may go a million deep.
    pub fn value<E>(
        &self,
        is_present: impl Fn(usize) -> bool,
        mut value_of: impl FnMut(Block) -> Result<Dyadic, E>,
    ) -> Result<Dyadic, E> {
        // For the vertices whose block is still open, and the edges of such blocks.
        let (mut loads, mut open) = (vec![Dyadic::default()], Vec::<Edge>::new());
        let mut places = vec![0; self.starts.len()];
        let visit = |arrival: Link, place, open_before| {
            let links = self.starts[arrival.to as usize]..self.starts[arrival.to as usize + 1];
            Visit {
                arrival,
                links,
                place,
                lowest: place,
                open_before,
            }
        };
        places[0] = 1;
        let mut top = visit(Link::NONE, 1, 0);
        let mut path = Vec::new();
        loop {
            if let Some(link) = top.links.next().map(|index| self.links[index as usize]) {
                let (edge, owner) = (link.edge as usize, link.owner);
                if link.edge == top.arrival.edge || !is_present(edge) {
                    continue;
                }
                let from = top.place;
                match places[link.to as usize] {
                    0 => {
                        loads.push(Dyadic::default());
                        let to = loads.len() as u32;
                        places[link.to as usize] = to;
                        path.push(mem::replace(&mut top, visit(link, to, open.len() as u32)));
                        open.push(Edge { from, to, owner });
                    }
                    // A loop is as good as a leaf.
                    to if to == from => {
                        loads[from as usize - 1] += Dyadic::default().planted(owner)
                    }
                    // It was taken from its other end.
                    to if to > from => {}
                    to => {
                        top.lowest = top.lowest.min(to);
                        open.push(Edge { from, to, owner });
                    }
                }
                continue;
            }
            let Some(below) = path.pop() else {
                return Ok(loads.swap_remove(0));
            };
            let done = mem::replace(&mut top, below);
            top.lowest = top.lowest.min(done.lowest);
            if done.lowest >= top.place {
                let edges = open.drain(done.open_before as usize..);
                let carried = loads.drain(done.place as usize - 1..);
                let value = if edges.len() == 1 {
                    carried.sum::<Dyadic>().planted(done.arrival.owner)
                } else {
                    // The foot lies before all its other places, and so becomes 0.
                    let local = |place: u32| (place + 1).saturating_sub(done.place);
                    let edges = edges.map(|edge| Edge {
                        from: local(edge.from),
                        to: local(edge.to),
                        ..edge
                    });
                    value_of(Block {
                        edges: edges.collect(),
                        loads: carried.collect(),
                    })?
                };
                loads[top.place as usize - 1] += value;
            }
        }
    }
}

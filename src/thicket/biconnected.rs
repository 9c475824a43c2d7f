//! Taking a position apart at its cut vertices.
//!
//! What stands on a single vertex matters only by its value. So the blocks are valued
//! from the top down, each with the values that its vertices carry: a bridge by the
//! shortcut for trees, and only a block with a cycle by search.

use std::mem;
use std::ops::AddAssign;

use super::adjacency::{Adjacency, Link};
use super::position::Edge;

/// A vertex on the path of the depth-first search.
struct Visit<'a> {
    arrival: Link,
    /// Its links that are yet to be followed.
    links: std::slice::Iter<'a, Link>,
    /// Its place on the stack of loads, counted from 1. Like a preorder number, it is greater
    /// than that of any ancestor.
    number: u32,
    /// Tarjan's lowpoint: the least number that an edge leads to from it or its descendants.
    lowpoint: u32,
    /// The height of the stack of edges before `arrival` was pushed.
    edges_before: u32,
}

/// A block with cycles, as the walk finds it. Its root is vertex 0.
pub struct Found<L> {
    pub edges: Vec<Edge>,
    /// The index in the position of each of the `edges`.
    pub indices: Vec<u32>,
    /// What stands on each vertex, from vertex 1 on.
    pub loads: Vec<L>,
}

/// What stands on the ground, through the edges that `is_followed` admits. A load `L` is a value,
/// perhaps with more. `of_bridge` and `of_block` make it from the loads that those carry.
///
/// This is Hopcroft and Tarjan's depth-first search for biconnected components. It does not
/// recurse, since it may go a million deep.
pub fn fold<L: Default + AddAssign, E>(
    adjacency: &Adjacency,
    is_followed: &[bool],
    of_bridge: impl Fn(Link, L) -> L,
    mut of_block: impl FnMut(Found<L>) -> Result<L, E>,
) -> Result<L, E> {
    // Two stacks, for the vertices and the edges whose block is not yet complete.
    let mut loads = vec![L::default()];
    // Each edge comes with its index.
    let mut edges = Vec::<(Edge, u32)>::new();
    // 0 for a vertex that has not been visited.
    let mut numbers = vec![0; adjacency.vertex_count()];
    let visit = |arrival: Link, number, edges_before| Visit {
        arrival,
        links: adjacency.links(arrival.to),
        number,
        lowpoint: number,
        edges_before,
    };
    numbers[0] = 1;
    let mut top = visit(Link::NONE, 1, 0);
    let mut path = Vec::new();
    loop {
        if let Some(&link) = top.links.next() {
            if link.edge == top.arrival.edge || !is_followed[link.edge as usize] {
                continue;
            }
            let from = top.number;
            let owner = link.owner;
            match numbers[link.to as usize] {
                0 => {
                    loads.push(L::default());
                    let to = loads.len() as u32;
                    numbers[link.to as usize] = to;
                    path.push(mem::replace(&mut top, visit(link, to, edges.len() as u32)));
                    edges.push((Edge { from, to, owner }, link.edge));
                }
                // A loop holds nothing up, so it is worth the same as a leaf.
                to if to == from => loads[from as usize - 1] += of_bridge(link, L::default()),
                // This edge was already followed from its other end.
                to if to > from => {}
                to => {
                    top.lowpoint = top.lowpoint.min(to);
                    edges.push((Edge { from, to, owner }, link.edge));
                }
            }
            continue;
        }
        let Some(parent) = path.pop() else {
            return Ok(loads.swap_remove(0));
        };
        let child = mem::replace(&mut top, parent);
        top.lowpoint = top.lowpoint.min(child.lowpoint);
        // If no edge leads from above the child to below the parent, a block is complete.
        if child.lowpoint >= top.number {
            let edges = edges.drain(child.edges_before as usize..);
            let mut carried = loads.drain(child.number as usize - 1..);
            let value = if edges.len() == 1 {
                let load = carried.next().expect("the child is a vertex");
                drop(carried);
                of_bridge(child.arrival, load)
            } else {
                // The child becomes vertex 1. The block's root has a lower number, so becomes 0.
                let local = |number: u32| (number + 1).saturating_sub(child.number);
                let (edges, indices) = edges
                    .map(|(edge, index)| (edge.renumbered(local), index))
                    .unzip();
                let loads = carried.collect();
                of_block(Found {
                    edges,
                    indices,
                    loads,
                })?
            };
            loads[top.number as usize - 1] += value;
        }
    }
}

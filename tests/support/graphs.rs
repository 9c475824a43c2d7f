//! Any position from the definition: try every cut, and take the simplest number between.

use std::collections::HashMap;

use fastrand::Rng;

use super::oracle::simplest;

/// Two vertices and `B` or `R`. Vertex 0 is the ground.
pub type Edge = (usize, usize, char);

/// Connected, with loops, parallel edges and bridges as chance has it, in any order.
pub fn random(rng: &mut Rng, size: usize) -> Vec<Edge> {
    let (vertices, reach, blues) = (rng.usize(size / 3..=size), rng.usize(1..6), rng.u8(2..=8));
    let mut edges = Vec::new();
    for number in 1..=size {
        let (from, to) = match number <= vertices {
            true => (rng.usize(number.saturating_sub(reach)..number), number),
            false => (rng.usize(..=vertices), rng.usize(..=vertices)),
        };
        let colour = if rng.u8(..10) < blues { 'B' } else { 'R' };
        edges.push(if rng.bool() {
            (from, to, colour)
        } else {
            (to, from, colour)
        });
    }
    rng.shuffle(&mut edges);
    edges
}

/// Visits every connected graph of up to `most` edges that has no loop. Vertices are numbered in
/// the order of a breadth-first walk, which every such graph allows.
pub fn for_all(most: usize, visit: &mut dyn FnMut(&[Edge])) {
    fn extend(graph: &mut Vec<Edge>, more: usize, visit: &mut dyn FnMut(&[Edge])) {
        let vertices = graph.iter().map(|edge| edge.1).max().unwrap_or(0) + 1;
        let last = graph.last().copied().unwrap_or((0, 0, 'B'));
        for from in (last.0..vertices).filter(|_| more > 0) {
            let edges = (from + 1..=vertices).flat_map(|to| [(from, to, 'B'), (from, to, 'R')]);
            for edge in edges.filter(|&edge| edge >= last) {
                graph.push(edge);
                visit(graph);
                extend(graph, more - 1, visit);
                graph.pop();
            }
        }
    }
    extend(&mut Vec::new(), most, visit);
}

pub fn written(edges: &[Edge]) -> String {
    edges
        .iter()
        .map(|(from, to, colour)| format!("{from} {to} {colour}\n"))
        .collect()
}

/// The value of the position, and of what each cut leaves, in units of `oracle::ONE`.
pub fn values(edges: &[Edge]) -> (i64, Vec<i64>) {
    let (all, known) = ((1 << edges.len()) - 1, &mut HashMap::new());
    let cuts = (0..edges.len())
        .map(|cut| value(edges, all ^ 1 << cut, known))
        .collect();
    (value(edges, all, known), cuts)
}

/// Those of the edges `present` that reach the ground. Each set has a bit for each edge.
pub fn standing(edges: &[Edge], present: u32) -> u32 {
    let mut standing = 0_u32;
    let mut held = 1_u32;
    while let Some(index) = (0..edges.len()).find(|&index| {
        let (from, to, _) = edges[index];
        (present & !standing) >> index & 1 == 1 && (held >> from | held >> to) & 1 == 1
    }) {
        standing |= 1 << index;
        held |= 1 << edges[index].0 | 1 << edges[index].1;
    }
    standing
}

/// The value of the edges `present`. `known` must be for these `edges`.
pub fn value(edges: &[Edge], present: u32, known: &mut HashMap<u32, i64>) -> i64 {
    if let Some(&value) = known.get(&present) {
        return value;
    }
    let standing = standing(edges, present);
    let mut options = |colour| -> Vec<i64> {
        let own = (0..edges.len())
            .filter(|&index| standing >> index & 1 == 1 && edges[index].2 == colour);
        own.map(|index| value(edges, standing ^ 1 << index, known))
            .collect()
    };
    let result = simplest(
        options('B').into_iter().max(),
        options('R').into_iter().min(),
    );
    known.insert(present, result);
    result
}

/// The Moderately Hard Bed of Berlekamp, Conway and Guy's *Winning Ways*, chapter 7:
/// seven legs, each red on blue, under a red mattress.
pub fn bed() -> Vec<Edge> {
    let springs: [&[usize]; 7] = [
        &[1, 2],
        &[1, 4],
        &[1, 6],
        &[2, 4, 5],
        &[3, 6],
        &[3, 7],
        &[5, 6, 7],
    ];
    let mut edges =
        Vec::from_iter((1..=7).flat_map(|leg| [(0, 7 + leg, 'B'), (7 + leg, leg, 'R')]));
    for (spring, legs) in (15..).zip(springs) {
        edges.extend(legs.iter().map(|&leg| (spring, leg, 'R')));
    }
    edges
}

/// Copies of one random part on a random core, some with the colours swapped, in any order.
/// A part may itself hold copies. Every edge stands.
pub fn symmetric(rng: &mut Rng, most: usize) -> Vec<Edge> {
    let size = rng.usize(..4);
    let mut edges = random(rng, size);
    while edges.len() + 2 <= most {
        let last = edges
            .iter()
            .map(|edge| edge.0.max(edge.1))
            .max()
            .unwrap_or(0);
        let size = rng.usize(1..=(most - edges.len()) / 2);
        let part = if size > 3 && rng.bool() {
            symmetric(rng, size)
        } else {
            random(rng, size)
        };
        // The part's first few vertices are the core's, and each copy has its own of the rest.
        let shared = Vec::from_iter((0..rng.usize(1..=3)).map(|_| rng.usize(..=last)));
        let own = part
            .iter()
            .map(|edge| edge.0.max(edge.1) + 1)
            .max()
            .unwrap()
            .saturating_sub(shared.len());
        let swaps = rng.u8(..4) == 0;
        for copy in 0..rng.usize(2..=(most - edges.len()) / size) {
            let vertex = |v: usize| {
                shared
                    .get(v)
                    .copied()
                    .unwrap_or_else(|| last + 1 + copy * own + v - shared.len())
            };
            let colour = |colour| {
                if (colour == 'B') != (swaps && copy % 2 == 1) {
                    'B'
                } else {
                    'R'
                }
            };
            edges.extend(
                part.iter()
                    .map(|&(from, to, own)| (vertex(from), vertex(to), colour(own))),
            );
        }
    }
    rng.shuffle(&mut edges);
    edges
}

/// The benchmark's graphs. Two thirds of the edges make a tree, each on one of the four vertices
/// before it. The rest join any two vertices.
pub fn tangled(size: usize, seed: u64) -> Vec<Edge> {
    let (rng, last) = (&mut Rng::with_seed(seed), size * 2 / 3);
    let edge = |number: usize| {
        let (from, to) = if number <= last {
            (rng.usize(number.saturating_sub(4)..number), number)
        } else {
            let from = rng.usize(..=last);
            (from, (from + rng.usize(1..=last)) % (last + 1))
        };
        (from, to, colour(rng))
    };
    (1..=size).map(edge).collect()
}

/// A lattice of random colours that stands on its lowest row.
pub fn grid(rows: usize, columns: usize) -> String {
    let (mut rng, mut edges) = (Rng::with_seed(6), Vec::new());
    for vertex in 1..=rows * columns {
        let below = Some(vertex.saturating_sub(columns));
        for other in [below, (vertex % columns != 1).then(|| vertex - 1)]
            .into_iter()
            .flatten()
        {
            edges.push((other, vertex, colour(&mut rng)));
        }
    }
    written(&edges)
}

pub fn colour(rng: &mut Rng) -> char {
    if rng.bool() { 'B' } else { 'R' }
}

/// Triangles of random colours, each standing on a corner of the one below.
pub fn tower(triangles: usize, rng: &mut Rng) -> Vec<Edge> {
    let feet = (0..2 * triangles).step_by(2);
    let sides = feet.flat_map(|foot| [(foot, foot + 1), (foot + 1, foot + 2), (foot + 2, foot)]);
    sides.map(|(from, to)| (from, to, colour(rng))).collect()
}

//! Finding the symmetries of a block.
//!
//! Both searches here are greedy and may miss a symmetry, which costs only time. What they
//! return has been checked edge by edge.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::bush::player::Player;
use crate::thicket::position::{Edge, count_vertices};

/// Parts of a block that can be put in any order without changing it.
pub struct InterchangeableParts {
    /// The edges of each part, so listed that those at the same index correspond.
    pub parts: Vec<Vec<usize>>,
    /// The vertices that move with the parts.
    pub vertices: Vec<usize>,
}

/// An automorphism that exchanges two parts and fixes the rest.
struct Swap {
    edges: [Vec<usize>; 2],
    vertices: [Vec<usize>; 2],
}

pub struct Automorphisms<'a> {
    edges: &'a [Edge],
    /// For each vertex, its edges with their other ends.
    links: Vec<Vec<(usize, usize)>>,
}

impl<'a> Automorphisms<'a> {
    pub fn new(edges: &'a [Edge]) -> Self {
        let mut links = vec![Vec::new(); count_vertices(edges)];
        for (index, edge) in edges.iter().enumerate() {
            for end in [edge.from, edge.to] {
                links[end as usize].push((index, edge.other_end(end) as usize));
            }
        }
        Automorphisms { edges, links }
    }

    /// Smaller parts come first, so a class that lies within a part comes before that part's class.
    pub fn interchangeable_parts(&self) -> Vec<InterchangeableParts> {
        let mut classes = self.parallel_edges();
        let labels = self.refined(self.first_labels(), false);
        // For each vertex, the classes that it is in so far, each with its part.
        let mut memberships = vec![Vec::<(usize, usize)>::new(); labels.len()];
        for first in 1..labels.len() {
            let first_class = classes.len();
            for second in
                (first + 1..labels.len()).filter(|&second| labels[second] == labels[first])
            {
                let is_known = |&(class, part): &(usize, usize)| {
                    memberships[second]
                        .iter()
                        .any(|other| other.0 == class && other.1 != part)
                };
                let Some(Swap {
                    edges: [edges, image],
                    vertices: [vertices, moved],
                }) = (!memberships[first].iter().any(is_known))
                    .then(|| self.swap(first, second, &labels))
                    .flatten()
                else {
                    continue;
                };
                let takes = |class: &InterchangeableParts| {
                    class.parts[0] == edges
                        && class
                            .parts
                            .iter()
                            .flatten()
                            .all(|edge| !image.contains(edge))
                };
                let class = (first_class..classes.len())
                    .find(|&class| takes(&classes[class]))
                    .unwrap_or_else(|| {
                        for &vertex in vertices.iter() {
                            memberships[vertex].push((classes.len(), 0));
                        }
                        classes.push(InterchangeableParts {
                            parts: vec![edges],
                            vertices,
                        });
                        classes.len() - 1
                    });
                for &vertex in moved.iter() {
                    memberships[vertex].push((class, classes[class].parts.len()))
                }
                classes[class].parts.push(image);
                classes[class].vertices.extend(moved);
            }
        }
        classes.sort_by_key(|class| class.parts[0].len());
        classes
    }

    /// Whether the block is its own colour swap, with its vertices renamed and its root kept.
    pub fn is_own_negative(&self) -> bool {
        let mut labels = [self.first_labels(), self.first_labels()];
        // Label both copies. Where a label is shared, single out one such vertex in each, and
        // refine again.
        loop {
            labels = [
                self.refined(labels[0].clone(), false),
                self.refined(labels[1].clone(), true),
            ];
            let vertex_with = |label| labels[1].iter().position(|&other| other == label);
            let Some(images) = labels[0]
                .iter()
                .map(|&label| vertex_with(label))
                .collect::<Option<Vec<_>>>()
            else {
                return false;
            };
            match (1..images.len()).find(|&vertex| images[..vertex].contains(&images[vertex])) {
                Some(vertex) => {
                    let unique = hash((labels[0][vertex], vertex));
                    labels[0][vertex] = unique;
                    labels[1][images[vertex]] = unique;
                }
                None => {
                    return images[0] == 0
                        && self.sorted_edges(|vertex| images[vertex], true)
                            == self.sorted_edges(|vertex| vertex, false);
                }
            }
        }
    }

    fn parallel_edges(&self) -> Vec<InterchangeableParts> {
        let key = |&index: &usize| self.edge_key(index, |vertex| vertex, false);
        let mut order = Vec::from_iter(0..self.edges.len());
        order.sort_by_key(key);
        let bundles = order
            .chunk_by(|a, b| key(a) == key(b))
            .filter(|bundle| bundle.len() > 1);
        bundles
            .map(|bundle| InterchangeableParts {
                parts: bundle.iter().map(|&edge| vec![edge]).collect(),
                vertices: Vec::new(),
            })
            .collect()
    }

    /// Only the root is told from the others.
    fn first_labels(&self) -> Vec<u64> {
        (0..self.links.len())
            .map(|vertex| u64::from(vertex == 0))
            .collect()
    }

    /// Colour refinement: each vertex is labelled again by its neighbours' labels, until that
    /// tells no more of them apart. An automorphism can only exchange vertices with equal labels.
    fn refined(&self, mut labels: Vec<u64>, swaps_colours: bool) -> Vec<u64> {
        let different = |labels: &[u64]| BTreeSet::from_iter(labels).len();
        loop {
            let seen = |&(edge, end): &(usize, usize)| {
                hash((labels[end], self.is_blue(edge, swaps_colours)))
            };
            let next = Vec::from_iter(self.links.iter().zip(&labels).map(|(links, label)| {
                hash((label, links.iter().map(seen).fold(0, u64::wrapping_add)))
            }));
            if different(&next) <= different(&labels) {
                return next;
            }
            labels = next;
        }
    }

    /// Exchanges two vertices, then those of their neighbours that differ, and so on outwards.
    fn swap(&self, first: usize, second: usize, labels: &[u64]) -> Option<Swap> {
        let mut images = vec![None; labels.len()];
        let mut is_paired = vec![false; self.edges.len()];
        images[0] = Some(0);
        images[first] = Some(second);
        images[second] = Some(first);
        let mut swap = Swap {
            edges: Default::default(),
            vertices: [vec![first], vec![second]],
        };
        let mut next = 0;
        while let Some(&vertex) = swap.vertices[0].get(next) {
            // The first round pairs the edges that lead to a common neighbour or a known one.
            for may_move_end in [false, true] {
                for &(edge, end) in &self.links[vertex] {
                    let fits = |&&(other, other_end): &&(usize, usize)| {
                        let ends_fit = match images[end] {
                            Some(image) => image == other_end,
                            None => {
                                images[other_end].is_none()
                                    && (end == other_end
                                        || may_move_end && labels[end] == labels[other_end])
                            }
                        };
                        ends_fit
                            && !is_paired[other]
                            && self.edges[other].owner == self.edges[edge].owner
                    };
                    let partner = (!is_paired[edge])
                        .then(|| self.links[swap.vertices[1][next]].iter().find(fits));
                    let Some(Some(&(other, other_end))) = partner else {
                        continue;
                    };
                    is_paired[edge] = true;
                    is_paired[other] = true;
                    if edge != other {
                        swap.edges[0].push(edge);
                        swap.edges[1].push(other);
                    }
                    if images[end].is_none() && end != other_end {
                        swap.vertices[0].push(end);
                        swap.vertices[1].push(other_end);
                    }
                    images[end] = Some(other_end);
                    images[other_end] = Some(end);
                }
            }
            next += 1;
        }
        // Check that every edge at a moved vertex goes where the vertices take it.
        let partner = |edge: usize| {
            (0..2).find_map(|side| {
                Some(
                    swap.edges[1 - side]
                        [swap.edges[side].iter().position(|&listed| listed == edge)?],
                )
            })
        };
        let goes_right = |&(edge, _): &(usize, usize)| {
            self.edge_key(edge, |vertex| images[vertex].unwrap_or(vertex), false)
                == self.edge_key(partner(edge).unwrap_or(edge), |vertex| vertex, false)
        };
        let is_automorphism = swap
            .vertices
            .iter()
            .flatten()
            .flat_map(|&vertex| &self.links[vertex])
            .all(goes_right);
        is_automorphism.then_some(swap)
    }

    fn sorted_edges(
        &self,
        image: impl Fn(usize) -> usize,
        swaps_colours: bool,
    ) -> Vec<(usize, usize, bool)> {
        let mut keys = Vec::from_iter(
            (0..self.edges.len()).map(|edge| self.edge_key(edge, &image, swaps_colours)),
        );
        keys.sort();
        keys
    }

    /// The images of its ends, the lesser first, and its colour.
    fn edge_key(
        &self,
        edge: usize,
        image: impl Fn(usize) -> usize,
        swaps_colours: bool,
    ) -> (usize, usize, bool) {
        let (from, to) = (
            image(self.edges[edge].from as usize),
            image(self.edges[edge].to as usize),
        );
        (
            from.min(to),
            from.max(to),
            self.is_blue(edge, swaps_colours),
        )
    }

    fn is_blue(&self, edge: usize, swaps_colours: bool) -> bool {
        (self.edges[edge].owner == Player::Blue) != swaps_colours
    }
}

fn hash(item: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(item)
}

//! Telling the vertices of a block apart by their surroundings.
//!
//! The method is called colour refinement, but here its colours are *labels*, since edges have
//! colours already. Each vertex is labelled again and again by the labels of its neighbours. A
//! symmetry can only exchange vertices that end with equal labels.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::bush::player::Player;
use crate::thicket::deadline::{Deadline, Late};
use crate::thicket::position::{Edge, count_vertices};

/// An edge as seen from one end.
#[derive(Clone, Copy)]
pub struct Link {
    pub edge: usize,
    pub far_end: usize,
}

pub struct LabelledGraph<'a> {
    pub edges: &'a [Edge],
    /// The links and the label of each vertex.
    pub links: Vec<Vec<Link>>,
    pub labels: Vec<u64>,
}

impl<'a> LabelledGraph<'a> {
    /// At first only the root has a label of its own.
    pub fn new(edges: &'a [Edge]) -> Self {
        let mut links = vec![Vec::new(); count_vertices(edges)];
        for (index, edge) in edges.iter().enumerate() {
            for end in [edge.from, edge.to] {
                links[end as usize].push(Link {
                    edge: index,
                    far_end: edge.other_end(end) as usize,
                });
            }
        }
        let mut labels = vec![0; links.len()];
        labels[0] = 1;
        LabelledGraph {
            edges,
            links,
            labels,
        }
    }

    /// Relabels until that tells no more vertices apart.
    pub fn refine(&mut self, deadline: Deadline) -> Result<(), Late> {
        let count_different = |labels: &[u64]| BTreeSet::from_iter(labels).len();
        loop {
            deadline.check()?;
            let before = count_different(&self.labels);
            let seen = |link: &Link| hash((self.labels[link.far_end], self.edges[link.edge].owner));
            let relabelled = |(label, links): (&u64, &Vec<Link>)| {
                hash((label, links.iter().map(seen).fold(0, u64::wrapping_add)))
            };
            self.labels = self
                .labels
                .iter()
                .zip(&self.links)
                .map(relabelled)
                .collect();
            if count_different(&self.labels) <= before {
                return Ok(());
            }
        }
    }
}

/// An edge without its direction, so that equal edges compare equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct EdgeKey {
    ends: [u32; 2],
    is_blue: bool,
}

impl From<Edge> for EdgeKey {
    fn from(Edge { from, to, owner }: Edge) -> EdgeKey {
        EdgeKey {
            ends: [from.min(to), from.max(to)],
            is_blue: owner == Player::Blue,
        }
    }
}

/// Whether swapping the colours gives the same block, with its vertices renamed and its root kept.
/// It tries only one renaming, so it may say no wrongly, but never yes.
pub fn is_own_negative(edges: &[Edge], deadline: Deadline) -> Result<bool, Late> {
    let swap_colour = |edge: &Edge| Edge::new(edge.from, edge.to, edge.owner.opponent());
    let swapped = Vec::from_iter(edges.iter().map(swap_colour));
    let mut block = LabelledGraph::new(edges);
    let mut negative = LabelledGraph::new(&swapped);
    loop {
        block.refine(deadline)?;
        negative.refine(deadline)?;
        // Each vertex is renamed to the first vertex of the negative that has its label.
        let image = |label| negative.labels.iter().position(|other| other == label);
        let Some(images) = block.labels.iter().map(image).collect::<Option<Vec<_>>>() else {
            return Ok(false);
        };
        let shares_image = |&vertex: &usize| images[..vertex].contains(&images[vertex]);
        let Some(vertex) = (1..images.len()).find(shares_image) else {
            let renamed = |edge: &Edge| edge.renumbered(|end| images[end as usize] as u32);
            return Ok(images[0] == 0 && sorted(edges.iter().map(renamed)) == sorted(swapped));
        };
        // The labels leave a choice. Make it, by giving one pair of vertices a label of their own.
        let unique = hash((block.labels[vertex], vertex));
        block.labels[vertex] = unique;
        negative.labels[images[vertex]] = unique;
    }
}

fn sorted(edges: impl IntoIterator<Item = Edge>) -> Vec<EdgeKey> {
    let mut keys = Vec::from_iter(edges.into_iter().map(EdgeKey::from));
    keys.sort_unstable();
    keys
}

fn hash(item: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(item)
}

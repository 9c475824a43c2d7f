//! Finding the parts of a block that can be exchanged, such as equal paths between two vertices.
//!
//! The method is greedy and may miss a symmetry, which costs only time. What it returns has been
//! checked edge by edge.

use super::refinement::{EdgeKey, LabelledGraph, Link};
use crate::thicket::deadline::{Deadline, Late};
use crate::thicket::position::Edge;

/// A *class* of parts of a block, which can be put in any order without changing the block.
pub struct InterchangeableParts {
    /// The edges of each part, so listed that those at the same index correspond.
    pub parts: Vec<Vec<usize>>,
    /// The vertices that move with the parts.
    pub vertices: Vec<usize>,
}

#[derive(Default)]
struct Part {
    edges: Vec<usize>,
    vertices: Vec<usize>,
}

/// That a vertex lies in one part of one class.
#[derive(Clone, Copy)]
struct Membership {
    class: usize,
    part: usize,
}

/// Smaller parts come first, so a class that lies within a part comes before that part's class.
pub fn interchangeable_parts(
    edges: &[Edge],
    deadline: Deadline,
) -> Result<Vec<InterchangeableParts>, Late> {
    let mut graph = LabelledGraph::new(edges);
    graph.refine(deadline)?;
    let count = graph.labels.len();
    let mut found = Classes {
        list: parallel_edges(edges),
        memberships: vec![Vec::new(); count],
    };
    for first in 1..count {
        let first_class = found.list.len();
        for second in first + 1..count {
            if graph.labels[first] != graph.labels[second] || found.exchanges(first, second) {
                continue;
            }
            deadline.check()?;
            if let Some(parts) = Exchange::find(&graph, first, second) {
                found.add(parts, first_class);
            }
        }
    }
    found.list.sort_by_key(|class| class.parts[0].len());
    Ok(found.list)
}

fn parallel_edges(edges: &[Edge]) -> Vec<InterchangeableParts> {
    let key = |&index: &usize| EdgeKey::from(edges[index]);
    let mut order = Vec::from_iter(0..edges.len());
    order.sort_by_key(key);
    order
        .chunk_by(|a, b| key(a) == key(b))
        .filter(|bundle| bundle.len() > 1)
        .map(|bundle| InterchangeableParts {
            parts: bundle.iter().map(|&edge| vec![edge]).collect(),
            vertices: Vec::new(),
        })
        .collect()
}

/// The classes that have been found so far.
struct Classes {
    list: Vec<InterchangeableParts>,
    /// For each vertex, the parts that it lies in.
    memberships: Vec<Vec<Membership>>,
}

impl Classes {
    /// Whether the two vertices already lie in different parts of one class.
    fn exchanges(&self, first: usize, second: usize) -> bool {
        self.memberships[first].iter().any(|one| {
            let mut others = self.memberships[second].iter();
            others.any(|other| other.class == one.class && other.part != one.part)
        })
    }

    /// Records that `part` and `image` can be exchanged. The image joins a class from `first_class`
    /// on that begins with the same part and does not overlap it, or else they start a class.
    fn add(&mut self, [part, image]: [Part; 2], first_class: usize) {
        let can_join = |&class: &usize| {
            let parts = &self.list[class].parts;
            parts[0] == part.edges
                && !parts
                    .iter()
                    .flatten()
                    .any(|edge| image.edges.contains(edge))
        };
        let class = (first_class..self.list.len()).find(can_join);
        let class = class.unwrap_or(self.list.len());
        if class == self.list.len() {
            self.list.push(InterchangeableParts {
                parts: Vec::new(),
                vertices: Vec::new(),
            });
            self.add_part(class, part);
        }
        self.add_part(class, image);
    }

    fn add_part(&mut self, class: usize, Part { edges, vertices }: Part) {
        let part = self.list[class].parts.len();
        for &vertex in &vertices {
            self.memberships[vertex].push(Membership { class, part });
        }
        self.list[class].parts.push(edges);
        self.list[class].vertices.extend(vertices);
    }
}

/// A symmetry that exchanges two parts and leaves the rest in place, as it is being built.
struct Exchange<'a> {
    graph: &'a LabelledGraph<'a>,
    /// Where each vertex and each edge goes, as far as that is decided.
    vertex_images: Vec<Option<usize>>,
    edge_images: Vec<Option<usize>>,
    parts: [Part; 2],
}

/// Which two links may be paired, if their far ends have no images yet.
#[derive(Clone, Copy, PartialEq)]
enum FarEnds {
    /// Those that lead to the same vertex, which then stays in place.
    Shared,
    /// Also those that lead to vertices with equal labels, which then join the parts.
    Alike,
}

impl<'a> Exchange<'a> {
    /// Exchanges two vertices, then those of their neighbours that differ, and so on outwards.
    /// Gives the two parts, if that makes a symmetry.
    fn find(graph: &'a LabelledGraph, first: usize, second: usize) -> Option<[Part; 2]> {
        let mut exchange = Exchange {
            graph,
            vertex_images: vec![None; graph.labels.len()],
            edge_images: vec![None; graph.edges.len()],
            parts: Default::default(),
        };
        exchange.pair_vertices(0, 0);
        exchange.pair_vertices(first, second);
        let mut next = 0;
        while let Some(&vertex) = exchange.parts[0].vertices.get(next) {
            let image = exchange.parts[1].vertices[next];
            // Shared neighbours go first, which keeps the parts small.
            exchange.pair_links(vertex, image, FarEnds::Shared);
            exchange.pair_links(vertex, image, FarEnds::Alike);
            next += 1;
        }
        exchange.is_symmetry().then_some(exchange.parts)
    }

    fn pair_vertices(&mut self, vertex: usize, image: usize) {
        if self.vertex_images[vertex].is_none() && vertex != image {
            self.parts[0].vertices.push(vertex);
            self.parts[1].vertices.push(image);
        }
        self.vertex_images[vertex] = Some(image);
        self.vertex_images[image] = Some(vertex);
    }

    /// Pairs each link at `vertex` with the first link at `image` that matches it.
    fn pair_links(&mut self, vertex: usize, image: usize, far_ends: FarEnds) {
        let links = &self.graph.links;
        for &link in &links[vertex] {
            if self.edge_images[link.edge].is_some() {
                continue;
            }
            let mut others = links[image].iter();
            let Some(other) = others.find(|&&other| self.matches(link, other, far_ends)) else {
                continue;
            };
            self.edge_images[link.edge] = Some(other.edge);
            self.edge_images[other.edge] = Some(link.edge);
            if link.edge != other.edge {
                self.parts[0].edges.push(link.edge);
                self.parts[1].edges.push(other.edge);
            }
            self.pair_vertices(link.far_end, other.far_end);
        }
    }

    fn matches(&self, link: Link, other: Link, far_ends: FarEnds) -> bool {
        let LabelledGraph { edges, labels, .. } = self.graph;
        let ends_match = match [link, other].map(|link| self.vertex_images[link.far_end]) {
            [Some(image), _] => image == other.far_end,
            [None, Some(_)] => false,
            [None, None] if far_ends == FarEnds::Shared => link.far_end == other.far_end,
            [None, None] => labels[link.far_end] == labels[other.far_end],
        };
        ends_match
            && self.edge_images[other.edge].is_none()
            && edges[link.edge].owner == edges[other.edge].owner
    }

    /// Whether every edge at a vertex that moves goes where its two ends take it.
    fn is_symmetry(&self) -> bool {
        let LabelledGraph { edges, links, .. } = self.graph;
        let moved = |end: u32| self.vertex_images[end as usize].map_or(end, |image| image as u32);
        let vertices = self.parts.iter().flat_map(|part| &part.vertices);
        vertices.flat_map(|&vertex| &links[vertex]).all(|link| {
            let image = self.edge_images[link.edge].unwrap_or(link.edge);
            EdgeKey::from(edges[link.edge].renumbered(moved)) == EdgeKey::from(edges[image])
        })
    }
}

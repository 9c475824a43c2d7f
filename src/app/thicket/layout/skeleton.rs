//! The vertices of a figure and the lines between them, before they have places.

use std::collections::{BTreeMap, VecDeque};

use crate::app::drawing::geometry::Point;
use crate::thicket::position::Position;

/// A figure with places from the input is scaled to at most this many edge lengths across.
const WIDEST: f64 = 200.0;

/// A figure is enlarged until its nearest vertices are this many edge lengths apart, but by no
/// more than the factor below.
const LEAST_DISTANCE: f64 = 0.7;
const MOST_ENLARGEMENT: f64 = 3.0;

/// What makes two ends of edges the same vertex of the figure. A vertex on the ground is a *foot*.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    AboveGround {
        vertex: u32,
    },
    /// Edges share a foot if the author has them meet the ground at the same place.
    PlacedFoot {
        x_bits: u64,
    },
    /// Any other edge at the ground has a foot of its own.
    FreeFoot {
        edge: usize,
    },
}

pub struct Vertex {
    /// How many edges it is from the ground: 0 for a foot.
    pub depth: usize,
    /// The author's place for it, in edge lengths.
    pub fixed: Option<Point>,
    /// The other ends of its links.
    pub neighbours: Vec<usize>,
}

pub struct Skeleton {
    pub vertices: Vec<Vertex>,
    /// The ends of each edge of the figure.
    pub edges: Vec<[usize; 2]>,
    /// The point after each edge's `via`, in edge lengths. Only an edge with placed ends has one.
    pub vias: Vec<Option<Point>>,
    /// An edge length, in the author's units.
    pub unit: f64,
    /// The edges between each pair of ends, the lesser end first. A *link* is such a pair of
    /// different ends; it is laid out as one line, however many edges it has.
    pub bundles: BTreeMap<[usize; 2], Vec<usize>>,
    /// The paths of bridges that are drawn straight, each from its lower end up. A path ends at a
    /// fork or at a vertex that the author placed. A single edge to a leaf is no stalk.
    pub stalks: Vec<Vec<usize>>,
}

impl Skeleton {
    /// `group` has the indices of the figure's edges.
    pub fn new(position: &Position, group: &[usize]) -> Skeleton {
        let mut numbers = BTreeMap::new();
        let mut vertices = Vec::new();
        let mut places = Vec::new();
        let mut edges = Vec::new();
        for &index in group {
            let edge = position.edges()[index];
            let placed = position.places(index);
            edges.push(
                [(edge.from, placed[0]), (edge.to, placed[1])].map(|(vertex, place)| {
                    let identity = match (vertex, place) {
                        // Adding 0 turns -0 into 0, whose bits differ.
                        (0, Some((x, _))) => Identity::PlacedFoot {
                            x_bits: (x + 0.0).to_bits(),
                        },
                        (0, None) => Identity::FreeFoot { edge: index },
                        _ => Identity::AboveGround { vertex },
                    };
                    *numbers.entry(identity).or_insert_with(|| {
                        vertices.push(Vertex {
                            depth: if vertex == 0 { 0 } else { usize::MAX },
                            fixed: None,
                            neighbours: Vec::new(),
                        });
                        places.push(place);
                        vertices.len() - 1
                    })
                }),
            );
        }
        let mut bundles = BTreeMap::<_, Vec<_>>::new();
        for (index, &[from, to]) in edges.iter().enumerate() {
            bundles
                .entry([from.min(to), from.max(to)])
                .or_default()
                .push(index);
        }
        for &[from, to] in bundles.keys().filter(|[from, to]| from != to) {
            vertices[from].neighbours.push(to);
            vertices[to].neighbours.push(from);
        }
        let mut skeleton = Skeleton {
            vertices,
            vias: vec![None; edges.len()],
            unit: 1.0,
            edges,
            bundles,
            stalks: Vec::new(),
        };
        skeleton.find_depths();
        let vias = Vec::from_iter(group.iter().map(|&index| {
            let is_placed = !position.places(index).contains(&None);
            position.via(index).filter(|_| is_placed)
        }));
        skeleton.scale_places(&places, &vias);
        skeleton.find_stalks(|edge| position.fallen(group[edge]).len() > 1);
        skeleton
    }

    pub fn links(&self) -> impl Iterator<Item = [usize; 2]> {
        self.bundles.keys().copied().filter(|[from, to]| from != to)
    }

    fn find_depths(&mut self) {
        let mut queue = VecDeque::from_iter(
            (0..self.vertices.len()).filter(|&vertex| self.vertices[vertex].depth == 0),
        );
        while let Some(vertex) = queue.pop_front() {
            for next in self.vertices[vertex].neighbours.clone() {
                if self.vertices[next].depth == usize::MAX {
                    self.vertices[next].depth = self.vertices[vertex].depth + 1;
                    queue.push_back(next);
                }
            }
        }
    }

    /// Scales the author's places, whose unit is unknown, so that a typical edge has length 1.
    fn scale_places(&mut self, places: &[Option<(f64, f64)>], vias: &[Option<(f64, f64)>]) {
        let distance = |a: (f64, f64), b: (f64, f64)| (a.0 - b.0).hypot(a.1 - b.1);
        let placed = Vec::from_iter(places.iter().flatten().copied());
        let Some(&(origin, _)) = placed.first() else {
            return;
        };
        let mut lengths = Vec::from_iter(
            self.links()
                .filter_map(|[from, to]| Some(distance(places[from]?, places[to]?))),
        );
        if lengths.is_empty() {
            let loops = self.edges.iter().zip(vias);
            lengths.extend(loops.filter_map(|(ends, &via)| Some(distance(places[ends[0]]?, via?))));
        }
        // If no edge has both ends placed, a height divided by its depth stands in for a length.
        if lengths.is_empty() {
            let heights = self
                .vertices
                .iter()
                .zip(places)
                .filter(|(vertex, _)| vertex.depth > 0);
            lengths.extend(
                heights.filter_map(|(vertex, &place)| Some(place?.1 / vertex.depth as f64)),
            );
        }
        lengths.sort_unstable_by(f64::total_cmp);
        let pairs = placed
            .iter()
            .enumerate()
            .flat_map(|(index, &a)| placed[..index].iter().map(move |&b| distance(a, b)));
        let (nearest, widest) = pairs.fold((f64::MAX, 0.0_f64), |(least, most), gap| {
            (least.min(gap), most.max(gap))
        });
        let typical = lengths
            .get(lengths.len() / 2)
            .copied()
            .unwrap_or(widest / placed.len() as f64);
        let size = placed.iter().fold(widest, |most, place| most.max(place.1));
        let unit = typical
            .min(nearest / LEAST_DISTANCE)
            .max(typical / MOST_ENLARGEMENT)
            .max(size / WIDEST)
            .max(f64::MIN_POSITIVE);
        let scaled =
            |(x, y): (f64, f64)| Point::new(((x - origin) / unit) as f32, (y / unit) as f32);
        for (vertex, place) in self.vertices.iter_mut().zip(places) {
            vertex.fixed = place.map(scaled);
        }
        self.vias = vias.iter().map(|via| via.map(scaled)).collect();
        self.unit = unit;
    }

    /// `carries` says whether cutting an edge fells others.
    fn find_stalks(&mut self, carries: impl Fn(usize) -> bool) {
        let mut degrees = vec![0; self.vertices.len()];
        for &end in self.edges.iter().flatten() {
            degrees[end] += 1;
        }
        let vertices = &self.vertices;
        let is_inner = |vertex: usize| {
            degrees[vertex] == 2
                && vertices[vertex].neighbours.len() == 2
                && vertices[vertex].fixed.is_none()
        };
        for (edge, &(mut ends)) in self.edges.iter().enumerate() {
            if vertices[ends[0]].depth > vertices[ends[1]].depth {
                ends.reverse();
            }
            let mut stalk = Vec::from(ends);
            if is_inner(ends[0]) || !carries(edge) {
                continue;
            }
            while let [.., below, top] = stalk[..]
                && is_inner(top)
            {
                stalk.extend(vertices[top].neighbours.iter().find(|&&next| next != below));
            }
            self.stalks.push(stalk);
        }
    }
}

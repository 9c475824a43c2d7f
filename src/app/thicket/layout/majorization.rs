//! Placing the vertices of a figure by stress majorization.
//!
//! Each pair of vertices wants a distance that grows with the shortest path between them.
//! From several random starts, each vertex moves again and again to the weighted mean of where
//! the others want it. The start that ends with the fewest faults is kept. Then come *nudges*:
//! a vertex that takes part in a fault is moved at random, and stays there if that is better.

use super::faults;
use super::skeleton::Skeleton;
use crate::app::drawing::geometry::Point;
use crate::random::Random;
use crate::thicket::deadline::{Deadline, Late};

/// A figure with more vertices is drawn in plain rows, by depth.
const MOST_VERTICES: usize = 300;

const ITERATIONS: usize = 100;

/// The largest random offset of a vertex from its row, in edge lengths, at the first start and at
/// the restarts. The small one keeps the order of the rows, which suits a large figure best.
const FIRST_SCATTER: f32 = 0.2;
const LATER_SCATTER: f32 = 3.0;

/// How far a nudge may move its vertex; one of these is picked.
const NUDGE_DISTANCES: [f32; 3] = [0.2, 0.6, 2.0];

/// The weight of the pull of a vertex towards its depth. Each neighbour has weight 1.
const UPWARD_PULL: f32 = 0.35;

/// In edge lengths.
const LEAST_HEIGHT: f32 = 0.6;
const LEAST_FOOT_GAP: f32 = 0.7;

/// The weight of stress in a layout's cost. The rest of the cost is its faults.
const STRESS_COST: f32 = 0.1;

/// How many starts and nudges each figure of a position gets.
#[derive(Clone, Copy)]
pub struct Effort {
    starts: usize,
    nudges: usize,
}

impl Effort {
    /// A start or a nudge takes time in proportion to the square of a figure's number of edges. So
    /// larger figures get fewer of them, and any position is laid out in a fraction of a second.
    pub fn for_figures(sizes: impl Iterator<Item = usize>) -> Effort {
        let cost = sizes.map(|size| size * size).sum::<usize>().max(1);
        Effort {
            starts: (200_000 / cost).clamp(1, 40),
            nudges: (10_000_000 / cost).min(3000),
        }
    }
}

/// The place of each vertex, in edge lengths.
pub fn place(skeleton: &Skeleton, effort: Effort, deadline: Deadline) -> Result<Vec<Point>, Late> {
    if skeleton.vertices.len() > MOST_VERTICES {
        return Ok(rows(skeleton));
    }
    let random = &mut Random::new(0);
    let layout = Layout {
        skeleton,
        distances: wanted_distances(skeleton),
    };
    let mut best = layout.start(FIRST_SCATTER, random);
    for _ in 1..effort.starts {
        deadline.check()?;
        let tried = layout.start(LATER_SCATTER, random);
        if tried.cost < best.cost {
            best = tried;
        }
    }
    for _ in 0..effort.nudges {
        deadline.check()?;
        if best.culprits.is_empty() {
            break;
        }
        let mut points = best.points.clone();
        let vertex = random.pick(&best.culprits);
        points[vertex] = points[vertex] + jolt(random) * random.pick(&NUDGE_DISTANCES);
        let tried = layout.scored(points);
        if tried.cost < best.cost {
            best = tried;
        }
    }
    Ok(best.points)
}

/// Up to 1 in each direction.
fn jolt(random: &mut Random) -> Point {
    let [x, y] = [(); 2].map(|()| random.below(2001) as f32 / 1000.0 - 1.0);
    Point::new(x, y)
}

/// Puts the vertices in evenly spaced rows by depth. Each row is in the order of its vertices'
/// neighbours in the row below.
fn rows(skeleton: &Skeleton) -> Vec<Point> {
    let vertices = &skeleton.vertices;
    let mut points = vec![Point::default(); vertices.len()];
    let mut order = Vec::from_iter(0..vertices.len());
    order.sort_by_key(|&vertex| vertices[vertex].depth);
    for row in order.chunk_by_mut(|&a, &b| vertices[a].depth == vertices[b].depth) {
        let depth = vertices[row[0]].depth;
        let centre = |&vertex: &usize| {
            let below = Vec::from_iter(
                vertices[vertex]
                    .neighbours
                    .iter()
                    .filter(|&&other| vertices[other].depth < depth),
            );
            below.iter().map(|&&other| points[other].x).sum::<f32>() / below.len().max(1) as f32
        };
        row.sort_by(|a, b| centre(a).total_cmp(&centre(b)));
        for (column, &vertex) in row.iter().enumerate() {
            points[vertex] = vertices[vertex].fixed.unwrap_or(Point::new(
                column as f32 - row.len() as f32 / 2.0,
                depth as f32,
            ));
        }
    }
    points
}

/// By Floyd and Warshall. Vertices of different pieces are infinitely far apart.
fn wanted_distances(skeleton: &Skeleton) -> Vec<Vec<f32>> {
    let count = skeleton.vertices.len();
    let mut paths = vec![vec![f32::INFINITY; count]; count];
    for [from, to] in skeleton.links() {
        // Parallel edges are arcs, which need length to stay apart.
        let length = 0.75 + 0.25 * skeleton.bundles[&[from, to]].len() as f32;
        paths[from][to] = length;
        paths[to][from] = length;
    }
    for middle in 0..count {
        let onward = paths[middle].clone();
        for row in &mut paths {
            let first = row[middle];
            for (path, rest) in row.iter_mut().zip(&onward) {
                *path = path.min(first + rest);
            }
        }
    }
    // To the power 7/8, which lets long paths bend. `powf` could differ between platforms.
    for path in paths.iter_mut().flatten().filter(|path| path.is_finite()) {
        *path /= path.sqrt().sqrt().sqrt();
    }
    paths
}

struct Layout<'a> {
    skeleton: &'a Skeleton,
    distances: Vec<Vec<f32>>,
}

struct Scored {
    points: Vec<Point>,
    cost: f32,
    culprits: Vec<usize>,
}

impl Layout<'_> {
    /// Scatters the vertices from their rows, and lets them settle.
    fn start(&self, scatter: f32, random: &mut Random) -> Scored {
        let mut points = rows(self.skeleton);
        for (point, vertex) in points.iter_mut().zip(&self.skeleton.vertices) {
            *point = vertex.fixed.unwrap_or(*point + jolt(random) * scatter);
        }
        for _ in 0..ITERATIONS {
            self.relax(&mut points);
        }
        self.scored(points)
    }

    /// Each other vertex of the same piece, with the distance wanted from it.
    fn others(&self, vertex: usize) -> impl Iterator<Item = (usize, f32)> {
        self.distances[vertex]
            .iter()
            .copied()
            .enumerate()
            .filter(move |&(other, distance)| other != vertex && distance.is_finite())
    }

    fn relax(&self, points: &mut [Point]) {
        for (index, vertex) in self
            .skeleton
            .vertices
            .iter()
            .enumerate()
            .filter(|(_, vertex)| vertex.fixed.is_none())
        {
            let mut sum = Point::new(points[index].x, vertex.depth as f32) * UPWARD_PULL;
            let mut weights = UPWARD_PULL;
            for (other, distance) in self.others(index) {
                let wanted = points[other] + (points[index] - points[other]).unit() * distance;
                let weight = 1.0 / (distance * distance);
                sum = sum + wanted * weight;
                weights += weight;
            }
            points[index] = self.allowed(index, sum * (1.0 / weights));
        }
    }

    /// The nearest place to `point` that the vertex may have.
    fn allowed(&self, vertex: usize, point: Point) -> Point {
        let vertex = &self.skeleton.vertices[vertex];
        vertex.fixed.unwrap_or(Point::new(
            point.x,
            if vertex.depth == 0 {
                0.0
            } else {
                point.y.max(LEAST_HEIGHT)
            },
        ))
    }

    /// Spreads the feet and straightens the stalks.
    fn tidy(&self, points: &mut [Point]) {
        let vertices = &self.skeleton.vertices;
        for (vertex, point) in points.iter_mut().enumerate() {
            *point = self.allowed(vertex, *point);
        }
        for stalk in &self.skeleton.stalks {
            let (bottom, top) = (stalk[0], stalk[stalk.len() - 1]);
            let along = points[top] - points[bottom];
            if vertices[bottom].depth == 0 && vertices[bottom].fixed.is_none() {
                points[bottom].x = points[top].x;
            } else if vertices[top].neighbours.len() == 1
                && vertices[top].fixed.is_none()
                && along.y > 2.0 * along.x.abs()
            {
                points[top] = points[bottom] + Point::new(0.0, along.length());
            }
            let step = (points[top] - points[bottom]) * (1.0 / (stalk.len() - 1) as f32);
            for index in 1..stalk.len() - 1 {
                points[stalk[index]] = points[bottom] + step * index as f32;
            }
        }
        let mut feet = Vec::from_iter(
            (0..points.len())
                .filter(|&foot| vertices[foot].depth == 0 && vertices[foot].fixed.is_none()),
        );
        feet.sort_by(|&a, &b| points[a].x.total_cmp(&points[b].x));
        // Pushing feet only to the right would skew the figure, so they then all move back by the
        // mean push.
        let mut pushed = 0.0;
        for pair in feet.windows(2) {
            let push = (points[pair[0]].x + LEAST_FOOT_GAP - points[pair[1]].x).max(0.0);
            points[pair[1]].x += push;
            pushed += push;
        }
        for &foot in feet.iter() {
            points[foot].x -= pushed / feet.len() as f32;
        }
    }

    fn scored(&self, mut points: Vec<Point>) -> Scored {
        self.tidy(&mut points);
        let strain = |vertex: usize, (other, distance): (usize, f32)| {
            ((points[vertex] - points[other]).length() / distance - 1.0).powi(2)
        };
        let stress: f32 = (0..points.len())
            .flat_map(|vertex| self.others(vertex).map(move |other| strain(vertex, other)))
            .sum();
        let faults::Faults { cost, culprits } = faults::find(self.skeleton, &points);
        Scored {
            cost: cost + STRESS_COST * stress,
            culprits,
            points,
        }
    }
}

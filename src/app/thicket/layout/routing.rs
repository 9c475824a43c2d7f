//! Drawing the edges between placed vertices: lines, arcs for parallel edges, and loops.

use super::skeleton::Skeleton;
use crate::app::drawing::geometry::{Curve, Point};

/// In pixels.
const EDGE_LENGTH: f32 = 60.0;
const ARC_GAP: f32 = 26.0;
const LOOP_LENGTH: f32 = 36.0;

/// An edge bends round a vertex that would be nearer to it than this.
const CLEARANCE: f32 = 9.0;

/// More loops than this on one vertex are drawn one inside another.
const MOST_PETALS: usize = 2;

/// A curve for each edge, in pixels. `points` are in edge lengths.
pub fn curves(skeleton: &Skeleton, points: &[Point]) -> Vec<Curve> {
    let points = Vec::from_iter(points.iter().map(|&point| point * EDGE_LENGTH));
    let mut curves = vec![None; skeleton.edges.len()];
    for [from, to] in skeleton.links() {
        let bundle = &skeleton.bundles[&[from, to]];
        let ends = [points[from], points[to]];
        let is_clear = |curve: &Curve| {
            let segments = Vec::from_iter(curve.segments());
            let is_near = |point: &Point| {
                !ends.contains(point)
                    && segments
                        .iter()
                        .any(|&[a, b]| point.distance_to_segment(a, b) < CLEARANCE)
            };
            is_above_ground(curve) && !points.iter().any(is_near)
        };
        // Bends to either side in turn, the gentlest first. Two edges make a lens, not a D.
        let offset = if bundle.len().is_multiple_of(2) {
            0.5
        } else {
            0.0
        };
        let bends = (0..).map(|index: i32| ((index + 1) / 2 * (1 - index % 2 * 2)) as f32 + offset);
        let arcs = bends.map(|bend| arc(ends, bend * ARC_GAP));
        let arcs = arcs.filter(is_above_ground).take(bundle.len() + 4);
        let best_first = arcs
            .clone()
            .filter(is_clear)
            .chain(arcs.filter(|arc| !is_clear(arc)));
        for (&edge, curve) in bundle.iter().zip(best_first) {
            curves[edge] = Some(curve);
        }
    }
    for (&[vertex, _], bundle) in skeleton.bundles.iter().filter(|([from, to], _)| from == to) {
        let mut directions = Vec::new();
        for (index, &edge) in bundle.iter().enumerate() {
            if index < MOST_PETALS {
                directions.push(freest_direction(points[vertex], &curves));
            }
            let length = LOOP_LENGTH + ARC_GAP * (index / MOST_PETALS) as f32;
            let mut loops = [directions[index % MOST_PETALS], Point::new(0.0, 1.0)]
                .map(|direction| petal(points[vertex], direction, length))
                .into_iter();
            curves[edge] = loops.find(is_above_ground);
        }
    }
    curves
        .into_iter()
        .map(|curve| curve.expect("every edge is a link or a loop"))
        .collect()
}

fn is_above_ground(curve: &Curve) -> bool {
    curve.segments().skip(1).all(|[point, _]| point.y > 1.0) && curve.at(0.5).y > 0.0
}

/// Its middle lies `bend` to one side of the straight line.
fn arc([from, to]: [Point; 2], bend: f32) -> Curve {
    let aside = (to - from).unit().normal() * (bend * 4.0 / 3.0);
    Curve {
        from,
        controls: (bend != 0.0).then(|| [0.2, 0.8].map(|share| from + (to - from) * share + aside)),
        to,
    }
}

fn petal(vertex: Point, direction: Point, length: f32) -> Curve {
    let tip = vertex + direction * (length * 4.0 / 3.0);
    let aside = direction.normal() * length;
    Curve {
        from: vertex,
        controls: Some([tip + aside, tip - aside]),
        to: vertex,
    }
}

/// The way for a loop to point that keeps it furthest from the curves drawn so far.
fn freest_direction(vertex: Point, curves: &[Option<Curve>]) -> Point {
    let segments = curves.iter().flatten().flat_map(Curve::segments);
    let near = Vec::from_iter(
        segments.filter(|&[from, to]| vertex.distance_to_segment(from, to) < 2.0 * LOOP_LENGTH),
    );
    let room = |direction: &Point| {
        let middle = vertex + *direction * (0.7 * LOOP_LENGTH);
        // Among equally free ways, a higher one looks better.
        near.iter().fold(LOOP_LENGTH, |least, &[from, to]| {
            least.min(middle.distance_to_segment(from, to))
        }) + direction.y
    };
    let directions = Point::directions()
        .filter(|&direction| is_above_ground(&petal(vertex, direction, LOOP_LENGTH)));
    directions
        .max_by(|a, b| room(a).total_cmp(&room(b)))
        .unwrap_or(Point::new(0.0, 1.0))
}

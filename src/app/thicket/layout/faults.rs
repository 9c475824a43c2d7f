//! What makes a layout hard to read.

use super::skeleton::Skeleton;
use crate::app::drawing::geometry::Point;

/// In edge lengths: how far a vertex should be from another, and from a link that is not its own.
const VERTEX_GAP: f32 = 0.65;
const LINK_GAP: f32 = 0.45;

/// A vertex that lies right on a link or another vertex costs this much. That is more than a
/// crossing does, because it looks like a joint.
const TOUCH_COST: f32 = 3.0;
const CROSSING_COST: f32 = 1.0;

#[derive(Default)]
pub struct Faults {
    pub cost: f32,
    /// The vertices that take part in them.
    pub culprits: Vec<usize>,
}

pub fn find(skeleton: &Skeleton, points: &[Point]) -> Faults {
    let links = Vec::from_iter(skeleton.links());
    let mut faults = Faults::default();
    let mut add = |cost: f32, culprits: &[usize]| {
        if cost > 0.0 {
            faults.cost += cost;
            faults.culprits.extend(culprits);
        }
    };
    let nearness = |distance: f32, gap: f32| TOUCH_COST * (1.0 - distance / gap).max(0.0).powi(2);
    let side = |from: usize, to: usize, point: usize| {
        (points[to] - points[from])
            .normal()
            .dot(points[point] - points[from])
    };
    for (index, &[a, b]) in links.iter().enumerate() {
        for &[c, d] in &links[..index] {
            let is_apart = a != c && a != d && b != c && b != d;
            if is_apart
                && side(a, b, c) * side(a, b, d) < 0.0
                && side(c, d, a) * side(c, d, b) < 0.0
            {
                add(CROSSING_COST, &[a, b, c, d]);
            }
        }
        for vertex in (0..points.len()).filter(|&vertex| vertex != a && vertex != b) {
            add(
                nearness(
                    points[vertex].distance_to_segment(points[a], points[b]),
                    LINK_GAP,
                ),
                &[vertex, a, b],
            );
        }
    }
    for vertex in 0..points.len() {
        for other in 0..vertex {
            add(
                nearness((points[vertex] - points[other]).length(), VERTEX_GAP),
                &[vertex, other],
            );
        }
    }
    faults
}

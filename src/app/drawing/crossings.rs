//! Edges that cross with no vertex there. One is broken so that the other passes over it, and marks
//! keep away, since a mark on a crossing would look like a joint.

use super::curve::Curve;
use super::edge::DrawnEdge;
use super::geometry::{Point, Rectangle};

/// Every pair of edges is compared, which would take too long in a larger figure.
const MOST_EDGES: usize = 1000;

/// In pixels. What is this near to an end of an edge is under the dot of its vertex.
const AT_VERTEX: f32 = 5.0;

/// How far a gap reaches to each side of the edge that passes over. If the two are nearly parallel,
/// it is cut off at the second length.
const GAP_REACH: f32 = 6.5;
const LONGEST_REACH: f32 = 16.0;

/// Edges that meet at a smaller angle run along each other, and gaps would wipe one of them out.
const LEAST_SINE: f32 = 0.05;

/// How far a mark should be from a crossing, and the other places to try for it, the best first.
const MARK_CLEARANCE: f32 = 15.0;
const MARK_SHARES: [f32; 7] = [0.7, 0.3, 0.4, 0.8, 0.2, 0.5, 0.6];

/// A crossing, as one of its two edges meets it.
#[derive(Clone, Copy)]
struct Crossing {
    point: Point,
    /// How far along this edge it is, from 0 to 1.
    share: f32,
    /// How far a gap in this edge reaches, if the other stands and passes over it.
    gap_reach: Option<f32>,
}

/// Sets the gaps of each edge, and the place of its mark.
pub fn set_gaps_and_marks(edges: &mut [DrawnEdge]) {
    if edges.len() > MOST_EDGES {
        return;
    }
    let crossings = find(edges);
    for (edge, crossings) in edges.iter_mut().zip(crossings) {
        let clearance = |share: f32| {
            let mark = edge.curve.at(share);
            let distances = crossings.iter().map(|one| (one.point - mark).length());
            distances.fold(MARK_CLEARANCE, f32::min)
        };
        for share in MARK_SHARES {
            if clearance(share) > clearance(edge.mark_share) {
                edge.mark_share = share;
            }
        }
        let length = edge.curve.length();
        for crossing in &crossings {
            if let Some(reach) = crossing.gap_reach {
                let gap = crossing.share - reach / length..crossing.share + reach / length;
                let earlier = edge.gaps.partition_point(|other| other.start < gap.start);
                edge.gaps.insert(earlier, gap);
            }
        }
    }
}

/// The crossings of each edge.
fn find(edges: &[DrawnEdge]) -> Vec<Vec<Crossing>> {
    let paths = Vec::from_iter(edges.iter().map(|one| Vec::from_iter(one.curve.segments())));
    let areas = Vec::from_iter(
        paths
            .iter()
            .map(|one| Rectangle::around(one.as_flattened())),
    );
    let mut crossings = vec![Vec::new(); edges.len()];
    for second in 0..edges.len() {
        for first in (0..second).filter(|&first| areas[first].overlaps(&areas[second])) {
            // As on the web page's board, the edge with the higher number is drawn over the other.
            let number = |edge: usize| (edges[edge].name.len(), &edges[edge].name);
            let pair = if number(first) < number(second) {
                [first, second]
            } else {
                [second, first]
            };
            let [earlier, later] = pair;
            let is_standing = edges[earlier].is_standing && edges[later].is_standing;
            for Meeting { shares, sine } in meetings(&paths[earlier], &paths[later]) {
                let point = edges[earlier].curve.at(shares[0]);
                // The later edge passes over, unless it runs through a vertex of the earlier one.
                let under = match pair.map(|edge| is_at_vertex(&edges[edge].curve, point)) {
                    [true, true] => continue,
                    [true, false] => later,
                    [false, _] => earlier,
                };
                let reach = (GAP_REACH / sine).min(LONGEST_REACH);
                for (edge, share) in pair.into_iter().zip(shares) {
                    crossings[edge].push(Crossing {
                        point,
                        share,
                        gap_reach: (is_standing && edge == under).then_some(reach),
                    });
                }
            }
        }
    }
    crossings
}

fn is_at_vertex(curve: &Curve, point: Point) -> bool {
    (point - curve.from)
        .length()
        .min((point - curve.to).length())
        < AT_VERTEX
}

/// Where two paths meet: how far along each, and the sine of the angle between them.
struct Meeting {
    shares: [f32; 2],
    sine: f32,
}

fn meetings(first: &[[Point; 2]], second: &[[Point; 2]]) -> Vec<Meeting> {
    let cross = |a: Point, b: Point| a.normal().dot(b);
    // Rounding must not let a path slip between two segments of the other.
    let segment = -1e-3..1.001;
    let mut meetings = Vec::new();
    for (index, &[from, to]) in first.iter().enumerate() {
        for (other_index, &[other_from, other_to]) in second.iter().enumerate() {
            let [heading, other_heading] = [to - from, other_to - other_from];
            let turn = cross(heading, other_heading);
            let along = cross(other_from - from, other_heading) / turn;
            let other_along = cross(other_from - from, heading) / turn;
            if !segment.contains(&along) || !segment.contains(&other_along) {
                continue;
            }
            let sine = cross(heading.unit(), other_heading.unit()).abs();
            if sine >= LEAST_SINE {
                meetings.push(Meeting {
                    shares: [
                        (index as f32 + along) / first.len() as f32,
                        (other_index as f32 + other_along) / second.len() as f32,
                    ],
                    sine,
                });
            }
        }
    }
    meetings
}

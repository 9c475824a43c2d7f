//! Drawing the edges between placed vertices: lines, arcs for parallel edges, and loops. A *link*
//! is all the edges between two vertices.

use super::petals;
use super::skeleton::Skeleton;
use crate::app::drawing::curve::{Bend, Curve};
use crate::app::drawing::geometry::Point;
use crate::thicket::deadline::{Deadline, Late};

/// In pixels.
pub const EDGE_LENGTH: f32 = 60.0;
const ARC_GAP: f32 = 26.0;
const LEAST_ARC_GAP: f32 = 15.0;

/// How far along an arc its first control point is.
const CONTROL_SHARE: f32 = 0.3;

/// The middle of a cubic curve gets this share of the way out to its control points.
const MIDDLE_SHARE: f32 = 0.75;

/// The share of the angle to the next link that arcs may take, if that link is one edge or several.
const SHARE_BESIDE_LINE: f32 = 0.55;
const SHARE_BESIDE_ARCS: f32 = 0.3;

/// An edge bends round a vertex that would be nearer to it than this.
const CLEARANCE: f32 = 9.0;

/// Two edges between the same ends look like one if their middles are nearer than this.
const SAME_CURVE: f32 = 2.0;

/// An author's arc may dip this far into the line of the ground, and be this long.
const DEEPEST_DIP: f32 = 3.0;
const LONGEST_ARC: f32 = 1000.0 * EDGE_LENGTH;

/// How many more arcs are considered between two vertices than there are edges.
const SPARE_ARCS: usize = 4;

/// For each edge, the arc that the author has asked for with `via`, if that can be drawn and does
/// not lie on an earlier one.
pub fn authors_arcs(skeleton: &Skeleton) -> Vec<Option<Curve>> {
    let mut arcs = vec![None; skeleton.edges.len()];
    for bundle in skeleton.bundles.values() {
        for &edge in bundle {
            arcs[edge] = authors_arc(skeleton, edge).filter(|arc| is_apart(arc, bundle, &arcs));
        }
    }
    arcs
}

/// Whether `arc` can be told from those edges of its `bundle` that have `curves`.
fn is_apart(arc: &Curve, bundle: &[usize], curves: &[Option<Curve>]) -> bool {
    let mut others = bundle.iter().filter_map(|&edge| curves[edge]);
    others.all(|other| (other.at(0.5) - arc.at(0.5)).length() >= SAME_CURVE)
}

fn authors_arc(skeleton: &Skeleton, edge: usize) -> Option<Curve> {
    let [from, to] = skeleton.edges[edge];
    let [from, to] = [from.min(to), from.max(to)].map(|end| skeleton.vertices[end].fixed);
    let arc = Curve::arc(from?, skeleton.vias[edge]?, to?)?.scaled(EDGE_LENGTH);
    let is_too_deep = arc.segments().any(|[point, _]| point.y < -DEEPEST_DIP);
    (!is_too_deep && arc.at(0.5).y > 0.0 && arc.length() < LONGEST_ARC).then_some(arc)
}

/// A curve for each edge, in pixels. `points` are in edge lengths. The `authors_arcs` are kept.
pub fn curves(
    skeleton: &Skeleton,
    points: &[Point],
    authors_arcs: &[Option<Curve>],
    deadline: Deadline,
) -> Result<Vec<Curve>, Late> {
    let points = Vec::from_iter(points.iter().map(|&point| point * EDGE_LENGTH));
    let mut curves = authors_arcs.to_vec();
    let unrouted = |bundle: &[usize], curves: &[Option<Curve>]| {
        Vec::from_iter(
            bundle
                .iter()
                .copied()
                .filter(|&edge| curves[edge].is_none()),
        )
    };
    for [from, to] in skeleton.links() {
        deadline.check()?;
        let bundle = &skeleton.bundles[&[from, to]];
        let edges = unrouted(bundle, &curves);
        if edges.is_empty() {
            continue;
        }
        let room = [
            room_beside(skeleton, &points, [from, to]),
            room_beside(skeleton, &points, [to, from]),
        ];
        let arcs = best_arcs([points[from], points[to]], edges.len(), room, &points);
        let (free, hidden): (Vec<_>, Vec<_>) =
            arcs.partition(|arc| edges.len() == bundle.len() || is_apart(arc, bundle, &curves));
        for (edge, curve) in edges.into_iter().zip(free.into_iter().chain(hidden)) {
            curves[edge] = Some(curve);
        }
    }
    for (&[vertex, _], bundle) in skeleton.bundles.iter().filter(|([from, to], _)| from == to) {
        deadline.check()?;
        let edges = unrouted(bundle, &curves);
        let loops = petals::around(points[vertex], edges.len(), curves.iter().flatten());
        for (edge, curve) in edges.into_iter().zip(loops) {
            curves[edge] = Some(curve);
        }
    }
    let drawn = |curve: Option<Curve>| curve.expect("every edge is a link or a loop");
    Ok(curves.into_iter().map(drawn).collect())
}

/// How far an arc from `from` to `to` may bend to its left, and still leave both ends within the
/// angle that the neighbouring links leave free.
fn room_beside(skeleton: &Skeleton, points: &[Point], [from, to]: [usize; 2]) -> f32 {
    let chord = points[to] - points[from];
    let left = chord.unit().normal();
    let mut room = f32::MAX;
    for (end, along) in [(from, chord.unit()), (to, chord.unit() * -1.0)] {
        for &other in &skeleton.vertices[end].neighbours {
            let towards = (points[other] - points[end]).unit();
            let share = match skeleton.bundles[&[end.min(other), end.max(other)]].len() {
                1 => SHARE_BESIDE_LINE,
                _ => SHARE_BESIDE_ARCS,
            };
            let limit = along + (towards - along) * share;
            if other != from && other != to && limit.dot(left) > 0.0 && limit.dot(along) > 0.0 {
                let slope = limit.dot(left) / limit.dot(along);
                room = room.min(slope * CONTROL_SHARE * chord.length() * MIDDLE_SHARE);
            }
        }
    }
    room
}

/// At least `count` arcs between the `ends`, the best first. The best keep within the room to the
/// left and right, above the ground and clear of the other `vertices`, but there may be none such.
fn best_arcs(
    ends: [Point; 2],
    count: usize,
    [left, right]: [f32; 2],
    vertices: &[Point],
) -> impl Iterator<Item = Curve> {
    let gaps = (count - 1) as f32;
    let gap = if count == 1 {
        ARC_GAP
    } else {
        ((left + right) / gaps).clamp(LEAST_ARC_GAP, ARC_GAP)
    };
    // The arcs move together towards the side that has room to spare.
    let half_width = gap * gaps / 2.0;
    let shift = (half_width - right).max(0.0) - (half_width - left).max(0.0);
    // An odd number of edges has one in the middle, and an even number does not.
    let middle = if count.is_multiple_of(2) { 0.5 } else { 0.0 };
    // The ground may rule out one side, so each side gets enough bends for all the edges.
    let wanted = count + SPARE_ARCS;
    let bends = (0..wanted).flat_map(|step| [middle + step as f32, middle - (step + 1) as f32]);
    let arcs = bends.map(|bend| arc(ends, shift + bend * gap));
    let (mut above, below): (Vec<_>, Vec<_>) = arcs.partition(is_above_ground);
    above.truncate(wanted);
    let (clear, crowded): (Vec<_>, Vec<_>) = above.into_iter().partition(|arc| {
        let segments = Vec::from_iter(arc.segments());
        let is_near = |vertex: &Point| {
            let mut distances = segments
                .iter()
                .map(|&[a, b]| vertex.distance_to_segment(a, b));
            !ends.contains(vertex) && distances.any(|distance| distance < CLEARANCE)
        };
        !vertices.iter().any(is_near)
    });
    clear.into_iter().chain(crowded).chain(below)
}

fn is_above_ground(curve: &Curve) -> bool {
    curve.segments().skip(1).all(|[point, _]| point.y > 1.0) && curve.at(0.5).y > 0.0
}

/// Its middle lies `bend` to one side of the straight line.
fn arc([from, to]: [Point; 2], bend: f32) -> Curve {
    if bend == 0.0 {
        return Curve::line(from, to);
    }
    let aside = (to - from).unit().normal() * (bend / MIDDLE_SHARE);
    let control = |share: f32| from + (to - from) * share + aside;
    let bend = Bend::Cubic([CONTROL_SHARE, 1.0 - CONTROL_SHARE].map(control));
    Curve { from, bend, to }
}

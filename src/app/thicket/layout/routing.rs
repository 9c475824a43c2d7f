//! Drawing the edges between placed vertices: lines, arcs for parallel edges, and loops.

use super::petals;
use super::skeleton::Skeleton;
use crate::app::drawing::geometry::{Curve, Point};
use crate::thicket::deadline::{Deadline, Late};

/// In pixels.
const EDGE_LENGTH: f32 = 60.0;
const ARC_GAP: f32 = 26.0;

/// An edge bends round a vertex that would be nearer to it than this.
const CLEARANCE: f32 = 9.0;

/// How many more arcs are considered between two vertices than there are edges.
const SPARE_ARCS: usize = 4;

/// A curve for each edge, in pixels. `points` are in edge lengths.
pub fn curves(
    skeleton: &Skeleton,
    points: &[Point],
    deadline: Deadline,
) -> Result<Vec<Curve>, Late> {
    let points = Vec::from_iter(points.iter().map(|&point| point * EDGE_LENGTH));
    let mut curves = vec![None; skeleton.edges.len()];
    for [from, to] in skeleton.links() {
        deadline.check()?;
        let bundle = &skeleton.bundles[&[from, to]];
        let arcs = best_arcs([points[from], points[to]], bundle.len(), &points);
        for (&edge, curve) in bundle.iter().zip(arcs) {
            curves[edge] = Some(curve);
        }
    }
    for (&[vertex, _], bundle) in skeleton.bundles.iter().filter(|([from, to], _)| from == to) {
        deadline.check()?;
        let loops = petals::around(points[vertex], bundle.len(), curves.iter().flatten());
        for (&edge, curve) in bundle.iter().zip(loops) {
            curves[edge] = Some(curve);
        }
    }
    let drawn = |curve: Option<Curve>| curve.expect("every edge is a link or a loop");
    Ok(curves.into_iter().map(drawn).collect())
}

/// At least `count` arcs between the `ends`, the best first. The best stay above the ground and
/// clear of the other `vertices`, but where vertices lie very low or close there may be none such.
fn best_arcs(ends: [Point; 2], count: usize, vertices: &[Point]) -> impl Iterator<Item = Curve> {
    // An odd number of edges has a straight one in the middle, and an even number does not.
    let middle = if count.is_multiple_of(2) { 0.5 } else { 0.0 };
    // The ground may rule out one side, so each side gets enough bends for all the edges.
    let wanted = count + SPARE_ARCS;
    let bends = (0..wanted).flat_map(|step| [middle + step as f32, middle - (step + 1) as f32]);
    let arcs = bends.map(|bend| arc(ends, bend * ARC_GAP));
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
    let aside = (to - from).unit().normal() * (bend * 4.0 / 3.0);
    Curve {
        from,
        controls: (bend != 0.0).then(|| [0.2, 0.8].map(|share| from + (to - from) * share + aside)),
        to,
    }
}

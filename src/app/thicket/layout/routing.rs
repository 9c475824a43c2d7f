//! Drawing the edges between placed vertices: lines, arcs for parallel edges, and loops.

use super::skeleton::Skeleton;
use crate::app::drawing::geometry::{Curve, Point};
use crate::thicket::deadline::{Deadline, Late};

/// In pixels.
const EDGE_LENGTH: f32 = 60.0;
const ARC_GAP: f32 = 26.0;
const LOOP_LENGTH: f32 = 36.0;

/// An edge bends round a vertex that would be nearer to it than this.
const CLEARANCE: f32 = 9.0;

/// How many more arcs are considered between two vertices than there are edges.
const SPARE_ARCS: usize = 4;

/// More loops than this on one vertex are drawn one inside another.
const MOST_PETALS: usize = 2;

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

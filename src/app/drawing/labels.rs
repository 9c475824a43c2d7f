//! Finding room for the label of each edge.
//!
//! A label never touches another label, a vertex, the ground, or the place of any edge's mark.
//! Those places are kept free even where there is no mark, so that a sheet and its key match.

use super::edge::DrawnEdge;
use super::geometry::{Curve, Point, Rectangle};
use super::spatial_hash::SpatialHash;

/// Half the size of a character, generously, and of a mark and a vertex, in pixels.
const HALF_CHARACTER: Point = Point::new(4.4, 7.5);
const HALF_MARK: f32 = 8.0;
const HALF_VERTEX: f32 = 4.5;

/// The gaps to try between a label and its edge. The wider ones clear a mark.
const GAPS: [f32; 3] = [3.5, 8.5, 12.0];

/// The places to try along an edge, the best first.
const FRACTIONS: [f32; 5] = [0.5, 0.36, 0.68, 0.25, 0.85];

/// It is clear whose label it is when all other edges are this much further away than its own.
const LEAST_MARGIN: f32 = 14.0;

/// The cost of a place is its gap, plus these for each pixel short of `LEAST_MARGIN`, for lying on
/// an edge, and for each better place along the edge that it passes over.
const AMBIGUITY_COST: f32 = 2.0;
const OVERLAP_COST: f32 = 40.0;
const ORDER_COST: f32 = 0.1;
/// And this for the inner side of a fork or an arc.
const INNER_COST: f32 = 5.0;

/// Two labels side by side keep this far apart, so that they are not read as one number.
const LABEL_GAP: f32 = 5.0;

/// In a larger figure a label takes any free place, with no regard for the other edges.
const MOST_EDGES_CONSIDERED: usize = 400;

#[derive(Clone, Copy)]
pub struct Label {
    pub area: Rectangle,
    /// The point of the edge to draw a line to, if the label is too far away to do without.
    pub leader: Option<Point>,
}

pub fn place(edges: &[DrawnEdge]) -> Vec<Label> {
    let mut taken = SpatialHash::new(edges.len());
    let mut segments = Vec::new();
    let mut labels = Vec::new();
    for (index, edge) in edges.iter().enumerate() {
        taken.insert(Rectangle::square(
            edge.curve.at(edge.mark_fraction()),
            HALF_MARK,
        ));
        for end in [edge.curve.from, edge.curve.to] {
            taken.insert(Rectangle::square(end, HALF_VERTEX));
        }
        if edges.len() <= MOST_EDGES_CONSIDERED {
            segments.extend(edge.curve.segments().map(|segment| (index, segment)));
        }
    }
    for (index, edge) in edges.iter().enumerate() {
        let others = segments.iter().filter(|&&(other, _)| other != index);
        let label = best_place(
            edge,
            &taken,
            &Vec::from_iter(others.map(|&(_, segment)| segment)),
        );
        taken.insert(Rectangle {
            half: label.area.half + Point::new(LABEL_GAP, 0.0),
            ..label.area
        });
        labels.push(label);
    }
    labels
}

fn best_place(edge: &DrawnEdge, taken: &SpatialHash, others: &[[Point; 2]]) -> Label {
    let half = Point::new(
        HALF_CHARACTER.x * edge.label.chars().count() as f32 + 1.0,
        HALF_CHARACTER.y,
    );
    let beside = |point: Point, direction: Point, gap: f32| {
        let reach = Rectangle {
            centre: point,
            half,
        }
        .reach(direction);
        Rectangle {
            centre: point + direction * (reach + gap),
            half,
        }
    };
    let is_free = |area: &Rectangle| area.centre.y > half.y + 2.0 && !taken.overlaps(area);
    let heading = |share: f32| (edge.curve.at(share + 0.01) - edge.curve.at(share - 0.01)).unit();

    let Curve { from, controls, to } = edge.curve;
    let mut candidates = Vec::new();
    for share in FRACTIONS {
        // The outer side of an arc comes first, and the lower or the right side of a line.
        let point = edge.curve.at(share);
        let normal = heading(share).normal();
        let preferred = if controls.is_some() {
            point - (from + to) * 0.5
        } else {
            Point::new(0.1, -1.0)
        };
        let side = normal * normal.dot(preferred).signum();
        candidates.extend(
            [side, side * -1.0]
                .into_iter()
                .zip([0.0, INNER_COST])
                .flat_map(|(side, cost)| GAPS.map(|gap| (beside(point, side, gap), gap + cost))),
        );
    }
    // A wide fan has room only above its tips.
    if !others.is_empty() && !others.iter().any(|segment| segment.contains(&to)) {
        candidates.push((beside(to, Point::new(0.0, 1.0), GAPS[1]), GAPS[1]));
    }
    let mut best = None;
    let mut least_cost = f32::MAX;
    for (order, (area, cost)) in candidates.into_iter().enumerate() {
        let mut cost = cost + ORDER_COST * order as f32;
        if cost >= least_cost || !is_free(&area) {
            continue;
        }
        let distance = |[from, to]: [Point; 2]| area.centre.distance_to_segment(from, to);
        let own = edge.curve.segments().map(distance).fold(f32::MAX, f32::min);
        let other = others
            .iter()
            .copied()
            .map(distance)
            .fold(f32::MAX, f32::min);
        cost += AMBIGUITY_COST * (own + LEAST_MARGIN - other).max(0.0);
        if others
            .iter()
            .copied()
            .chain(edge.curve.segments())
            .any(|segment| area.meets(segment))
        {
            cost += OVERLAP_COST;
        }
        if cost < least_cost {
            best = Some(area);
            least_cost = cost;
        }
    }
    if let Some(area) = best {
        return Label { area, leader: None };
    }
    // Further out there is always room.
    let point = edge.curve.at(edge.mark_fraction());
    let mut gap = GAPS[1];
    loop {
        gap += HALF_CHARACTER.y;
        if let Some(area) = Point::directions()
            .map(|direction| beside(point, direction, gap))
            .find(is_free)
        {
            return Label {
                area,
                leader: Some(point),
            };
        }
    }
}

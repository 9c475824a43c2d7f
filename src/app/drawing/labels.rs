//! Finding room for the label of each edge.
//!
//! A label never touches another label, a vertex, the ground, or the place of any edge's mark.
//! Those places are kept free even where there is no mark, so that a puzzle matches its answer key.
//! A label is nearer to its own edge than to any other, or else a thin line leads to its edge.

use super::curve::{Bend, Curve};
use super::edge::DrawnEdge;
use super::geometry::{Point, Rectangle};
use super::spatial_hash::SpatialHash;

/// Half the size of a character, generously, and of a mark and a vertex, in pixels.
const HALF_CHARACTER: Point = Point::new(4.4, 7.5);
const HALF_MARK: f32 = 8.0;
const HALF_VERTEX: f32 = 4.5;

/// The gaps to try between a label and its edge. The wider ones clear a mark.
const GAPS: [f32; 3] = [3.5, 8.5, 12.0];

/// The places to try along an edge, the best first.
const FRACTIONS: [f32; 5] = [0.5, 0.36, 0.68, 0.25, 0.85];

/// Every other edge must be at least this much further from a label than its own edge is.
const LEAST_MARGIN: f32 = 5.0;
/// A smaller margin than this is allowed, but costs extra.
const GOOD_MARGIN: f32 = 14.0;

/// The cheapest candidate is taken. Its cost is its gap, plus this for each pixel that its margin
/// is short of `GOOD_MARGIN`,
const AMBIGUITY_COST: f32 = 2.0;
/// plus this for each candidate that comes before it,
const ORDER_COST: f32 = 0.1;
/// plus this on the inner side of an arc, or the upper or left side of a straight edge.
const WORSE_SIDE_COST: f32 = 5.0;

/// Two labels side by side keep this far apart, so that they are not read as one number.
const LABEL_GAP: f32 = 5.0;

/// A label may lie on an edge if there is no other room within this many pixels of its own edge.
const LONGEST_DETOUR: f32 = 60.0;
/// From this distance on, a leader may go to any part of its edge.
const FIRST_DETOUR: f32 = 30.0;

/// In a larger figure a label takes any free place, and always has a leader.
const MOST_EDGES_WITHOUT_LEADERS: usize = 400;

#[derive(Clone, Copy)]
pub struct Label {
    pub area: Rectangle,
    /// The point of the edge to draw a line to, if it would otherwise be unclear whose label it is.
    leader: Option<Point>,
}

impl Label {
    /// The leader, from the label's border to the edge.
    pub fn leader_line(&self) -> Option<[Point; 2]> {
        let Rectangle { centre, half } = self.area;
        let end = self.leader?;
        let towards = (end - centre).unit();
        let reach = (half.x / towards.x.abs()).min(half.y / towards.y.abs());
        Some([centre + towards * reach, end])
    }
}

pub fn place(edges: &[DrawnEdge]) -> Vec<Label> {
    let mut taken = SpatialHash::default();
    let mut segments = Vec::new();
    let mut labels = Vec::new();
    for (index, edge) in edges.iter().enumerate() {
        taken.insert(Rectangle::square(edge.mark_point(), HALF_MARK));
        for end in [edge.curve.from, edge.curve.to] {
            taken.insert(Rectangle::square(end, HALF_VERTEX));
        }
        if edges.len() <= MOST_EDGES_WITHOUT_LEADERS {
            segments.extend(edge.curve.segments().map(|segment| (index, segment)));
        }
    }
    for (index, edge) in edges.iter().enumerate() {
        let others = segments.iter().filter(|&&(other, _)| other != index);
        let others = Vec::from_iter(others.map(|&(_, segment)| segment));
        let near =
            (edges.len() <= MOST_EDGES_WITHOUT_LEADERS).then(|| place_near(edge, &taken, &others));
        let label = near
            .flatten()
            .unwrap_or_else(|| place_with_leader(edge, &taken, &others));
        taken.insert(Rectangle {
            half: label.area.half + Point::new(LABEL_GAP, 0.0),
            ..label.area
        });
        labels.push(label);
    }
    labels
}

/// The area of the edge's label, if it is `gap` pixels from `point` in a `direction`.
fn beside(edge: &DrawnEdge, point: Point, direction: Point, gap: f32) -> Rectangle {
    let width = HALF_CHARACTER.x * edge.label.chars().count() as f32 + 1.0;
    let mut area = Rectangle {
        centre: point,
        half: Point::new(width, HALF_CHARACTER.y),
    };
    area.centre = point + direction * (area.reach(direction) + gap);
    area
}

fn is_free(area: &Rectangle, taken: &SpatialHash) -> bool {
    area.centre.y > area.half.y + 2.0 && !taken.overlaps(area)
}

fn is_on_an_edge(area: &Rectangle, edge: &DrawnEdge, others: &[[Point; 2]]) -> bool {
    let mut segments = edge.curve.segments().chain(others.iter().copied());
    segments.any(|segment| area.meets(segment))
}

/// The best place that needs no leader. `others` are the segments of all other edges.
fn place_near(edge: &DrawnEdge, taken: &SpatialHash, others: &[[Point; 2]]) -> Option<Label> {
    let heading = |share: f32| (edge.curve.at(share + 0.01) - edge.curve.at(share - 0.01)).unit();

    let Curve { from, bend, to } = edge.curve;
    let mut candidates = Vec::new();
    for share in FRACTIONS {
        // The outer side of an arc comes first, and the lower or the right side of a line.
        let point = edge.curve.at(share);
        let normal = heading(share).normal();
        let preferred = if bend != Bend::Straight {
            point - (from + to) * 0.5
        } else {
            Point::new(0.1, -1.0)
        };
        let side = normal * normal.dot(preferred).signum();
        candidates.extend(
            [side, side * -1.0]
                .into_iter()
                .zip([0.0, WORSE_SIDE_COST])
                .flat_map(|(side, cost)| {
                    GAPS.map(|gap| (beside(edge, point, side, gap), gap + cost))
                }),
        );
    }
    // A wide fan has room only above its tips.
    if !others.is_empty() && !others.iter().any(|segment| segment.contains(&to)) {
        candidates.push((beside(edge, to, Point::new(0.0, 1.0), GAPS[1]), GAPS[1]));
    }
    let mut best = None;
    let mut least_cost = f32::MAX;
    for (order, (area, cost)) in candidates.into_iter().enumerate() {
        let mut cost = cost + ORDER_COST * order as f32;
        if cost >= least_cost || !is_free(&area, taken) {
            continue;
        }
        let distance = |[from, to]: [Point; 2]| area.centre.distance_to_segment(from, to);
        let own = edge.curve.segments().map(distance).fold(f32::MAX, f32::min);
        let other = others
            .iter()
            .copied()
            .map(distance)
            .fold(f32::MAX, f32::min);
        cost += AMBIGUITY_COST * (own + GOOD_MARGIN - other).max(0.0);
        if cost < least_cost && other >= own + LEAST_MARGIN && !is_on_an_edge(&area, edge, others) {
            best = Some(Label { area, leader: None });
            least_cost = cost;
        }
    }
    best
}

/// Tries ever wider rings round the edge. Far enough out there is always room.
fn place_with_leader(edge: &DrawnEdge, taken: &SpatialHash, others: &[[Point; 2]]) -> Label {
    // The line leads to the place of the mark if it can, since that is clear of crossings.
    let is_drawn = |share: &f32| !edge.gaps.iter().any(|gap| gap.contains(share));
    let shares = FRACTIONS.into_iter().filter(is_drawn);
    let points = Vec::from_iter(shares.map(|share| edge.curve.at(share)));
    let directions =
        Vec::from_iter((0..24_u8).map(|step| Point::towards(90.0 + 15.0 * f32::from(step))));
    let mut gap = GAPS[1];
    loop {
        gap += HALF_CHARACTER.y;
        let is_good = |area: &Rectangle| {
            is_free(area, taken) && (gap > LONGEST_DETOUR || !is_on_an_edge(area, edge, others))
        };
        let further_points = points
            .iter()
            .filter(|_| (FIRST_DETOUR..LONGEST_DETOUR).contains(&gap));
        for &point in [edge.mark_point()].iter().chain(further_points) {
            let mut ring = directions
                .iter()
                .map(|&direction| beside(edge, point, direction, gap));
            if let Some(area) = ring.find(is_good) {
                let leader = Some(point);
                return Label { area, leader };
            }
        }
    }
}

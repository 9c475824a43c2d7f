//! The loops on one vertex, spread out like petals over the directions that are free.

use crate::app::drawing::curve::{Bend, Curve};
use crate::app::drawing::geometry::Point;

/// In pixels. Many petals are narrow, so they are made longer.
const LEAST_LENGTH: f32 = 36.0;
const LENGTH_PER_PETAL: f32 = 9.0;

/// In degrees: how finely the directions are tested, and the most that one petal spans.
const STEP: u8 = 5;
const WIDEST: f32 = 72.0;

/// A direction is free if the points at these shares of a petal's length are. A point is free if
/// no curve and no ground is nearer to it than `CLEARANCE` times its distance from the vertex.
const PROBES: [f32; 4] = [0.4, 0.6, 0.8, 1.1];
const CLEARANCE: f32 = 0.2;

/// A range of free directions, in degrees clockwise from straight up.
struct Sector {
    start: f32,
    span: f32,
    petals: usize,
}

pub fn around<'a>(
    vertex: Point,
    count: usize,
    drawn: impl Iterator<Item = &'a Curve>,
) -> Vec<Curve> {
    let length = LEAST_LENGTH.max(LENGTH_PER_PETAL * count as f32);
    let mut sectors = free_sectors(vertex, length, drawn);
    for _ in 0..count {
        let room = |sector: &Sector| sector.span / (sector.petals + 1) as f32;
        let roomiest = sectors
            .iter_mut()
            .max_by(|a, b| room(a).total_cmp(&room(b)));
        roomiest.expect("there is a sector").petals += 1;
    }
    let mut petals = Vec::new();
    for sector in sectors {
        let share = sector.span / sector.petals.max(1) as f32;
        for index in 0..sector.petals {
            let middle = sector.start + share * (index as f32 + 0.5);
            petals.push(petal(vertex, middle, share.min(WIDEST), length));
        }
    }
    petals
}

/// If no direction is free, all that point upwards will do.
fn free_sectors<'a>(
    vertex: Point,
    length: f32,
    drawn: impl Iterator<Item = &'a Curve>,
) -> Vec<Sector> {
    let is_near = |&[from, to]: &[Point; 2]| vertex.distance_to_segment(from, to) < 1.5 * length;
    let near = Vec::from_iter(drawn.flat_map(Curve::segments).filter(is_near));
    let is_free = |degrees: f32| {
        PROBES.iter().all(|share| {
            let probe = vertex + Point::towards(degrees) * (share * length);
            let gap = CLEARANCE * share * length;
            probe.y > gap
                && near
                    .iter()
                    .all(|&[from, to]| probe.distance_to_segment(from, to) > gap)
        })
    };
    let mut sectors = Vec::<Sector>::new();
    let step = f32::from(STEP);
    for degrees in (-180..=180_i16)
        .step_by(STEP.into())
        .map(f32::from)
        .filter(|&degrees| is_free(degrees))
    {
        match sectors.last_mut() {
            Some(last) if last.start + last.span + step == degrees => last.span += step,
            _ => sectors.push(Sector {
                start: degrees,
                span: 0.0,
                petals: 0,
            }),
        }
    }
    sectors.retain(|sector| sector.span > 2.0 * step);
    if sectors.is_empty() {
        sectors.push(Sector {
            start: -75.0,
            span: 150.0,
            petals: 0,
        });
    }
    sectors
}

/// It points at `middle` and spans `span`, both in degrees.
fn petal(vertex: Point, middle: f32, span: f32, length: f32) -> Curve {
    let sides = [middle - span / 2.0, middle + span / 2.0].map(Point::towards);
    // A cubic curve from a point back to it reaches three quarters of the way to its controls.
    let reach = length * 4.0 / 3.0 / sides[0].dot(Point::towards(middle));
    Curve {
        from: vertex,
        bend: Bend::Cubic(sides.map(|side| vertex + side * reach)),
        to: vertex,
    }
}

//! The shape of an edge. It is found without `sin` and `cos`, which differ between platforms.

use std::ops::Range;

use super::geometry::Point;

/// An arc whose middle is nearer to its chord than this share of the chord is a straight line.
const STRAIGHT_ENOUGH: f32 = 1e-3;

/// A cubic Bézier curve: an end, two control points, and the other end.
pub type Cubic = [Point; 4];

#[derive(Clone, Copy)]
pub struct Curve {
    pub from: Point,
    pub bend: Bend,
    pub to: Point,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bend {
    Straight,
    /// A cubic curve with these control points.
    Cubic([Point; 2]),
    /// Part of a circle or, for a loop, all of one. The *bulge* of an arc is how far its middle is
    /// to the left of its chord, divided by half the chord. A loop has no chord, so what is kept
    /// is the bulge of each half, which for a loop is 1.
    Arc {
        middle: Point,
        bulge_of_halves: f32,
    },
}

impl Curve {
    pub fn line(from: Point, to: Point) -> Curve {
        let bend = Bend::Straight;
        Curve { from, bend, to }
    }

    /// The arc that passes through `via`. If its ends are one point, it is the circle that has
    /// `via` on its far side. Gives `None` if `via` is an end, or in line with the ends and beyond.
    pub fn arc(from: Point, via: Point, to: Point) -> Option<Curve> {
        let bend = if from == to {
            Bend::Arc {
                middle: via,
                bulge_of_halves: 1.0,
            }
        } else {
            // The angle at `via` is the same at every point of the arc, and gives the bulge.
            let [back, forward] = [from - via, to - via];
            let lengths = back.length() * forward.length();
            let bulge = back.normal().dot(forward) / (lengths - back.dot(forward));
            if !bulge.is_finite() {
                return None;
            }
            if bulge.abs() < 2.0 * STRAIGHT_ENOUGH {
                return Some(Curve::line(from, to));
            }
            Bend::Arc {
                middle: middle_of_arc(from, to, bulge),
                bulge_of_halves: bulge_of_half(bulge),
            }
        };
        (via != from).then_some(Curve { from, bend, to })
    }

    /// The point that is `share` of the way along.
    pub fn at(&self, share: f32) -> Point {
        if self.bend == Bend::Straight {
            return between(self.from, self.to, share);
        }
        let along = share * f32::from(self.cubic_count());
        let index = (along as u8).min(self.cubic_count() - 1);
        blossom(self.cubic(index), [along - f32::from(index); 3])
    }

    /// Straight segments that follow it closely.
    pub fn segments(&self) -> impl Iterator<Item = [Point; 2]> {
        let count: u8 = match self.bend {
            Bend::Straight => 1,
            Bend::Cubic(_) => 10,
            Bend::Arc { .. } => 24,
        };
        (0..count).map(move |index| {
            [index, index + 1].map(|end| self.at(f32::from(end) / f32::from(count)))
        })
    }

    pub fn length(&self) -> f32 {
        let lengths = self.segments().map(|[from, to]| (to - from).length());
        lengths.sum()
    }

    /// The part of it between two `shares`, as cubic curves that follow on from each other.
    pub fn part(&self, shares: Range<f32>) -> Vec<Cubic> {
        let count = f32::from(self.cubic_count());
        let mut cubics = Vec::new();
        for index in 0..self.cubic_count() {
            let within = |share: f32| (share * count - f32::from(index)).clamp(0.0, 1.0);
            let [a, b] = [within(shares.start), within(shares.end)];
            if a < b {
                let points = [[a, a, a], [a, a, b], [a, b, b], [b, b, b]];
                cubics.push(points.map(|shares| blossom(self.cubic(index), shares)));
            }
        }
        cubics
    }

    pub fn scaled(self, factor: f32) -> Curve {
        let bend = match self.bend {
            Bend::Straight => Bend::Straight,
            Bend::Cubic(controls) => Bend::Cubic(controls.map(|point| point * factor)),
            Bend::Arc {
                middle,
                bulge_of_halves,
            } => Bend::Arc {
                middle: middle * factor,
                bulge_of_halves,
            },
        };
        Curve {
            from: self.from * factor,
            bend,
            to: self.to * factor,
        }
    }

    /// A cubic curve follows a quarter of a circle to within 0.03% of its radius.
    fn cubic_count(&self) -> u8 {
        match self.bend {
            Bend::Arc { .. } => 4,
            _ => 1,
        }
    }

    fn cubic(&self, index: u8) -> Cubic {
        let Curve { from, bend, to } = *self;
        match bend {
            Bend::Straight => cubic_of_arc(from, to, 0.0),
            Bend::Cubic([first, second]) => [from, first, second, to],
            Bend::Arc {
                middle,
                bulge_of_halves,
            } => {
                let [early, late] = [[from, middle], [middle, to]]
                    .map(|[start, end]| middle_of_arc(start, end, bulge_of_halves));
                let corners = &[from, early, middle, late, to][index.into()..];
                cubic_of_arc(corners[0], corners[1], bulge_of_half(bulge_of_halves))
            }
        }
    }
}

fn between(from: Point, to: Point, share: f32) -> Point {
    from + (to - from) * share
}

/// De Casteljau's algorithm, with a share of its own at each step. Three equal shares give a point
/// of the curve, and a mixture of two gives a control point of the part between them.
fn blossom([a, b, c, d]: Cubic, [first, second, third]: [f32; 3]) -> Point {
    let [a, b, c] = [[a, b], [b, c], [c, d]].map(|[from, to]| between(from, to, first));
    between(between(a, b, second), between(b, c, second), third)
}

fn middle_of_arc(from: Point, to: Point, bulge: f32) -> Point {
    between(from, to, 0.5) + (to - from).normal() * (bulge / 2.0)
}

/// A bulge is the tangent of a quarter of the arc's angle, so this is the half-angle formula.
fn bulge_of_half(bulge: f32) -> f32 {
    bulge / (1.0 + (1.0 + bulge * bulge).sqrt())
}

/// It has the same ends, the same directions there, and the same middle.
fn cubic_of_arc(from: Point, to: Point, bulge: f32) -> Cubic {
    let along = (to - from) * ((1.0 - bulge * bulge) / 3.0);
    let aside = (to - from).normal() * (2.0 * bulge / 3.0);
    [from, from + along + aside, to - along + aside, to]
}

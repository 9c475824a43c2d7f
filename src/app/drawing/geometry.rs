//! Points and rectangles in the plane of a picture.

use std::ops::{Add, Mul, Sub};

/// `y` is the height above the ground.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Of length 1, or zero if it is zero.
    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(1e-6))
    }

    /// Turned a quarter to the left.
    pub fn normal(self) -> Point {
        Point::new(-self.y, self.x)
    }

    pub fn distance_to_segment(self, from: Point, to: Point) -> f32 {
        let along = to - from;
        let share = ((self - from).dot(along) / along.dot(along).max(1e-9)).max(0.0);
        (from + along * share.min(1.0) - self).length()
    }

    /// The unit vector at this many `degrees` clockwise from straight up, to within a degree. It is
    /// found without `sin` and `cos`, which differ between platforms.
    pub fn towards(degrees: f32) -> Point {
        let turned_by_15 = |point: Point| point * 0.965_925_8 - point.normal() * 0.258_819;
        let steps = (degrees + 360.0) % 360.0 / 15.0;
        let before = (0..steps as u32).fold(Point::new(0.0, 1.0), |point, _| turned_by_15(point));
        (before + (turned_by_15(before) - before) * steps.fract()).unit()
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Rectangle {
    pub centre: Point,
    /// Half its width and half its height.
    pub half: Point,
}

impl Rectangle {
    pub fn square(centre: Point, half: f32) -> Rectangle {
        Rectangle {
            centre,
            half: Point::new(half, half),
        }
    }

    /// It holds all the `points`, of which there must be one, with a pixel to spare.
    pub fn around(points: &[Point]) -> Rectangle {
        let [mut least, mut most] = [points[0]; 2];
        for point in points {
            least = Point::new(least.x.min(point.x), least.y.min(point.y));
            most = Point::new(most.x.max(point.x), most.y.max(point.y));
        }
        Rectangle {
            centre: (least + most) * 0.5,
            half: (most - least) * 0.5 + Point::new(1.0, 1.0),
        }
    }

    pub fn overlaps(&self, other: &Rectangle) -> bool {
        let gap = self.centre - other.centre;
        let reach = self.half + other.half;
        gap.x.abs() < reach.x && gap.y.abs() < reach.y
    }

    /// How far it extends from its centre in the direction of a unit vector.
    pub fn reach(&self, direction: Point) -> f32 {
        self.half.x * direction.x.abs() + self.half.y * direction.y.abs()
    }

    /// They meet unless the segment's bounding box, or the line through it, separates them.
    pub fn meets(&self, [from, to]: [Point; 2]) -> bool {
        let half = (to - from) * 0.5;
        let across = (to - from).normal();
        let bounds = Rectangle {
            centre: from + half,
            half: Point::new(half.x.abs(), half.y.abs()),
        };
        self.overlaps(&bounds) && (self.centre - from).dot(across).abs() <= self.reach(across)
    }
}

//! Rectangles filed by the grid cells that they cover, so that an overlap is found quickly.

use super::geometry::Rectangle;

/// In pixels.
const CELL: f32 = 32.0;

pub struct SpatialHash(Vec<Vec<Rectangle>>);

impl SpatialHash {
    /// `size` is about how many rectangles there will be.
    pub fn new(size: usize) -> SpatialHash {
        SpatialHash(vec![Vec::new(); size + 1])
    }

    pub fn insert(&mut self, rectangle: Rectangle) {
        for bucket in buckets(rectangle, self.0.len()) {
            self.0[bucket].push(rectangle);
        }
    }

    pub fn overlaps(&self, rectangle: &Rectangle) -> bool {
        buckets(*rectangle, self.0.len())
            .any(|bucket| self.0[bucket].iter().any(|other| other.overlaps(rectangle)))
    }
}

fn buckets(Rectangle { centre, half }: Rectangle, count: usize) -> impl Iterator<Item = usize> {
    let cells = |centre: f32, half: f32| {
        ((centre - half) / CELL) as i32..((centre + half) / CELL) as i32 + 1
    };
    cells(centre.x, half.x).flat_map(move |column| {
        cells(centre.y, half.y).map(move |row| {
            column.wrapping_mul(7919).wrapping_add(row).unsigned_abs() as usize % count
        })
    })
}

//! Rectangles filed by the grid cells that they cover, so that an overlap is found quickly.

use std::collections::HashMap;

use super::geometry::Rectangle;

/// In pixels.
const CELL: f32 = 32.0;

#[derive(Default)]
pub struct SpatialHash(HashMap<(i32, i32), Vec<Rectangle>>);

impl SpatialHash {
    pub fn insert(&mut self, rectangle: Rectangle) {
        for cell in cells(rectangle) {
            self.0.entry(cell).or_default().push(rectangle);
        }
    }

    pub fn overlaps(&self, rectangle: &Rectangle) -> bool {
        let mut near = cells(*rectangle)
            .filter_map(|cell| self.0.get(&cell))
            .flatten();
        near.any(|other| other.overlaps(rectangle))
    }
}

fn cells(Rectangle { centre, half }: Rectangle) -> impl Iterator<Item = (i32, i32)> {
    let range =
        |centre: f32, half: f32| ((centre - half) / CELL) as i32..=((centre + half) / CELL) as i32;
    range(centre.x, half.x)
        .flat_map(move |column| range(centre.y, half.y).map(move |row| (column, row)))
}

//! The figures of one position, side by side on the ground, with their captions.

use std::io;

use super::cell::Cell;
use super::figure::Figure;
use super::svg::{self, LINE_HEIGHT, Pixel};
use crate::app::cli::streams::Output;

/// In pixels: the room under a row.
const ROOM_BELOW: usize = 8;

/// The lengths of edges to try, as shares of their usual length. Text keeps its size.
pub const EDGE_SCALES: [f32; 4] = [1.0, 0.85, 0.7, VERY_SHORT];
const VERY_SHORT: f32 = 0.55;

/// What a scene has to fit in, in pixels.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: usize,
    pub height: usize,
    /// Whether the figures may be set in several rows, and their edges be made very short.
    pub may_be_crowded: bool,
}

pub struct Scene {
    pub cells: Vec<PlacedCell>,
    pub width: usize,
    pub height: usize,
}

pub struct PlacedCell {
    pub cell: Cell,
    pub left: usize,
    /// How far its ground is from the top of the scene.
    pub ground: usize,
}

impl PlacedCell {
    /// How far the figure's own point (0, 0) is from the left of the scene.
    pub fn origin(&self) -> i64 {
        self.left as i64 - self.cell.left
    }
}

impl Scene {
    /// Starts a new row wherever one would be wider than `widest_row`.
    pub fn new(mut cells: Vec<Cell>, widest_row: usize) -> Scene {
        if cells.is_empty() {
            cells.push(Cell::new(Figure::blank(), Vec::new(), 0));
        }
        let mut scene = Scene {
            cells: Vec::new(),
            width: 0,
            height: 0,
        };
        let mut row = Vec::new();
        let mut left = 0;
        let mut cells = cells.into_iter().peekable();
        while let Some(cell) = cells.next() {
            let width = cell.width;
            // Alone in a row, the sum would look like a caption of the row above.
            let sum = cells.peek().filter(|next| !next.has_ground);
            let needed = width + sum.map_or(0, |sum| sum.width);
            if left > 0 && cell.has_ground && left + needed > widest_row {
                scene.add_row(std::mem::take(&mut row));
                left = 0;
            }
            row.push(PlacedCell {
                cell,
                left,
                ground: 0,
            });
            left += width;
            scene.width = scene.width.max(left);
        }
        scene.add_row(row);
        scene
    }

    /// The largest scene that fits the `room`, and its zoom, which is 1 or `least_zoom`.
    /// `cells` gives the figures with their edges at some scale.
    pub fn fitted(
        cells: &dyn Fn(f32) -> Vec<Cell>,
        room: Room,
        least_zoom: f32,
    ) -> Option<(Scene, f32)> {
        let shrunk = EDGE_SCALES.map(|edge_scale| (edge_scale, least_zoom));
        let mut tries = [(1.0, 1.0)].into_iter().chain(shrunk);
        tries.find_map(|(edge_scale, zoom)| {
            if edge_scale == VERY_SHORT && !room.may_be_crowded {
                return None;
            }
            let [width, height] =
                [room.width, room.height].map(|length| (length as f32 / zoom) as usize);
            let widest_row = if room.may_be_crowded {
                width
            } else {
                usize::MAX
            };
            let scene = Scene::new(cells(edge_scale), widest_row);
            (scene.width <= width && scene.height <= height).then_some((scene, zoom))
        })
    }

    fn add_row(&mut self, row: Vec<PlacedCell>) {
        let tallest = row.iter().map(|placed| placed.cell.figure.height).max();
        let ground = self.height + tallest.unwrap_or(0);
        for placed in row {
            let bottom = ground + placed.cell.depth() * LINE_HEIGHT + ROOM_BELOW;
            self.height = self.height.max(bottom);
            self.cells.push(PlacedCell { ground, ..placed });
        }
    }

    /// Writes it as an SVG element of its own, `zoom` times its size.
    pub fn write_svg(&self, output: &mut Output, zoom: f32) -> io::Result<()> {
        svg::open(output, self.width, self.height, zoom)?;
        self.draw(output, (0, 0))?;
        writeln!(output, "</svg>")
    }

    /// Draws it within an SVG element, with its top left corner at `(x, y)`.
    pub fn draw(&self, output: &mut Output, (x, y): Pixel) -> io::Result<()> {
        for placed in &self.cells {
            let left = x + placed.left as i64;
            let right = left + placed.cell.width as i64;
            let ground = y + placed.ground as i64;
            let origin = x + placed.origin();
            if placed.cell.has_ground {
                svg::ground(output, (left, ground), (right, ground))?;
            }
            svg::figure(output, &placed.cell.figure, (origin, ground))?;
            for line in &placed.cell.lines {
                let place = (origin + line.x, ground + (line.depth * LINE_HEIGHT) as i64);
                svg::text(output, place, r#"text-anchor="middle""#, &line.text)?;
            }
        }
        Ok(())
    }
}

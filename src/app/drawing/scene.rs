//! The figures of one position, side by side on the ground, with their captions.

use std::io;

use super::figure::Figure;
use super::screen::widest;
use super::svg::{self, LINE_HEIGHT, Pixel};
use crate::app::cli::streams::Output;

/// In pixels: the ground on each side of a figure, and the room under a row.
const SIDE_ROOM: usize = 8;
const ROOM_BELOW: usize = 8;

/// The width of a character, guessed generously for the fonts that viewers have.
const CAPTION_CHARACTER: usize = 8;

/// The lengths of edges to try, as shares of their usual length. Text keeps its size.
pub const EDGE_SCALES: [f32; 4] = [1.0, 0.85, 0.7, 0.55];

/// A figure with the lines under it.
pub struct Cell {
    pub figure: Figure,
    pub captions: Vec<String>,
    /// The characters to leave room for, even if the captions are shorter.
    pub least_caption_width: usize,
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

impl Cell {
    pub fn width(&self) -> usize {
        let characters = widest(&self.captions).max(self.least_caption_width);
        (self.figure.width + 2 * SIDE_ROOM).max(characters * CAPTION_CHARACTER)
    }
}

impl PlacedCell {
    /// How far the figure's own point (0, 0) is from the left of the scene.
    pub fn origin(&self) -> i64 {
        let figure = &self.cell.figure;
        (self.left + (self.cell.width() - figure.width) / 2) as i64 - figure.left
    }
}

impl Scene {
    /// Starts a new row wherever one would be wider than `widest_row`.
    pub fn new(mut cells: Vec<Cell>, widest_row: usize) -> Scene {
        if cells.is_empty() {
            cells.push(Cell {
                figure: Figure::blank(),
                captions: Vec::new(),
                least_caption_width: 0,
            });
        }
        let mut scene = Scene {
            cells: Vec::new(),
            width: 0,
            height: 0,
        };
        let mut row = Vec::new();
        let mut left = 0;
        for cell in cells {
            let width = cell.width();
            if left > 0 && left + width > widest_row {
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

    /// The largest scene that fits a width and a height, and its zoom, which is 1 or `least_zoom`.
    /// `cells` gives the figures with their edges at some scale.
    pub fn fitted(
        cells: &dyn Fn(f32) -> Vec<Cell>,
        room: [usize; 2],
        least_zoom: f32,
    ) -> Option<(Scene, f32)> {
        let shrunk = EDGE_SCALES.map(|edge_scale| (edge_scale, least_zoom));
        let mut tries = [(1.0, 1.0)].into_iter().chain(shrunk);
        tries.find_map(|(edge_scale, zoom)| {
            let [width, height] = room.map(|length| (length as f32 / zoom) as usize);
            let scene = Scene::new(cells(edge_scale), width);
            (scene.width <= width && scene.height <= height).then_some((scene, zoom))
        })
    }

    fn add_row(&mut self, row: Vec<PlacedCell>) {
        let tallest = row.iter().map(|placed| placed.cell.figure.height).max();
        let ground = self.height + tallest.unwrap_or(0);
        for placed in row {
            let bottom = ground + placed.cell.captions.len() * LINE_HEIGHT + ROOM_BELOW;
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
            let width = placed.cell.width() as i64;
            let ground = y + placed.ground as i64;
            svg::ground(output, (left, ground), (left + width, ground))?;
            svg::figure(output, &placed.cell.figure, (x + placed.origin(), ground))?;
            for (line, caption) in (1..).zip(&placed.cell.captions) {
                let place = (left + width / 2, ground + line * LINE_HEIGHT as i64);
                svg::text(output, place, r#"text-anchor="middle""#, caption)?;
            }
        }
        Ok(())
    }
}

//! Lines such as `hip at 1 2`, which say where to draw a vertex, and the points after `via`.

use std::collections::{HashMap, HashSet};

use super::naming::Naming;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;
use crate::text::saved_lines::SavedLines;
use crate::thicket::names::Interner;
use crate::thicket::position::{FURTHEST, Point};

pub const HOW_TO_PLACE: &str =
    "write `NAME at X HEIGHT`, as in `hip at 1 2.5`; the ground is at height 0";
pub const HOW_TO_BEND: &str = "write `via X HEIGHT` after an edge, as in `a b blue via 1 2.5`";

#[derive(Default)]
pub struct Placements {
    /// The name and the point of each vertex that is placed.
    placed: Vec<(String, Point)>,
    lines: SavedLines,
}

impl Placements {
    pub fn add(&mut self, line: Line, name: &str, point: Point) {
        self.placed.push((name.into(), point));
        self.lines.push(line);
    }

    /// The point of each placed vertex, by the number that `vertices` gives its name.
    pub fn points(
        &self,
        vertices: &Interner,
        naming: &Naming,
    ) -> Result<HashMap<u32, Point>, Error> {
        let mut points = HashMap::new();
        let mut taken = HashSet::new();
        for (line, &(ref name, (x, height))) in self.lines.iter().zip(&self.placed) {
            let fault = match vertices.find(name) {
                None => "is placed, but no edge of this position has it",
                Some(vertex) if points.insert(vertex, (x, height)).is_some() => "is placed twice",
                _ if height == 0.0 => continue,
                _ if naming.is_ground(name) => "is the ground, so its height must be 0",
                // Adding 0 turns -0 into 0.
                _ if !taken.insert([x + 0.0, height].map(f64::to_bits)) => {
                    "is placed where another vertex is"
                }
                _ => continue,
            };
            return Err(line.error(ErrorKind::BadLayout, format!("{} {fault}", quoted(name))));
        }
        Ok(points)
    }
}

pub fn point(line: Line, across: &str, height: &str, hint: &str) -> Result<Point, Error> {
    let coordinate = |word: &str, least: f64, what: &str| {
        let number = word.replace('\u{2212}', "-").parse().ok();
        let number = number.filter(|number| (least..=FURTHEST).contains(number));
        number.ok_or_else(|| {
            let found = quoted(word);
            let message =
                format!("{what} must be a number from {least} to {FURTHEST}, not {found}");
            line.error_at(ErrorKind::BadLayout, word, message)
                .hint(hint)
        })
    };
    Ok((
        coordinate(across, -FURTHEST, "X")?,
        coordinate(height, 0.0, "HEIGHT")?,
    ))
}

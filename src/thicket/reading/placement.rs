//! Lines such as `hip at 1 2`, which say where to draw a vertex.

use super::colour::is_colour;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;
use crate::thicket::position::Point;

const FURTHEST: f64 = 1e9;

/// The vertex and its two coordinates, as they are written.
pub struct Placement<'a> {
    pub vertex: &'a str,
    across: &'a str,
    height: &'a str,
}

impl<'a> Placement<'a> {
    pub fn read(words: &[&'a str]) -> Option<Placement<'a>> {
        match *words {
            [vertex, "at", across, height] if !is_colour(height) => Some(Placement {
                vertex,
                across,
                height,
            }),
            _ => None,
        }
    }

    pub fn point(&self, line: Line) -> Result<Point, Error> {
        let coordinate = |word: &str, least: f64, what: &str| {
            let number = word.replace('\u{2212}', "-").parse().ok();
            let number = number.filter(|number| (least..=FURTHEST).contains(number));
            number.ok_or_else(|| {
                let found = quoted(word);
                let message =
                    format!("{what} must be a number from {least} to {FURTHEST}, not {found}");
                line.error(ErrorKind::BadLayout, word, message).hint(
                    "write `NAME at X HEIGHT`, as in `hip at 1 2.5`; the ground is at height 0",
                )
            })
        };
        Ok((
            coordinate(self.across, -FURTHEST, "X")?,
            coordinate(self.height, 0.0, "HEIGHT")?,
        ))
    }
}

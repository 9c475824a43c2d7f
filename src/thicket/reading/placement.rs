//! Lines such as `hip at 1 2`, which say where to draw a vertex.

use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;
use crate::thicket::position::Point;

const FURTHEST: f64 = 1e9;

pub fn point(line: Line, across: &str, height: &str) -> Result<Point, Error> {
    let coordinate = |word: &str, least: f64, what: &str| {
        let number = word.replace('\u{2212}', "-").parse().ok();
        let number = number.filter(|number| (least..=FURTHEST).contains(number));
        number.ok_or_else(|| {
            let found = quoted(word);
            let message =
                format!("{what} must be a number from {least} to {FURTHEST}, not {found}");
            line.error(ErrorKind::BadLayout, word, message)
                .hint("write `NAME at X HEIGHT`, as in `hip at 1 2.5`; the ground is at height 0")
        })
    };
    Ok((
        coordinate(across, -FURTHEST, "X")?,
        coordinate(height, 0.0, "HEIGHT")?,
    ))
}

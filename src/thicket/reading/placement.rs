//! Lines such as `hip at 1 2`, which say where to draw a vertex.

use super::comments::comment_mark;
use super::tokens::{Field, Line};
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::quoted;
use crate::thicket::position::Point;

const FURTHEST: f64 = 1e9;

pub struct Placement {
    pub name: String,
    pub point: Point,
    number: u64,
    text: String,
}

impl Placement {
    /// A quick test that spares most lines being cut into words.
    pub fn may_be(line: Line) -> bool {
        let mut windows = line.text.as_bytes().windows(4);
        windows.any(|four| matches!(four, [b' ' | b'\t' | b',', b'a', b't', b' ' | b'\t' | b',']))
    }

    /// The line as a placement, if its second word is `at` and two more follow.
    pub fn read(line: Line) -> Result<Option<Placement>, Error> {
        if !Placement::may_be(line) {
            return Ok(None);
        }
        let mut tokens = Vec::from_iter(line.whole().tokens().take(5));
        tokens.pop_if(|last| comment_mark(last.raw).is_some());
        let [name, at, x, y] = tokens[..] else {
            return Ok(None);
        };
        if at.raw != "at" || super::edge_line::is_colour(y) {
            return Ok(None);
        }
        let coordinate = |field: Field, least: f64, what: &str| {
            let number = field
                .raw
                .replace('\u{2212}', "-")
                .parse()
                .ok()
                .filter(|number| (least..=FURTHEST).contains(number));
            let message = || {
                format!(
                    "{what} must be a number from {least} to {FURTHEST}, not {}",
                    quoted(field.raw)
                )
            };
            number.ok_or_else(|| {
                line.error(ErrorKind::BadLayout, field, message()).hint(
                    "write `NAME at X HEIGHT`, as in `hip at 1 2.5`; the ground is at height 0",
                )
            })
        };
        let point = (
            coordinate(x, -FURTHEST, "X")?,
            coordinate(y, 0.0, "HEIGHT")?,
        );
        Ok(Some(Placement {
            name: name.text().into(),
            point,
            number: line.number,
            text: line.text.into(),
        }))
    }

    pub fn error(&self, fault: &str) -> Error {
        let line = Line {
            number: self.number,
            text: &self.text,
        };
        line.error(
            ErrorKind::BadLayout,
            line.whole(),
            format!("{} {fault}", quoted(&self.name)),
        )
    }
}

//! Lines such as `hip at 1 2`, which say where to draw a vertex.

use super::colour::is_colour;
use super::comments::comment_mark;
use super::tokens::{Field, Line};
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::quoted;
use crate::thicket::position::Point;

const FURTHEST: f64 = 1e9;

pub struct Placement<'a> {
    line: Line<'a>,
    pub name: Field<'a>,
    pub point: Point,
}

impl<'a> Placement<'a> {
    /// The line as a placement, if its second word is `at` and two more follow.
    pub fn read(line: Line<'a>) -> Result<Option<Placement<'a>>, Error> {
        // This quick test spares most lines being cut into tokens.
        if !line.text.contains("at") || line.words().all(|word| word.raw != "at") {
            return Ok(None);
        }
        let mut tokens = Vec::from_iter(line.whole().tokens().take(5));
        tokens.pop_if(|last| comment_mark(last.raw).is_some());
        let [name, at, x, height] = tokens[..] else {
            return Ok(None);
        };
        if at.raw != "at" || is_colour(height) {
            return Ok(None);
        }
        let coordinate =
            |field: Field, least: f64, what: &str| match field.raw.replace('\u{2212}', "-").parse()
            {
                Ok(number) if (least..=FURTHEST).contains(&number) => Ok(number),
                _ => {
                    let found = quoted(field.raw);
                    let message =
                        format!("{what} must be a number from {least} to {FURTHEST}, not {found}");
                    Err(line.error(ErrorKind::BadLayout, field, message).hint(
                        "write `NAME at X HEIGHT`, as in `hip at 1 2.5`; the ground is at height 0",
                    ))
                }
            };
        let point = (
            coordinate(x, -FURTHEST, "X")?,
            coordinate(height, 0.0, "HEIGHT")?,
        );
        Ok(Some(Placement { line, name, point }))
    }

    pub fn error(&self, fault: &str) -> Error {
        let message = format!("{} {fault}", quoted(&self.name.text()));
        self.line
            .error(ErrorKind::BadLayout, self.line.whole(), message)
    }
}

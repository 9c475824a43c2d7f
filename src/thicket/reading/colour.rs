//! The words for an edge's colour.

use super::tokens::{Field, Line};
use crate::bush::player::Player;
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::{quoted, quoted_closely};
use crate::tree::notation::{self, GREEN_HINT};

/// What a column or a key of colours may be called. Gephi has both `color` and `Type`, so the
/// order matters.
pub const COLOUR_NAMES: [&str; 7] = ["colour", "color", "цвет", "col", "owner", "player", "type"];

fn colour(word: &str) -> Option<Player> {
    word.parse()
        .ok()
        .or_else(|| notation::colour(word.parse().ok()?))
}

fn is_green(word: &str) -> bool {
    ["g", "green", "e"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(word))
}

/// Green counts, so that it gets its own message.
pub fn is_colour(field: Field) -> bool {
    colour(&field.text()).is_some() || is_green(&field.text())
}

pub fn owner(line: Line, field: Field) -> Result<Player, Error> {
    let word = field.text();
    colour(&word).ok_or_else(|| {
        let error = |message| line.error(ErrorKind::UnknownColour, field, message);
        if is_green(&word) {
            return error(format!("{} is a green edge", quoted(&word))).hint(GREEN_HINT);
        }
        error(format!("unknown colour {}", quoted_closely(&word))).hint(
            "an edge is `from to colour`, with the colour in letters: blue is `B`, `L` or \
             `blue`, and red is `R` or `red`",
        )
    })
}

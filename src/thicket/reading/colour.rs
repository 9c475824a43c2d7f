//! The words for an edge's colour, and for the column or key that holds it.

use super::words::{is_comment, names_equal_to, names_with, plain_length, unquoted, words_between};
use crate::bush::player::Player;
use crate::text::character::is_gap;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::{quoted, quoted_closely};
use crate::tree::alphabet;
use crate::tree::notation::GREEN_HINT;

/// A column or key with just this name holds the colour.
pub const COLOUR_NAMES: [&str; 3] = ["colour", "color", "цвет"];

/// Failing that, any with one of those words or these in its name may hold it.
const OTHER_NAMES: [&str; 7] = ["col", "c", "owner", "player", "type", "kind", "label"];

/// Which of the `names` of columns or keys may be that of the colour.
pub fn candidates(names: &[&str]) -> Vec<usize> {
    match names_equal_to(names, &COLOUR_NAMES) {
        exact if exact.is_empty() => names_with(names, &[&COLOUR_NAMES[..], &OTHER_NAMES].concat()),
        exact => exact,
    }
}

/// Green counts, so that it gets its own message.
pub fn is_colour(cell: &str) -> bool {
    let word = colour_word(cell);
    player(word).is_some() || is_green(word)
}

/// Whether `word` is networkx's attributes of an edge, such as `{'color': 'blue'}`.
pub fn is_attributes(word: &str) -> bool {
    word.starts_with('{') && word.ends_with('}')
}

/// The owner of the edge whose colour, or attributes, are in `cell`.
pub fn owner(line: Line, mut cell: &str) -> Result<Player, Error> {
    if is_attributes(cell) {
        cell = colour_among(cell).ok_or_else(|| {
            let message = "this edge has no colour, or several";
            line.error_at(ErrorKind::UnknownColour, cell, message)
                .hint("give it one, as in `{'color': 'blue'}`")
        })?;
    }
    let word = colour_word(cell);
    player(word).ok_or_else(|| {
        let error = |message| line.error_at(ErrorKind::UnknownColour, cell, message);
        if is_green(word) {
            return error(format!("{} is a green edge", quoted(word))).hint(GREEN_HINT);
        }
        error(format!("unknown colour {}", quoted_closely(word)))
            .hint("write colours in letters: blue is `B`, `L` or `blue`, and red is `R` or `red`")
    })
}

fn colour_among(attributes: &str) -> Option<&str> {
    let inside = &attributes[1..attributes.len() - 1];
    let items = words_between(inside, |next| next == ':' || is_gap(next));
    let (keys, values): (Vec<_>, Vec<_>) = (items.as_chunks().0.iter())
        .map(|&[key, value]| (unquoted(key), value))
        .unzip();
    let mut found = candidates(&keys);
    if found.len() > 1 {
        found.retain(|&index| is_colour(values[index]));
    }
    (found.len() == 1).then(|| values[found[0]])
}

/// A comment may share a table's cell with the colour.
fn colour_word(cell: &str) -> &str {
    let (word, rest) = cell.split_at(plain_length(cell));
    let has_comment = rest.starts_with(' ') && is_comment(rest.trim_start());
    if has_comment {
        word
    } else {
        unquoted(cell).trim_ascii()
    }
}

fn player(word: &str) -> Option<Player> {
    word.parse()
        .ok()
        .or_else(|| alphabet::colour(word.parse().ok()?))
}

fn is_green(word: &str) -> bool {
    ["g", "green", "e"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(word))
}

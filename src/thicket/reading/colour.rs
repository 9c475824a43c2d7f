//! The words for an edge's colour, and for the column or key that holds it.

use super::words::{is_comment, plain_length, unquoted, words_between};
use crate::bush::player::Player;
use crate::text::character::is_gap;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::{quoted, quoted_closely};
use crate::tree::notation::{self, GREEN_HINT};

pub const SURE_NAMES: [&str; 3] = ["colour", "color", "цвет"];

/// These count only if there is none of the sure ones.
const LIKELY_NAMES: [&str; 7] = ["col", "c", "owner", "player", "type", "kind", "label"];

/// Which of the `names`, in lower case, may be that of the colour.
pub fn candidates(names: &[String]) -> Vec<usize> {
    let among = |known: &[&str]| {
        Vec::from_iter((0..names.len()).filter(|&index| known.contains(&&*names[index])))
    };
    match among(&SURE_NAMES) {
        sure if sure.is_empty() => among(&LIKELY_NAMES),
        sure => sure,
    }
}

/// Green counts, so that it gets its own message.
pub fn is_colour(cell: &str) -> bool {
    let word = colour_word(cell);
    player(word).is_some() || is_green(word)
}

/// Whether `word` is networkx's attributes of an edge, such as `{'color': 'blue'}`.
fn is_attributes(word: &str) -> bool {
    word.starts_with('{') && word.ends_with('}')
}

/// Whether `word` can end an edge that is not in a table.
pub fn is_edge_colour(word: &str) -> bool {
    is_colour(word) || is_attributes(word)
}

/// The owner of the edge whose colour, or attributes, are in `cell`.
pub fn owner(line: Line, cell: &str) -> Result<Player, Error> {
    let cell = if is_attributes(cell) {
        colour_among(cell).ok_or_else(|| {
            let message = "this edge has no colour, or several";
            let error = line.error(ErrorKind::UnknownColour, cell, message);
            error.hint("give it one, as in `{'color': 'blue'}`")
        })?
    } else {
        cell
    };
    let word = colour_word(cell);
    player(word).ok_or_else(|| {
        let error = |message| line.error(ErrorKind::UnknownColour, cell, message);
        if is_green(word) {
            return error(format!("{} is a green edge", quoted(word))).hint(GREEN_HINT);
        }
        error(format!("unknown colour {}", quoted_closely(word))).hint(
            "an edge is `from to colour`, with the colour in letters: blue is `B`, `L` or \
             `blue`, and red is `R` or `red`; a header is `from to colour`, and other text needs \
             `title:` or `#` before it",
        )
    })
}

fn colour_among(attributes: &str) -> Option<&str> {
    let inside = &attributes[1..attributes.len() - 1];
    let items = words_between(inside, |next| next == ':' || is_gap(next));
    let pairs = items.as_chunks().0;
    let keys = Vec::from_iter(pairs.iter().map(|[key, _]| unquoted(key).to_lowercase()));
    let mut values = Vec::from_iter(candidates(&keys).into_iter().map(|index| pairs[index][1]));
    if values.len() > 1 {
        values.retain(|value| is_colour(value));
    }
    values.pop().filter(|_| values.is_empty())
}

/// A comment may share a cell with the colour.
fn colour_word(cell: &str) -> &str {
    let (word, rest) = cell.split_at(plain_length(cell));
    let has_comment = rest.starts_with(' ') && is_comment(rest.trim_start());
    if has_comment { word } else { unquoted(cell) }
}

fn player(word: &str) -> Option<Player> {
    word.parse()
        .ok()
        .or_else(|| notation::colour(word.parse().ok()?))
}

fn is_green(word: &str) -> bool {
    ["g", "green", "e"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(word))
}

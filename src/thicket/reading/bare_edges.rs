//! Edges that need no header: three words on a line, or a program's list of triples.

use super::colour::is_edge_colour;
use super::words::{cells, is_closing, is_comment, is_opening, plain_length, unquoted, words};

/// The two ends and the colour, as they are written.
pub type Triple<'a> = [&'a str; 3];

/// The line as one edge, if it has an edge's shape. Its colour may be an unknown word.
pub fn edge<'a>(text: &'a str, words: &[&'a str]) -> Option<Triple<'a>> {
    if words.len() > 3 && text.contains('\t') {
        // Between tabs, a name may hold spaces.
        let mut cells = cells(text, '\t');
        cells.retain(|cell| !cell.is_empty() && !is_comment(cell));
        return triple(&cells);
    }
    triple(words)
}

/// The line's three words, if they are only letters and digits with one space between them.
pub fn plain_edge(text: &str) -> Option<Triple<'_>> {
    let split = |text| {
        let (word, rest) = str::split_at(text, plain_length(text));
        Some((word, rest.strip_prefix(' ').filter(|_| !word.is_empty())?))
    };
    let (from, rest) = split(text)?;
    let (to, colour) = split(rest)?;
    (plain_length(colour) == colour.len()).then_some([from, to, colour])
}

fn triple<'a>(words: &[&'a str]) -> Option<Triple<'a>> {
    let triple @ [.., last] = Triple::try_from(words).ok()?;
    let is_word = || {
        unquoted(last)
            .trim_start_matches('#')
            .chars()
            .all(char::is_alphanumeric)
    };
    (is_edge_colour(last) || is_word()).then_some(triple)
}

/// One line of a list such as `edges = [(0, 1, 'blue'), (1, 2, 'red')]`.
#[derive(Default)]
pub struct ListPart<'a> {
    pub edges: Vec<Triple<'a>>,
    pub opens: bool,
    pub closes: bool,
}

pub fn list_part<'a>(line_words: &[&'a str]) -> Option<ListPart<'a>> {
    let ([_, "=", items @ ..] | items) = line_words;
    let items_in = |word: &'a str| Some(words(word.strip_prefix(is_opening)?));
    // The last of the items in a pair of brackets is the closing one.
    let edge_in = |word| triple(items_in(word)?.split_last()?.1);
    let mut part = ListPart::default();
    for &item in items {
        if part.closes {
            return None;
        } else if item.starts_with(is_closing) {
            part.closes = true;
        } else if let Some(edge) = edge_in(item).filter(|_| item.ends_with(is_closing)) {
            part.edges.push(edge);
        } else if item.starts_with(['[', '(']) {
            let mut inner = items_in(item)?;
            part.opens = true;
            part.closes = inner.pop_if(|last| last.starts_with(is_closing)).is_some();
            for edge in inner {
                part.edges.push(edge_in(edge)?);
            }
        } else {
            return None;
        }
    }
    (!items.is_empty()).then_some(part)
}

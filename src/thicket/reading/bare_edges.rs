//! Edges that need no header: three words on a line, or a program's list of triples.

use super::colour::is_attributes;
use super::words::{CLOSING_BRACKETS, OPENING_BRACKETS, plain_length, unquoted, words};
use crate::text::lines::Line;
use crate::thicket::position::Point;
use crate::tree::alphabet::MINUS;

/// The two ends and the colour, as they are written.
pub type Triple<'a> = [&'a str; 3];

/// A line of an edge list.
pub enum ListLine<'a> {
    /// Its colour may be an unknown word, which is refused when the edge is added to a list.
    Edge(Triple<'a>),
    /// An edge, and the point after its `via`.
    Arc(Triple<'a>, Point),
    ListPart(ListPart<'a>),
    /// A vertex, and where it is to be drawn.
    Placement(&'a str, Point),
}

/// The line as one edge, if it has an edge's shape. Its colour may be an unknown word.
pub fn edge<'a>(line: Line<'a>, words: &[&'a str]) -> Option<Triple<'a>> {
    // Between tabs, semicolons or commas, a name may be several words.
    let between = |delimiter| {
        let is_in_cell = |first: &&str, second: &&str| {
            !line.text[line.span(first).end..line.span(second).start].contains(delimiter)
        };
        let join = |cell: &[&str]| {
            &line.text[line.span(cell[0]).start..line.span(cell[cell.len() - 1]).end]
        };
        triple(&Vec::from_iter(words.chunk_by(is_in_cell).map(join)))
    };
    match words.len() {
        ..=3 => triple(words),
        _ => "\t;,".chars().find_map(between),
    }
}

/// The line's three words, if they are only letters and digits with one separator between them.
/// This is a quick way to the result of [`edge`], for lists of millions of lines.
pub fn plain_edge(text: &str) -> Option<Triple<'_>> {
    let split = |text| {
        let (word, rest) = str::split_at(text, plain_length(text));
        Some((
            word,
            rest.strip_prefix([' ', '\t', ',', ';'])
                .filter(|_| !word.is_empty())?,
        ))
    };
    let (from, rest) = split(text)?;
    let (to, colour) = split(rest)?;
    (plain_length(colour) == colour.len()).then_some([from, to, colour])
}

fn triple<'a>(words: &[&'a str]) -> Option<Triple<'a>> {
    let triple @ [_, middle, last] = Triple::try_from(words).ok()?;
    // `0 * R` and `BR - B` are sums.
    let is_operator = matches!(middle, "+" | "*") || MINUS.contains(middle);
    let mut letters = unquoted(last).trim_matches(['#', ' ']).chars();
    let could_be_colour = letters.all(char::is_alphanumeric) || is_attributes(last);
    (could_be_colour && !is_operator).then_some(triple)
}

/// One line of a list such as `edges = [(0, 1, 'blue'), (1, 2, 'red')]`.
#[derive(Default)]
pub struct ListPart<'a> {
    pub edges: Vec<Triple<'a>>,
    /// Whether the line has the bracket that opens the whole list, and the one that closes it.
    pub opens: bool,
    pub closes: bool,
}

pub fn list_part<'a>(line_words: &[&'a str]) -> Option<ListPart<'a>> {
    let ([_, "=", items @ ..] | items) = line_words;
    let mut items = items.to_vec();
    let mut part = ListPart::default();
    // An open bracket makes one word of all that follows it.
    if let [list] = items[..]
        && bracketed_edge(list).is_none()
        && let Some(inside) = list.strip_prefix(['[', '('])
    {
        part.opens = true;
        items = words(inside);
    }
    part.closes = (items.pop_if(|last| last.starts_with(CLOSING_BRACKETS))).is_some();
    for item in items {
        part.edges.push(bracketed_edge(item)?);
    }
    (part.opens || part.closes || !part.edges.is_empty()).then_some(part)
}

fn bracketed_edge(word: &str) -> Option<Triple<'_>> {
    let inside = word.strip_prefix(OPENING_BRACKETS)?;
    triple(&words(inside.strip_suffix(CLOSING_BRACKETS)?))
}

//! The edges on a line that has no header above it: three words, or a program's literal.

use super::colour::{COLOUR_NAMES, is_colour};
use super::comments::comment_mark;
use super::tokens::{Field, Line, is_bracket};
use crate::text::character::is_gap as is_separator;
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::counted;

/// The two ends and the colour.
pub type Triple<'a> = [Field<'a>; 3];

/// The line as an edge, if it is three words that end in a colour, and perhaps a comment.
pub fn plain_edge(line: Line<'_>) -> Option<Triple<'_>> {
    let mut words = line.words();
    let triple = [words.next()?, words.next()?, words.next()?];
    let is_all = words
        .next()
        .is_none_or(|word| comment_mark(word.raw).is_some());
    (is_all && is_colour(triple[2])).then_some(triple)
}

/// Whether it holds edges with known colours, or only a bracket of a list of them.
pub fn is_edges(line: Line) -> bool {
    plain_edge(line).is_some()
        || read(line).is_ok_and(|edges| edges.iter().all(|edge| is_colour(edge[2])))
}

/// Whether it holds no edge, but only brackets, as `edges = [` does.
pub fn is_only_brackets(line: Line) -> bool {
    plain_edge(line).is_none() && read(line).is_ok_and(|edges| edges.is_empty())
}

/// Whether it ends a list such as `[(0, 1, 'blue'), (1, 2, 'red')]`.
pub fn closes_list(line: Line) -> bool {
    // Most lines have no bracket, or one pair, and need not be cut into tokens.
    let mut brackets = line.text.bytes().filter(|&byte| is_bracket(byte.into()));
    match [brackets.next(), brackets.next(), brackets.next()] {
        [None, ..] | [Some(b'(' | b'[' | b'{'), _, None] => false,
        _ => plain_edge(line).is_none() && list(line).is_some_and(|list| list.is_closed),
    }
}

/// Reads a line that is no plain edge. It may have quoted names, tabs between names with spaces,
/// networkx's `0 a {'color': 'blue'}`, or triples such as `[0, 1, 'blue'],`.
pub fn read(line: Line<'_>) -> Result<Vec<Triple<'_>>, Error> {
    let triples = three(line.whole().tokens())
        .map(|triple| vec![triple])
        .or_else(|| Some(list(line)?.triples))
        .or_else(|| {
            let cells = line.cells('\t').into_iter();
            let [from, to, last] = three(cells.filter(|cell| !cell.raw.is_empty()))?;
            Some(vec![[from, to, last.before_comment().unwrap_or(last)]])
        });
    let Some(triples) = triples else {
        let words = before_comment(line.whole().tokens()).count() as u64;
        let message = format!(
            "an edge is three words, `from to colour`, and this line has {}",
            counted(words, "word")
        );
        return Err(line.error(ErrorKind::BadEdge, line.whole(), message).hint(
            "put a blank line between an edge list and trees, quotes round a name with spaces, \
             and a header above more columns; in JSON or Python, write each edge on one line, as \
             `[0, 1, \"blue\"]`",
        ));
    };
    let with_colour = |[from, to, last]: [_; 3]| Ok([from, to, colour_in(line, last)?]);
    triples.into_iter().map(with_colour).collect()
}

/// The tokens as one edge, if there are three and they are no parts of a list.
fn three<'a>(mut tokens: impl Iterator<Item = Field<'a>>) -> Option<Triple<'a>> {
    // These two may start with `#` and be names.
    let ends = [tokens.next()?, tokens.next()?];
    let mut rest = before_comment(tokens);
    let triple = [ends[0], ends[1], rest.next()?];
    let is_list = is_part_of_list(triple[1])
        || is_part_of_list(triple[2])
        || is_part_of_list(triple[0]) && comment_mark(triple[1].raw).is_some();
    (rest.next().is_none() && !is_list).then_some(triple)
}

fn before_comment<'a>(tokens: impl Iterator<Item = Field<'a>>) -> impl Iterator<Item = Field<'a>> {
    tokens.take_while(|token| comment_mark(token.raw).is_none())
}

/// A line of a list of triples.
struct List<'a> {
    triples: Vec<Triple<'a>>,
    is_closed: bool,
}

fn list(line: Line<'_>) -> Option<List<'_>> {
    let tokens = || before_comment(line.whole().tokens());
    let is_assignment = tokens().nth(1).is_some_and(|second| second.raw == "=");
    let mut list = List {
        triples: Vec::new(),
        is_closed: false,
    };
    for token in tokens().skip(if is_assignment { 2 } else { 0 }) {
        if list.is_closed || !is_part_of_list(token) || token.raw == "{" {
            return None;
        }
        if let Some(triple) = triple(token) {
            list.triples.push(triple);
        } else if !matches!(token.raw, "[" | "(") {
            // It is a whole list, or a closing bracket.
            for item in token.inside_brackets().into_iter().flat_map(Field::tokens) {
                list.triples.push(triple(item)?);
            }
            list.is_closed = true;
        }
    }
    Some(list)
}

/// Whether it is a lone bracket, a triple, or a list of triples.
fn is_part_of_list(token: Field) -> bool {
    let first_item = || token.inside_brackets()?.tokens().next();
    token.raw.len() == 1 && token.raw.starts_with(is_bracket)
        || triple(token).or_else(|| triple(first_item()?)).is_some()
}

/// The three items in its brackets, unless the last is a number, as in a vertex `(0, 1, 2)`,
/// or is itself a tuple or a list.
fn triple(token: Field<'_>) -> Option<Triple<'_>> {
    let mut items = token.inside_brackets()?.tokens();
    let triple = [items.next()?, items.next()?, items.next()?];
    let is_colour_like = !triple[2]
        .raw
        .starts_with(|first: char| first.is_ascii_digit() || "([-".contains(first));
    let is_key = triple.iter().any(|item| item.raw.ends_with(':'));
    (is_colour_like && !is_key && items.next().is_none())
        .then(|| triple.map(Field::without_single_quotes))
}

/// The colour in an edge's third field, which may be a dictionary of attributes.
fn colour_in<'a>(line: Line, last: Field<'a>) -> Result<Field<'a>, Error> {
    let Some(inside) = last.inside_brackets().filter(|_| last.raw.starts_with('{')) else {
        return Ok(last.without_single_quotes());
    };
    let items = inside.tokens_between(|gap| gap == ':' || is_separator(gap));
    let items = Vec::from_iter(items.map(Field::without_single_quotes));
    let value_of = |name: &&str| {
        let mut pairs = items.as_chunks().0.iter();
        pairs.find(|[key, _]| key.text().to_lowercase() == *name)
    };
    match COLOUR_NAMES.iter().find_map(value_of) {
        Some(&[_, colour]) => Ok(colour),
        None => Err(line
            .error(ErrorKind::UnknownColour, last, "this edge has no colour")
            .hint("give it one, as in `{'color': 'blue'}`")),
    }
}

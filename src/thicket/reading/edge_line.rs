//! The edges on a line that has no header above it: three words, or a program's literal.

use super::comments::comment_mark;
use super::sniffing;
use super::tokens::{Field, Line, is_bracket};
use crate::bush::player::Player;
use crate::text::character::is_separator;
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::{NUL_HINT, quoted, quoted_closely};
use crate::tree::notation::{self, GREEN_HINT};

/// The two ends and the colour.
pub type Triple<'a> = [Field<'a>; 3];

/// What a column or a key of colours may be called. Gephi has both `color` and `Type`, so the
/// first of these that is present counts.
pub const COLOUR_NAMES: [&str; 7] = ["colour", "color", "цвет", "col", "owner", "player", "type"];

/// More tokens than this are not looked at unless the line is a list of triples.
const MOST_TOKENS: usize = 16;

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
        let (message, hint) = if is_green(&word) {
            (format!("{} is a green edge", quoted(&word)), GREEN_HINT)
        } else {
            (
                format!("unknown colour {}", quoted_closely(&word)),
                "an edge is `from to colour`, with the colour in letters: blue is `B`, `L` or \
                 `blue`, and red is `R` or `red`",
            )
        };
        line.error(ErrorKind::UnknownColour, field, message)
            .hint(hint)
    })
}

/// The line as an edge, if it is three words that end in a colour, and perhaps a comment.
pub fn plain_edge(line: Line<'_>) -> Option<Triple<'_>> {
    let mut words = line.words();
    let triple = [words.next()?, words.next()?, words.next()?];
    (is_colour(triple[2])
        && words
            .next()
            .is_none_or(|word| comment_mark(word.raw).is_some()))
    .then_some(triple)
}

/// What a line holds that is more than three plain words.
pub struct Literal<'a> {
    pub edges: Vec<Triple<'a>>,
    /// Whether it closes a list, and so ends a position.
    pub closes: bool,
}

/// Reads quoted names, networkx's `0 a {'color': 'blue'}`, or triples such as `[0, 1, 'blue'],`
/// with the brackets of the list that they are in.
pub fn literal(line: Line<'_>) -> Result<Literal<'_>, Error> {
    let mut tokens = line.whole().tokens().peekable();
    let mut first = Vec::new();
    // A second word may start with `#` and be a name, unless it follows a whole triple.
    while first.len() < MOST_TOKENS
        && let Some(token) = tokens.next_if(|token| {
            comment_mark(token.raw).is_none()
                || first.len() < 2 && !first.iter().any(is_part_of_list)
        })
    {
        first.push(token);
    }
    if let [from, to, last] = first[..]
        && !is_part_of_list(&last)
        && !is_part_of_list(&to)
    {
        return Ok(Literal {
            edges: vec![edge(line, [from, to, last])?],
            closes: false,
        });
    }
    if first.len() == MOST_TOKENS {
        // Up to the first token that does not belong, which is refused below.
        let mut is_list = true;
        first.extend(
            tokens
                .take_while(|token| comment_mark(token.raw).is_none())
                .take_while(|token| std::mem::replace(&mut is_list, is_part_of_list(token))),
        );
    }
    let list = match &first[..] {
        [_name, equals, list @ ..] if equals.raw == "=" => list,
        list => list,
    };
    let mut literal = Literal {
        edges: Vec::new(),
        closes: false,
    };
    for &token in list {
        let fault = || not_an_edge(line, first.len());
        if literal.closes || !is_part_of_list(&token) || token.raw == "{" {
            return Err(fault());
        }
        match triple(token) {
            Some(triple) => literal
                .edges
                .push(edge(line, triple.map(Field::without_single_quotes))?),
            None if matches!(token.raw, "[" | "(") => {}
            None => {
                for item in token.inside_brackets().into_iter().flat_map(Field::tokens) {
                    literal.edges.push(edge(
                        line,
                        triple(item)
                            .ok_or_else(fault)?
                            .map(Field::without_single_quotes),
                    )?);
                }
                literal.closes = true;
            }
        }
    }
    Ok(literal)
}

/// Whether it is a lone bracket, a triple, or a list of triples.
fn is_part_of_list(token: &Field) -> bool {
    let first_item = token
        .inside_brackets()
        .and_then(|inside| inside.tokens().next());
    token.raw.len() == 1 && token.raw.starts_with(is_bracket)
        || triple(*token).or_else(|| triple(first_item?)).is_some()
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
    (is_colour_like && !is_key && items.next().is_none()).then_some(triple)
}

/// Takes the colour out of a dictionary of attributes, if the third field is one.
fn edge<'a>(line: Line, [from, to, last]: Triple<'a>) -> Result<Triple<'a>, Error> {
    let Some(inside) = last.inside_brackets().filter(|_| last.raw.starts_with('{')) else {
        return Ok([from, to, last.without_single_quotes()]);
    };
    let items = inside.tokens_between(|gap| gap == ':' || is_separator(gap));
    let items = Vec::from_iter(items.map(Field::without_single_quotes));
    let value_of = |name: &&str| {
        items
            .as_chunks()
            .0
            .iter()
            .find(|[key, _]| key.text().to_lowercase() == *name)
    };
    match COLOUR_NAMES.iter().find_map(value_of) {
        Some(&[_, colour]) => Ok([from, to, colour]),
        None => Err(line
            .error(ErrorKind::UnknownColour, last, "this edge has no colour")
            .hint("give it one, as in `{'color': 'blue'}`")),
    }
}

fn not_an_edge(line: Line, words: usize) -> Error {
    sniffing::json(line).unwrap_or_else(|| {
        let words = if words < MOST_TOKENS {
            words.to_string()
        } else {
            "many more".into()
        };
        let hint = match line.text {
            text if text.contains('\0') => NUL_HINT,
            text if text.trim_start().starts_with(is_bracket) => {
                "a triple is written as `[0, 1, 'blue']`, with the colour in letters"
            }
            _ => {
                "put a blank line between an edge list and trees, quotes round a name with \
                 spaces, and a header above more columns"
            }
        };
        let message =
            format!("an edge is three words, `from to colour`, and this line has {words}");
        line.error(ErrorKind::BadEdge, line.whole(), message)
            .hint(hint)
    })
}

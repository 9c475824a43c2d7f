//! A position as a list of edges, a line `from to colour` for each.

use std::ops::Range;

use super::names::Interner;
use super::position::{Edge, Position};
use crate::bush::player::Player;
use crate::text::character::is_separator;
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::{Described, NUL_HINT, quoted, quoted_closely};
use crate::text::place::Place;
use crate::tree::notation::{self, GREEN_HINT};

/// A word of a line, without any quotes that a spreadsheet put round it.
#[derive(Clone)]
pub struct Field<'a> {
    pub text: &'a str,
    span: Range<usize>,
}

pub fn fields(line: &str) -> impl Iterator<Item = Field<'_>> {
    let mut start = 0;
    line.split(is_separator).filter_map(move |word| {
        let span = start..start + word.len();
        start = span.end + 1;
        let text = word
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .unwrap_or(word);
        (!text.is_empty()).then_some(Field { text, span })
    })
}

pub fn colour(word: &str) -> Option<Player> {
    word.parse()
        .ok()
        .or_else(|| notation::colour(word.parse().ok()?))
}

pub fn is_green(word: &str) -> bool {
    ["g", "green", "e"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(word))
}

/// A position in the making.
#[derive(Default)]
pub struct EdgeList {
    edges: Vec<Edge>,
    interner: Interner,
    /// The name that the ground has gone by.
    ground: Option<String>,
    /// Each edge's line, for errors.
    lines: Vec<u64>,
}

impl EdgeList {
    pub fn is_empty(&self) -> bool {
        self.edges.is_empty()
    }

    /// `ground` is the name that the user gave the ground, if any.
    pub fn add(&mut self, number: u64, line: &str, ground: Option<&str>) -> Result<(), Error> {
        self.interner.vertex(ground.unwrap_or("0"));
        let place = |span| Place::in_line(number, line, span);
        let mut words = fields(line);
        let (Some(from), Some(to), Some(owner), None) =
            (words.next(), words.next(), words.next(), words.next())
        else {
            let message = format!(
                "an edge is three words, `from to colour`, and this line has {}",
                fields(line).count()
            );
            let hint = if line.contains('\0') {
                NUL_HINT
            } else {
                "an input has either edge lists or trees, with no count before them"
            };
            return Err(Error::new(ErrorKind::BadEdge, message)
                .at(place(0..line.len()))
                .hint(hint));
        };
        let owner =
            colour(owner.text).ok_or_else(|| unknown_colour(owner.text).at(place(owner.span)))?;
        let mut vertex = |field: Field| {
            self.vertex(field.text, ground)
                .map_err(|error| error.at(place(field.span)))
        };
        let edge = Edge {
            from: vertex(from)?,
            to: vertex(to)?,
            owner,
        };
        if self.edges.len() == Position::MOST_EDGES {
            return Err(too_many_edges().at(place(0..line.len())));
        }
        self.edges.push(edge);
        self.lines.push(number);
        Ok(())
    }

    /// There must be an edge.
    pub fn finish(self, wanted_ground: Option<&str>) -> Result<Position, Error> {
        let names = self.interner.into_names();
        let position = Position {
            edges: self.edges,
            names,
            line: Some(self.lines[0]),
        };
        // The line is gone, so the edge is written out again.
        let place = |index: usize| {
            let Edge { from, to, owner } = position.edges[index];
            let text = format!(
                "{} {} {}",
                position.name(from),
                position.name(to),
                owner.letter()
            );
            Place::in_line(self.lines[index], &text, 0..text.len())
        };
        if self.ground.is_none() {
            let name = wanted_ground.map_or("`0` or `ground`".into(), quoted);
            return Err(Error::new(
                ErrorKind::NoGround,
                format!("this position has no ground: no vertex is called {name}"),
            )
            .at(place(0))
            .hint("name the ground with --ground; a blank line starts a new position"));
        }
        match position.floating_without(None).first().copied() {
            Some(index) => Err(Error::new(
                ErrorKind::FloatingBranch,
                "this edge does not reach the ground",
            )
            .at(place(index))
            .hint("check how its vertices are spelt; a blank line starts a new position")),
            None => Ok(position),
        }
    }

    fn vertex(&mut self, name: &str, ground: Option<&str>) -> Result<u32, Error> {
        // Two names with stray bytes could not be told apart, and `１` may or may not mean `1`.
        if let Some(odd) = name
            .chars()
            .find(|odd| matches!(odd, '\u{fffd}' | '０'..='９'))
        {
            let message = format!("a vertex's name cannot have {}", Described(odd));
            return Err(Error::new(ErrorKind::ForeignCharacter, message)
                .hint("save the input as UTF-8, with plain digits"));
        }
        let is_ground = ground.map_or(
            name == "0" || name.eq_ignore_ascii_case("ground"),
            |ground| name == ground,
        );
        if !is_ground {
            return Ok(self.interner.vertex(name));
        }
        self.ground.get_or_insert_with(|| name.into());
        Ok(0)
    }
}

pub fn too_many_edges() -> Error {
    let message = format!("this position has more than {} edges", Position::MOST_EDGES);
    Error::new(ErrorKind::TooManyEdges, message)
}

fn unknown_colour(word: &str) -> Error {
    let (message, hint) = match is_green(word) {
        true => (format!("{} is a green edge", quoted(word)), GREEN_HINT),
        false => (
            format!("unknown colour {}", quoted_closely(word)),
            "an edge is `from to colour`; blue is `B`, `L` or `blue`, and red is `R` or `red`",
        ),
    };
    Error::new(ErrorKind::UnknownColour, message).hint(hint)
}

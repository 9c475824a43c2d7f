//! Reading positions one at a time, in either form.

use std::mem;
use std::str::FromStr;

use super::edge_list::{EdgeList, colour, fields, is_green, too_many_edges};
use super::frame::Frame;
use super::position::Position;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Lines;
use crate::text::number::is_count;
use crate::text::parser::{Parser, reader};
use crate::text::place::Place;
use crate::tree::conversions::NAME;
use crate::tree::notation::Line;

reader! {
    /// The positions of an input, read as they are asked for.
    Positions(Reader) -> Position
}

impl<'a> Positions<'a> {
    /// Takes the vertex called `name` for the ground of an edge list, and not `0` or `ground`.
    pub fn with_ground(mut self, name: &str) -> Positions<'a> {
        self.0.parser.ground = Some(name.into());
        self
    }
}

impl Position {
    /// Reads a sum of trees, such as `BRRB + B(R,B,B)`, and never an edge list.
    ///
    /// # Errors
    /// Bad notation, a word of 15 letters, or too many edges.
    pub fn from_notation(text: &str) -> Result<Position, Error> {
        trees(1, text).map_err(|error| error.in_input(NAME))
    }
}

/// Reads one position, in either form.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Position, Error> {
        let position = Positions::new(text.as_bytes()).0.only()?;
        position
            .ok_or_else(|| Error::new(ErrorKind::TooManyGames, "expected one position, found more"))
    }
}

/// So that an endless input of nothing is refused.
const MOST_LINES_ABOVE: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Trees,
    Edges,
}

#[derive(Default)]
struct Reader {
    lines: Lines,
    line: String,
    ground: Option<String>,
    form: Option<Form>,
    list: EdgeList,
    has_position: bool,
    frame: Frame,
}

impl Parser for Reader {
    type Item = Position;

    fn push(&mut self, text: &[u8]) {
        self.lines.push(text);
    }

    fn item(&mut self) -> Result<Option<Position>, Error> {
        let (mut line, mut position) = (mem::take(&mut self.line), None);
        while position.is_none()
            && let Some(number) = self.lines.next(&mut line)?
        {
            position = self.step(number, &line)?;
        }
        self.line = line;
        if position.is_none() && self.lines.has_ended() {
            position = self.close_list()?;
            if position.is_none() && !self.has_position {
                return Err(Error::new(ErrorKind::Empty, "there is no input: it has no position")
                    .hint("expected trees such as `BRRB + B(R,B)`, or a line `from to colour` for each edge"));
            }
        }
        self.has_position |= position.is_some();
        Ok(position)
    }
}

impl Reader {
    fn step(&mut self, number: u64, line: &str) -> Result<Option<Position>, Error> {
        let has_data = self.has_position || !self.list.is_empty();
        if !has_data && number > MOST_LINES_ABOVE {
            let message = format!("there is no position in the first {MOST_LINES_ABOVE} lines");
            return Err(Error::new(ErrorKind::TooLong, message));
        }
        let (data, has_ended) = self.frame.data(number, line, has_data)?;
        let position = self.read(number, &data)?;
        if has_ended && position.is_none() {
            self.close_list()
        } else {
            Ok(position)
        }
    }

    fn read(&mut self, number: u64, line: &str) -> Result<Option<Position>, Error> {
        let Some(first) = fields(line).next() else {
            return self.close_list();
        };
        if first.text.bytes().all(|byte| byte == b'#') && !is_edge(line) {
            return Ok(None);
        }
        if self.form != Some(Form::Trees) && self.list.is_empty() && is_header(line) {
            self.form = Some(Form::Edges);
            return Ok(None);
        }
        match *self
            .form
            .get_or_insert_with(|| form_of(line, self.ground.is_some()))
        {
Form::Trees if is_count(first.text) => Err(Error::new(ErrorKind::BadNotation, "expected a tree, found a number")
    .at(Place::in_line(number, line, 0..line.len()))
    .hint("an input has either trees or edge lists, and no counts; the judge's input is for `hackenbush`")),
            Form::Trees => Ok(Some(Position {
                line: Some(number),
                ..trees(number, line)?
            })),
            Form::Edges => self
                .list
                .add(number, line, self.ground.as_deref())
                .map(|()| None),
        }
    }

    fn close_list(&mut self) -> Result<Option<Position>, Error> {
        let list = (!self.list.is_empty()).then(|| mem::take(&mut self.list));
        list.map(|list| list.finish(self.ground.as_deref()))
            .transpose()
    }
}

fn trees(number: u64, text: &str) -> Result<Position, Error> {
    let position = Position::from_iter(Line::new(number, text).trees()?);
    if position.edges.len() > Position::MOST_EDGES {
        return Err(too_many_edges().at(Place::in_line(number, text, 0..0)));
    }
    Ok(position)
}

/// Whether the line is three words, the last of them a colour.
fn is_edge(line: &str) -> bool {
    let mut words = fields(line).skip(2);
    words
        .next()
        .is_some_and(|word| colour(word.text).is_some() || is_green(word.text))
        && words.next().is_none()
}

/// Whether the line names the columns. Only known names will do, so that an edge with a
/// misspelt colour is never lost.
fn is_header(line: &str) -> bool {
    const ENDS: [(&str, &str); 5] = [
        ("from", "to"),
        ("source", "target"),
        ("src", "dst"),
        ("parent", "child"),
        ("start", "end"),
    ];
    const COLOURS: [&str; 8] = [
        "colour", "color", "col", "c", "owner", "player", "type", "цвет",
    ];
    let words = Vec::from_iter(fields(line).take(4).map(|word| word.text.to_lowercase()));
    let [from, to, colour] = &words[..] else {
        return false;
    };
    // A lone `c` could be a slip for a colour, except in `u v c`.
    let is_named = COLOURS.contains(&colour.as_str()) && (colour != "c" || from == "u");
    !is_edge(line) && (is_named || ENDS.contains(&(from, to)))
}

/// What is written in the letters of trees is trees, even `B R B`, unless the user has
/// named a ground.
fn form_of(line: &str, has_ground: bool) -> Form {
    let is_in_trees = |word: &str| word.chars().all(crate::tree::alphabet::is_notation);
    let has_name = fields(line).take(2).any(|word| !is_in_trees(word.text));
    let words = fields(line).take(4).count();
    let is_like_edge = words > 1 && !line.contains(['(', ')', '+', '*']);
    if (has_ground || has_name) && is_edge(line) || has_name && is_like_edge {
        Form::Edges
    } else {
        Form::Trees
    }
}

//! Reading positions one at a time, in either form.

use std::fmt;
use std::mem;
use std::str::FromStr;

use super::edge_list::{EdgeList, colour, fields, is_green, too_many_edges};
use super::frame::Frame;
use super::position::Position;
use crate::text::error::{Error, ErrorKind};
use crate::text::input::{Input, Parser};
use crate::text::lines::Lines;
use crate::text::number::is_count;
use crate::text::place::Place;
use crate::tree::bushes::NAME;
use crate::tree::notation::Line;

/// The positions of an input, read as they are asked for. An error is the last item.
///
/// The input has either a sum of trees on each line, in [tree notation](crate::Tree), or
/// edge lists: a line `from to colour` for each edge, and a blank line between
/// positions. Its first line tells which.
///
/// Like its [`Input`], it is not `Send`: make it on the thread that reads it.
pub struct Positions<'a> {
    input: Input<'a>,
    reader: Reader,
}

impl<'a> Positions<'a> {
    /// Reads from an [`Input`] or any reader.
    pub fn new(input: impl Into<Input<'a>>) -> Positions<'a> {
        Positions {
            input: input.into(),
            reader: Reader::default(),
        }
    }

    /// Takes the vertex called `name` for the ground of an edge list, and not `0` or `ground`.
    pub fn with_ground(mut self, name: &str) -> Positions<'a> {
        self.reader.ground = Some(name.into());
        self
    }
}

impl Iterator for Positions<'_> {
    type Item = Result<Position, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.input.next_item(&mut self.reader)
    }
}

impl fmt::Debug for Positions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Positions")
            .field("input", &self.input)
            .finish_non_exhaustive()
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
        let mut positions = Positions::new(text.as_bytes());
        match (positions.next().transpose()?, positions.next().transpose()?) {
            (Some(position), None) => Ok(position),
            _ => Err(Error::new(
                ErrorKind::TooManyGames,
                "expected one position, found more",
            )),
        }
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
    let is_in_trees = |word: &str| {
        word.chars()
            .all(|letter| "BRLG()+*.\\".contains(letter.to_ascii_uppercase()))
    };
    let has_name = fields(line).take(2).any(|word| !is_in_trees(word.text));
    let words = fields(line).take(4).count();
    let is_like_edge = words > 1 && !line.contains(['(', ')', '+', '*']);
    if (has_ground || has_name) && is_edge(line) || has_name && is_like_edge {
        Form::Edges
    } else {
        Form::Trees
    }
}

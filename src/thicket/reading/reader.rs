//! Reading positions one at a time: what each line is, and where each position ends.

use std::collections::VecDeque;
use std::mem;
use std::str::FromStr;

use super::comments::{COMMENT_MARKS, comment_mark, without_comment};
use super::edge_line::{self, plain_edge};
use super::edge_list::{EdgeList, too_many_edges};
use super::header::Header;
use super::line_kind::{self, is_in_notation, resembles_edges};
use super::markers::MarkerFilter;
use super::placement::Placement;
use super::sniffing;
use super::tokens::Line;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Lines;
use crate::text::note::Note;
use crate::text::parser::{Parser, reader};
use crate::thicket::position::Position;
use crate::tree::conversions::NAME;
use crate::tree::notation::NotationParser;

reader! {
    /// The positions of an input, read as they are asked for.
    ///
    /// A position is a line with a sum of trees, in [tree notation](crate::Tree), or an edge
    /// list: a line `from to colour` for each edge, up to a blank line. `docs/positions.md`
    /// lists the other forms that an edge list may take.
    Positions(Reader) -> Position
}

impl<'a> Positions<'a> {
    /// Takes the vertex called `name` for the ground of an edge list, and not `0` or `ground`.
    pub fn with_ground(self, name: &str) -> Positions<'a> {
        self.with_grounds([name])
    }

    /// As [`Self::with_ground`], for several vertices that are all on the ground.
    pub fn with_grounds(
        mut self,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Positions<'a> {
        self.0.parser.grounds = names.into_iter().map(Into::into).collect();
        self
    }

    /// Takes the notes on ambiguous input that have gathered since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.0.parser.notes)
    }
}

impl Position {
    /// Reads a sum of trees, such as `BRRB + B(R,B,B) - B`, and never an edge list.
    ///
    /// # Errors
    /// Bad notation, a word of 15 letters, or too many edges.
    pub fn from_notation(text: &str) -> Result<Position, Error> {
        trees(Line { number: 1, text }).map_err(|error| error.in_input(NAME))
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

/// The limit on blank and comment lines above the first position, so that an endless input ends in
/// an error.
const MOST_LINES_ABOVE: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Trees,
    Edges,
}

#[derive(Default)]
struct Reader {
    lines: Lines,
    /// Space for the current line.
    line: String,
    markers: MarkerFilter,
    grounds: Vec<String>,
    header: Option<Header>,
    /// The form of the latest data, and whether a blank line has come since.
    form: Option<Form>,
    follows_gap: bool,
    has_had_edges: bool,
    list: EdgeList,
    /// The line `title: …` of the position that comes next, and its number.
    title: Option<(u64, String)>,
    /// Lines whose meaning depends on the rest of their edge list, and all lines since.
    held: Vec<(u64, String)>,
    /// For each comment mark, whether this edge list has names that start with it.
    marks_in_names: [bool; COMMENT_MARKS.len()],
    /// A row of only separators that has just ended a position.
    empty_row: Option<u64>,
    has_position: bool,
    /// Positions that are complete, and perhaps the error after them.
    ready: VecDeque<Result<Position, Error>>,
    notes: Vec<Note>,
}

impl Parser for Reader {
    type Item = Position;

    fn push(&mut self, text: &[u8]) {
        self.lines.push(text);
    }

    fn item(&mut self) -> Result<Option<Position>, Error> {
        if self.ready.is_empty()
            && let Err(error) = self.read_lines()
        {
            self.ready.push_back(Err(error));
        }
        self.ready.pop_front().transpose()
    }
}

impl Reader {
    /// Reads until a position is ready or the text runs out.
    fn read_lines(&mut self) -> Result<(), Error> {
        let mut text = mem::take(&mut self.line);
        while self.ready.is_empty()
            && let Some(number) = self.lines.next(&mut text)?
        {
            self.read_line(Line {
                number,
                text: &text,
            })?;
        }
        self.line = text;
        if !self.ready.is_empty() || !self.lines.has_ended() {
            return Ok(());
        }
        self.end_paragraph()?;
        self.refuse_unused_title()?;
        if self.has_position {
            Ok(())
        } else {
            Err(
                Error::new(ErrorKind::Empty, "there is no input: it has no position").hint(
                    "expected trees such as `BRRB + B(R,B)`, or a line `from to colour` for \
                     each edge",
                ),
            )
        }
    }

    fn read_line(&mut self, line: Line) -> Result<(), Error> {
        let has_data = self.has_position || !self.list.is_empty() || !self.held.is_empty();
        if !has_data && line.number > MOST_LINES_ABOVE {
            let message = format!("there is no position in the first {MOST_LINES_ABOVE} lines");
            return Err(Error::new(ErrorKind::TooLong, message));
        }
        let stripped = self.markers.strip(line, has_data)?;
        if let Some(text) = &stripped.data {
            self.read_or_hold(Line { text, ..line })?;
        }
        if stripped.ends_position {
            self.end_paragraph()?;
        }
        Ok(())
    }

    fn read_or_hold(&mut self, line: Line) -> Result<(), Error> {
        let Some(first) = line.words().next() else {
            let had_list = self.list.has_edges() || !self.held.is_empty();
            let is_blank = line.text.trim_matches(' ').is_empty();
            self.end_paragraph()?;
            self.empty_row = self
                .empty_row
                .or(had_list.then_some(line.number))
                .filter(|_| !is_blank);
            return Ok(());
        };
        if line_kind::title(line.text).is_some() {
            self.end_paragraph()?;
            self.refuse_unused_title()?;
            self.title = Some((line.number, line.text.into()));
            self.empty_row = None;
            return Ok(());
        }
        let edge = plain_edge(line);
        if let Some(mark) = line
            .words()
            .nth(1)
            .and_then(|second| comment_mark(&second.text()))
            && (edge.is_some() || self.header.is_some())
            && !is_in_notation(line)
        {
            self.marks_in_names[mark] = true;
        }
        // `#1 #2 red` is an edge only if some second column has such a name, and `B R B` after
        // an edge list is an edge only if other edges follow. So such lines have to wait.
        let may_start_list = self.list.is_empty() && self.has_had_edges;
        let may_be_edge = edge.is_some() || self.header.is_some() || Placement::may_be(line);
        let is_doubtful = may_be_edge && comment_mark(first.raw).is_some()
            || edge.is_some() && may_start_list && is_in_notation(line);
        let is_tree = edge.is_none() && is_in_notation(line);
        if is_tree || self.held.is_empty() && !is_doubtful {
            self.release_held()?;
            return self.read_data(line, false);
        }
        if self.held.len() == 2 * Position::MOST_EDGES {
            return Err(too_many_edges(line));
        }
        self.held.push((line.number, line.text.into()));
        Ok(())
    }

    fn release_held(&mut self) -> Result<(), Error> {
        let held = mem::take(&mut self.held);
        let lines = held.iter().map(|(number, text)| Line {
            number: *number,
            text,
        });
        let names_ground = |line: Line| {
            line.words()
                .any(|word| self.grounds.iter().any(|ground| *ground == word.text()))
        };
        let has_edge = lines
            .clone()
            .any(|line| !self.is_comment(line) && (!is_in_notation(line) || names_ground(line)));
        let prefers_edges = has_edge && self.has_had_edges;
        lines
            .into_iter()
            .try_for_each(|line| self.read_data(line, prefers_edges))
    }

    fn is_comment(&self, line: Line) -> bool {
        let mut words = line.words();
        let Some(first) = words.next() else {
            return false;
        };
        let Some(mark) = comment_mark(first.raw) else {
            return false;
        };
        // Even among names like `#1`, a mark on its own starts a comment, unless that is an edge.
        let is_data = match self.header {
            _ if plain_edge(line).is_some() => true,
            Some(_) => {
                !first.raw.trim_start_matches(['#', '/']).is_empty() && words.nth(1).is_some()
            }
            None => matches!(Placement::read(line), Ok(Some(_))),
        };
        !(self.marks_in_names[mark] && is_data)
    }

    /// `prefers_edges` settles a line such as `B R B`, which could be an edge or three trees.
    fn read_data(&mut self, line: Line, prefers_edges: bool) -> Result<(), Error> {
        // Excel may name its delimiter above the header.
        if self.is_comment(line)
            || line.number == 1 && line.text.starts_with("sep=") && line.text.len() == 5
        {
            return Ok(());
        }
        self.notes
            .extend(self.empty_row.take().map(|line| Note::EmptyRow { line }));
        let placement = Placement::read(line)?;
        let form = match self.form {
            Some(Form::Trees) if !self.follows_gap => Form::Trees,
            _ if self.list.has_edges() || placement.is_some() => Form::Edges,
            _ => match self.start_position(line, prefers_edges)? {
                Some(form) => form,
                None => return Ok(()),
            },
        };
        self.form = Some(form);
        self.follows_gap = false;
        self.has_had_edges |= form == Form::Edges;
        match (form, placement) {
            (Form::Trees, None) if is_in_notation(line) || !resembles_edges(line) => {
                let text = without_comment(line.text);
                self.emit(Position {
                    line: Some(line.number),
                    ..trees(Line { text, ..line })?
                });
                Ok(())
            }
            (Form::Trees, _) => Err(line
                .error(
                    ErrorKind::BadNotation,
                    line.whole(),
                    "expected a tree, as on the line above",
                )
                .hint("put a blank line between trees and an edge list")),
            (Form::Edges, Some(placement)) => self.list.place(line, placement),
            (Form::Edges, None) => self.read_edges(line),
        }
    }

    /// The form of the position that the line begins, or `None` if it is a header.
    fn start_position(&mut self, line: Line, prefers_edges: bool) -> Result<Option<Form>, Error> {
        if is_in_notation(line) && self.list.is_empty() {
            let has_ground = self.form.is_none() && !self.grounds.is_empty();
            let follows_header = self.header.is_some() && !self.follows_gap;
            let is_edge =
                plain_edge(line).is_some() && (prefers_edges || has_ground) || follows_header;
            return Ok(Some(if is_edge { Form::Edges } else { Form::Trees }));
        }
        if let Some(header) = Header::read(line, &mut self.notes)? {
            self.header = Some(header);
            self.form = Some(Form::Edges);
            self.follows_gap = false;
            self.has_had_edges = true;
            return Ok(None);
        }
        self.header
            .take_if(|header| self.follows_gap && !header.may_have_row(line));
        match sniffing::foreign_format(line) {
            Some(error) if plain_edge(line).is_none() && self.header.is_none() => Err(error),
            _ if self.header.is_some() || !self.list.is_empty() || resembles_edges(line) => {
                Ok(Some(Form::Edges))
            }
            _ => Ok(Some(Form::Trees)),
        }
    }

    fn read_edges(&mut self, line: Line) -> Result<(), Error> {
        if let Some(header) = &mut self.header
            && let Some(edge) = header.edge(line)?
        {
            return self.list.add(line, edge);
        }
        if let Some(edge) = plain_edge(line) {
            let inner = line.text.trim_matches([',', ';', ' ']).as_bytes();
            if inner.windows(2).any(|pair| matches!(pair, b",," | b";;")) {
                self.notes.push(Note::EmptyCell { line: line.number });
            }
            return self.list.add(line, edge);
        }
        let literal = edge_line::literal(line)?;
        literal
            .edges
            .into_iter()
            .try_for_each(|edge| self.list.add(line, edge))?;
        if literal.closes {
            self.end_paragraph()
        } else {
            Ok(())
        }
    }

    fn end_paragraph(&mut self) -> Result<(), Error> {
        self.release_held()?;
        self.follows_gap = true;
        self.marks_in_names = Default::default();
        if !self.list.is_empty() {
            let position = mem::take(&mut self.list).finish(&self.grounds, &mut self.notes)?;
            self.emit(position);
        }
        Ok(())
    }

    fn emit(&mut self, position: Position) {
        let title = self
            .title
            .take()
            .and_then(|(_, line)| line_kind::title(&line).map(String::from));
        self.has_position = true;
        self.ready.push_back(Ok(Position {
            title: title.filter(|title| !title.is_empty()),
            ..position
        }));
    }

    fn refuse_unused_title(&mut self) -> Result<(), Error> {
        let Some((number, text)) = self.title.take() else {
            return Ok(());
        };
        let line = Line {
            number,
            text: &text,
        };
        Err(line
            .error(
                ErrorKind::BadLayout,
                line.whole(),
                "no position follows this title",
            )
            .hint("put a title above its position"))
    }
}

fn trees(line: Line) -> Result<Position, Error> {
    let position = Position::from_iter(NotationParser::new(line.number, line.text).trees()?);
    match position.edges.len() {
        ..=Position::MOST_EDGES => Ok(position),
        _ => Err(too_many_edges(line)),
    }
}

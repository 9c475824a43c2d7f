//! Collecting the edges of one position, and checking that they reach the ground.

use std::collections::{HashMap, HashSet};
use std::mem;

use super::bare_edges::{ListPart, Triple};
use super::colour::{is_colour, owner};
use super::saved_lines::SavedLines;
use super::words::{is_quote, name, words};
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::{Described, quoted};
use crate::text::place::Place;
use crate::thicket::look_alikes;
use crate::thicket::names::{Interner, Names};
use crate::thicket::position::{Edge, Point, Position};
use crate::tree::notation;

/// How many edges have their ends numbered together, which is faster than one by one.
const BATCH: usize = 1024;

/// How the user wants the names of vertices to be read.
#[derive(Default)]
pub struct Naming {
    /// If there are none, the ground is `0` or `ground`.
    pub grounds: Vec<String>,
    pub is_exact: bool,
}

impl Naming {
    pub fn is_ground(&self, name: &str) -> bool {
        match self.grounds[..] {
            [] => name == "0" || name.eq_ignore_ascii_case("ground"),
            _ => self.grounds.iter().any(|ground| ground == name),
        }
    }
}

/// Until [`Self::finish`], each name has a number of its own, even a name of the ground.
#[derive(Default)]
pub struct EdgeList {
    /// Whether it has had an edge, a placement or an opening bracket. `[]` is the empty position.
    pub has_data: bool,
    edges: Vec<Edge>,
    interner: Interner,
    /// The latest edges, until [`Self::number_ends`]. Their ends are indices into `pending_names`.
    pending: Vec<Edge>,
    pending_names: Names,
    /// Each edge's line, for messages.
    pub lines: SavedLines,
    /// The name and the point of each vertex that is placed, and the line that places it.
    placements: Vec<(String, Point)>,
    placement_lines: SavedLines,
    /// Each line that might have been meant to end the position, after how many edges it came.
    breaks: Vec<(u64, usize)>,
    /// Where a program's list has opened its bracket, until that is closed.
    pub open_bracket: Option<Place>,
}

impl EdgeList {
    pub fn add(&mut self, line: Line, [from, to, colour]: Triple) -> Result<(), Error> {
        let owner = owner(line, colour)?;
        let edge = Edge::new(self.vertex(line, from)?, self.vertex(line, to)?, owner);
        if self.lines.len() == Position::MOST_EDGES {
            return Err(too_many_edges(line));
        }
        self.has_data = true;
        self.pending.push(edge);
        self.lines.push(line);
        if self.pending.len() == BATCH {
            self.number_ends();
        }
        Ok(())
    }

    fn number_ends(&mut self) {
        let numbers = self
            .interner
            .intern_all(&mem::take(&mut self.pending_names));
        let pending = self.pending.drain(..);
        self.edges
            .extend(pending.map(|edge| edge.renumbered(|end| numbers[end as usize])));
    }

    pub fn add_part(&mut self, line: Line, part: ListPart) -> Result<(), Error> {
        self.has_data |= part.opens;
        if part.opens || part.closes {
            self.open_bracket = (!part.closes).then(|| line.place(line.text));
        }
        (part.edges.into_iter()).try_for_each(|edge| self.add(line, edge))
    }

    pub fn add_placement(&mut self, line: Line, vertex: &str, point: Point) {
        self.placements.push((name(vertex).into(), point));
        self.has_data = true;
        self.placement_lines.push(line);
    }

    pub fn add_break(&mut self, line: Line) {
        if !self.is_after_break() {
            self.breaks.push((line.number, self.lines.len()));
        }
    }

    pub fn is_after_break(&self) -> bool {
        (self.breaks.last()).is_some_and(|&(_, edges)| edges == self.lines.len())
    }

    /// Whether `text` starts or ends as an edge of this list would.
    pub fn could_be_broken_edge(&mut self, text: &str, naming: &Naming) -> bool {
        self.number_ends();
        let words = words(text);
        let is_vertex = |name: &&str| naming.is_ground(name) || self.interner.find(name).is_some();
        is_vertex(&text)
            || words.first().is_some_and(is_vertex)
            || words.last().is_some_and(|last| is_colour(last))
    }

    pub fn finish(mut self, naming: &Naming) -> Result<Position, Error> {
        if let Some(place) = self.open_bracket {
            let message = "the list that starts here has no closing bracket";
            return Err(Error::new(ErrorKind::BadEdge, message).at(place));
        }
        self.number_ends();
        let points = self.points(naming)?;
        if self.edges.is_empty() {
            return Ok(Position::default());
        }
        let names = mem::take(&mut self.interner).into_names();
        if !naming.is_exact {
            look_alikes::refuse(&names, |vertex| self.first_line_with(vertex))?;
        }

        // Merge all the ground's names into vertex 0.
        let is_ground = |&(vertex, name): &(u32, &str)| {
            naming.is_ground(name) || points.get(&vertex).is_some_and(|point| point.1 == 0.0)
        };
        let mut position = Position::default();
        position.names.push(
            match Vec::from_iter(names.iter().filter(is_ground).take(2))[..] {
                [] => return Err(self.no_ground(&names, naming)),
                [(_, only)] => only,
                _ => "ground",
            },
        );
        let numbers = Vec::from_iter(names.iter().map(|entry| match is_ground(&entry) {
            true => 0,
            false => position.names.push(entry.1),
        }));
        position.line = Some(self.lines.get(0).number);
        position.edges = mem::take(&mut self.edges);
        for edge in &mut position.edges {
            if !points.is_empty() {
                let places = [edge.from, edge.to].map(|end| points.get(&end).copied());
                position.places.push(places);
            }
            *edge = edge.renumbered(|vertex| numbers[vertex as usize]);
        }
        self.refuse_floating_edge(&position)?;
        self.refuse_ambiguous_breaks(&position.edges)?;
        Ok(position)
    }

    fn vertex(&mut self, line: Line, word: &str) -> Result<u32, Error> {
        let name = name(word);
        if name.is_empty() || name.starts_with(is_quote) {
            let message = "this name is empty, or its quote is never closed";
            return Err(line.error(ErrorKind::BadEdge, word, message));
        }
        Ok(self.pending_names.push(&name))
    }

    /// Where each placed vertex is.
    fn points(&self, naming: &Naming) -> Result<HashMap<u32, Point>, Error> {
        let mut points = HashMap::new();
        let mut taken = HashSet::new();
        for (line, &(ref name, (x, height))) in self.placement_lines.iter().zip(&self.placements) {
            let fault = match self.interner.find(name) {
                None => "is placed, but no edge of this position has it",
                Some(vertex) if points.insert(vertex, (x, height)).is_some() => "is placed twice",
                _ if height == 0.0 => continue,
                _ if naming.is_ground(name) => "is the ground, so its height must be 0",
                // Adding 0 turns -0 into 0.
                _ if !taken.insert([x + 0.0, height].map(f64::to_bits)) => {
                    "is placed where another vertex is"
                }
                _ => continue,
            };
            let message = format!("{} {fault}", quoted(name));
            return Err(line.error(ErrorKind::BadLayout, line.text, message));
        }
        Ok(points)
    }

    fn first_line_with(&self, vertex: u32) -> Line<'_> {
        let has_vertex = |edge: &Edge| edge.from == vertex || edge.to == vertex;
        let index = self.edges.iter().position(has_vertex);
        self.lines.get(index.expect("every name is an end"))
    }

    fn refuse_floating_edge(&self, position: &Position) -> Result<(), Error> {
        let Some(&index) = position.floating_without(None).first() else {
            return Ok(());
        };
        let line = self.lines.get(index);
        let edge = position.edges[index];
        let [from, to] = [edge.from, edge.to].map(|end| quoted(&position.name(end)));
        let message = format!("the edge from {from} to {to} does not reach the ground");
        let error = line.error(ErrorKind::FloatingBranch, line.text, message);
        Err(error.hint("check how its vertices are spelt; a blank line starts a new position"))
    }

    /// If every part between the breaks reaches the ground by itself, each could be a position.
    fn refuse_ambiguous_breaks(&mut self, edges: &[Edge]) -> Result<(), Error> {
        (self.breaks).retain(|(_, before)| (1..edges.len()).contains(before));
        let Some(&(break_line, before)) = self.breaks.first() else {
            return Ok(());
        };
        let mut start = 0;
        for end in (self.breaks.iter().map(|&(_, before)| before)).chain([edges.len()]) {
            // Small numbers keep the work in proportion to the part.
            let part = Position::renumbered(edges[start..end].iter().copied());
            if !part.floating_without(None).is_empty() {
                return Ok(());
            }
            start = end;
        }
        let line = self.lines.get(before);
        let message = format!("line {break_line} may or may not end a position, above this edge");
        Err(line.error(ErrorKind::Ambiguous, line.text, message).hint(
            "for one position, delete that line; for two, put a line such as `title: Second` there",
        ))
    }

    fn no_ground(&self, names: &Names, naming: &Naming) -> Error {
        let wanted = match &naming.grounds[..] {
            [] => "`0` or `ground`".into(),
            grounds => Vec::from_iter(grounds.iter().map(|name| quoted(name))).join(" or "),
        };
        let line = self.lines.get(0);
        let mut hint = "name the ground with --ground; a blank line starts a new position".into();
        let zero = names
            .iter()
            .find(|(_, name)| look_alikes::usual_spelling(name) == "0");
        let mut letters = line.text.chars().filter(|&next| next != ' ');
        if let (Some((_, zero)), []) = (zero, &naming.grounds[..]) {
            hint = format!("`{zero}` is not spelt `0`; to make it the ground, add --ground {zero}");
        } else if self.edges.len() == 1
            && letters.clone().all(char::is_alphabetic)
            && let Some(letter) = letters.find(|&letter| notation::colour(letter).is_none())
        {
            let letter = Described(letter);
            hint += &format!(". If this line is meant as trees, {letter} is no colour");
        }
        let message = format!("this position has no ground: no vertex is called {wanted}");
        line.error(ErrorKind::NoGround, line.text, message)
            .hint(hint)
    }
}

pub fn too_many_edges(line: Line) -> Error {
    let message = format!("this position has more than {} edges", Position::MOST_EDGES);
    line.error(ErrorKind::TooManyEdges, line.text, message)
}

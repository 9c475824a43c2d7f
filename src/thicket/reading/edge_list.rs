//! Collecting the edges of one position, and checking that they reach the ground.

use std::collections::HashMap;
use std::mem;

use super::bare_edges::{ListLine, ListPart, Triple};
use super::colour::owner;
use super::ignored_parts::{Gap, IgnoredParts};
use super::naming::Naming;
use super::placement::Placements;
use super::words::name;
use crate::bush::player::Player;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::{Described, quoted};
use crate::text::place::Place;
use crate::text::saved_lines::SavedLines;
use crate::thicket::look_alikes;
use crate::thicket::names::{Interner, Names};
use crate::thicket::position::{Edge, Point, Position};
use crate::tree::alphabet;
use crate::tree::sum::too_many_edges;

/// How many edges have their ends numbered together, which is faster than one by one.
const BATCH: usize = 1024;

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
    lines: SavedLines,
    placements: Placements,
    /// By the index of the edge.
    vias: HashMap<usize, Point>,
    pub ignored: IgnoredParts,
    /// Where a program's list has opened its bracket, until that is closed.
    pub open_bracket: Option<Place>,
}

impl EdgeList {
    pub fn add_line(&mut self, line: Line, list_line: ListLine) -> Result<(), Error> {
        match list_line {
            ListLine::Edge(edge) => self.add_edge(line, edge),
            ListLine::Arc(edge, via) => {
                self.vias.insert(self.lines.len(), via);
                self.add_edge(line, edge)
            }
            ListLine::ListPart(part) => self.add_part(line, part),
            ListLine::Placement(vertex, point) => {
                self.has_data = true;
                self.placements.add(line, &name(vertex), point);
                Ok(())
            }
        }
    }

    fn add_edge(&mut self, line: Line, [from, to, colour]: Triple) -> Result<(), Error> {
        self.add(line, [&name(from), &name(to)], owner(line, colour)?)
    }

    pub fn add(&mut self, line: Line, names: [&str; 2], owner: Player) -> Result<(), Error> {
        if self.lines.len() == Position::MOST_EDGES {
            return Err(too_many_edges(line, Position::MOST_EDGES));
        }
        let [from, to] = names.map(|name| self.pending_names.push(name));
        self.has_data = true;
        self.pending.push(Edge::new(from, to, owner));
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

    fn add_part(&mut self, line: Line, part: ListPart) -> Result<(), Error> {
        if part.opens && self.open_bracket.is_some() {
            let hint = "in JSON or Python, write each edge on one line, as `[0, 1, \"blue\"]`";
            let error = line.error(
                ErrorKind::BadEdge,
                "this starts a list within a list of edges",
            );
            return Err(error.hint(hint));
        }
        self.has_data |= part.opens;
        if part.opens || part.closes {
            self.open_bracket = (!part.closes).then(|| line.place(line.text));
        }
        (part.edges.into_iter()).try_for_each(|edge| self.add_edge(line, edge))
    }

    pub fn add_gap(&mut self, line: Line) {
        let edges_above = self.lines.len();
        self.ignored.has_comment |= edges_above > 0 && line.text.contains(['#', '/']);
        let gaps = &mut self.ignored.gaps;
        if edges_above > gaps.last().map_or(0, |gap| gap.edges_above) {
            let line = line.number;
            gaps.push(Gap { line, edges_above });
        }
    }

    pub fn finish(mut self, naming: &mut Naming) -> Result<Position, Error> {
        if let Some(place) = self.open_bracket {
            let message = "the list that starts here has no closing bracket";
            return Err(Error::new(ErrorKind::BadEdge, message).at(place));
        }
        self.number_ends();
        (naming.unused_grounds).retain(|ground| self.interner.find(ground).is_none());
        let points = self.placements.points(&self.interner, naming)?;
        if self.edges.is_empty() {
            return Ok(Position::default());
        }
        let names = mem::take(&mut self.interner).into_names();
        let line_of = |vertex| self.first_line_with(vertex);
        let is_placed = |vertex| points.contains_key(&vertex);
        let is_ground = |name: &str| naming.is_ground(name);
        if !naming.is_exact
            && let Some(doubt) = look_alikes::among_vertices(&names, is_ground, is_placed)
        {
            return Err(doubt.error(&names, line_of));
        }

        // Merge all the ground's names into vertex 0.
        let is_ground = |&(vertex, name): &(u32, &str)| {
            naming.is_ground(name) || points.get(&vertex).is_some_and(|point| point.1 == 0.0)
        };
        let grounds = Vec::from_iter(names.iter().filter(is_ground));
        if naming.grounds.is_empty() {
            look_alikes::refuse_zero_beside_ground(&grounds, line_of)?;
        }
        let mut position = Position::default();
        position.names.push(match grounds[..] {
            [] => return Err(self.no_ground(&names, naming)),
            [(_, only)] => only,
            _ => "ground",
        });
        let numbers = Vec::from_iter(names.iter().map(|entry| match is_ground(&entry) {
            true => 0,
            false => position.names.push(entry.1),
        }));
        position.line = Some(self.lines.get(0).number);
        position.edges = mem::take(&mut self.edges);
        position.vias = mem::take(&mut self.vias);
        if !points.is_empty() {
            let places = |edge: &Edge| [edge.from, edge.to].map(|end| points.get(&end).copied());
            let places = position.edges.iter().map(places).collect();
            position = position.with_places(places);
        }
        for edge in &mut position.edges {
            *edge = edge.renumbered(|vertex| numbers[vertex as usize]);
        }
        self.refuse_floating_edge(&position)?;
        (self.ignored).refuse_ambiguous(&position.edges, &self.lines)?;
        Ok(position)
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
        let hint = "check how its vertices are spelt, and that no blank line splits its position";
        Err(line.error(ErrorKind::FloatingBranch, message).hint(hint))
    }

    fn no_ground(&self, names: &Names, naming: &Naming) -> Error {
        let wanted = match &naming.grounds[..] {
            [] => "`0` or `ground`".into(),
            grounds => Vec::from_iter(grounds.iter().map(|name| quoted(name))).join(" or "),
        };
        let line = self.lines.get(0);
        let message = format!("this position has no ground: no vertex is called {wanted}");
        let error = line.error(ErrorKind::NoGround, message);
        let zero = names
            .iter()
            .find(|(_, name)| look_alikes::usual_spelling(name) == "0");
        if let (Some((_, zero)), []) = (zero, &naming.grounds[..]) {
            let cause = format!("`{zero}` is not spelt `0`; to make it the ground");
            return error
                .hint(format!("{cause}, rename it"))
                .command_line_hint(format!("{cause}, add --ground {zero}"));
        }
        let mut more = String::from("a blank line starts a new position");
        let mut letters = line.text.chars().filter(|&next| next != ' ');
        if self.edges.len() == 1
            && letters.clone().all(char::is_alphabetic)
            && let Some(letter) = letters.find(|&letter| alphabet::colour(letter).is_none())
        {
            let letter = Described(letter);
            more += &format!(". If this line is meant as trees, {letter} is no colour");
        }
        error
            .hint(format!("rename the vertex that is on the ground; {more}"))
            .command_line_hint(format!("name the ground with --ground; {more}"))
    }
}

//! Collecting the edges of one position, and checking that they reach the ground.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::edge_line::{Triple, owner};
use super::placement::Placement;
use super::tokens::{Field, Line};
use crate::text::error::{Error, ErrorKind};
use crate::text::note::Note;
use crate::text::number::is_count;
use crate::text::phrase::{Described, quoted};
use crate::thicket::names::{Interner, Names};
use crate::thicket::position::{Edge, Position};
use crate::tree::notation;

/// Until [`Self::finish`], each name has a number of its own, even a name of the ground.
#[derive(Default)]
pub struct EdgeList {
    edges: Vec<Edge>,
    /// Each edge's line, for messages.
    lines: Vec<u64>,
    interner: Interner,
    placements: Vec<Placement>,
}

impl EdgeList {
    pub fn is_empty(&self) -> bool {
        self.edges.is_empty() && self.placements.is_empty()
    }

    pub fn has_edges(&self) -> bool {
        !self.edges.is_empty()
    }

    pub fn add(&mut self, line: Line, [from, to, colour]: Triple) -> Result<(), Error> {
        let owner = owner(line, colour)?;
        let edge = Edge::new(self.vertex(line, from)?, self.vertex(line, to)?, owner);
        self.check_room(line)?;
        self.edges.push(edge);
        self.lines.push(line.number);
        Ok(())
    }

    pub fn place(&mut self, line: Line, placement: Placement) -> Result<(), Error> {
        self.check_room(line)?;
        self.placements.push(placement);
        Ok(())
    }

    /// `grounds` are the names that the user gave the ground, if any.
    pub fn finish(mut self, grounds: &[String], notes: &mut Vec<Note>) -> Result<Position, Error> {
        let is_named_ground = |name: &str| match grounds {
            [] => name == "0" || name.eq_ignore_ascii_case("ground"),
            _ => grounds
                .iter()
                .any(|ground| normalised(ground.into()) == name),
        };
        let mut points = HashMap::new();
        let mut taken = HashSet::new();
        for placement in &self.placements {
            let name = normalised(placement.name.as_str().into());
            let (x, height) = placement.point;
            let known = self.interner.names().count();
            let vertex = self.interner.vertex(&name);
            let fault = match points.insert(vertex, placement.point) {
                _ if vertex == known => "is placed, but no edge of this position has it",
                Some(_) => "is placed twice",
                None if height > 0.0 && is_named_ground(&name) => {
                    "is the ground, so its height must be 0"
                }
                None if height > 0.0 && !taken.insert([x + 0.0, height].map(f64::to_bits)) => {
                    "is placed where another vertex is"
                }
                None => continue,
            };
            return Err(placement.error(fault));
        }
        notes.extend(self.same_number());

        // Merge all the ground's names into vertex 0.
        let names = self.interner.names();
        let is_ground = |&(vertex, name): &(u32, &str)| {
            is_named_ground(name) || points.get(&vertex).is_some_and(|point| point.1 == 0.0)
        };
        let ground = match Vec::from_iter(names.iter().filter(is_ground).take(2))[..] {
            [] => return Err(self.no_ground(grounds)),
            [(_, only)] => only,
            _ => "ground",
        };
        let mut merged = Names::default();
        merged.push(ground);
        let numbers = Vec::from_iter(names.iter().map(|entry| {
            if is_ground(&entry) {
                0
            } else {
                merged.push(entry.1)
            }
        }));
        let ends = self.edges.iter().filter(|_| !points.is_empty());
        let position = Position {
            edges: self
                .edges
                .iter()
                .map(|edge| edge.renumbered(|vertex| numbers[vertex as usize]))
                .collect(),
            places: ends
                .map(|edge| [edge.from, edge.to].map(|end| points.get(&end).copied()))
                .collect(),
            names: merged,
            line: Some(self.lines[0]),
            title: None,
        };
        match position.floating_without(None).first() {
            Some(&index) => Err(self
                .error_at(
                    index,
                    ErrorKind::FloatingBranch,
                    "this edge does not reach the ground",
                )
                .hint("check how its vertices are spelt; a blank line starts a new position")),
            None => Ok(position),
        }
    }

    fn check_room(&self, line: Line) -> Result<(), Error> {
        match self.edges.len().max(self.placements.len()) {
            ..Position::MOST_EDGES => Ok(()),
            _ => Err(too_many_edges(line)),
        }
    }

    fn vertex(&mut self, line: Line, field: Field) -> Result<u32, Error> {
        // Two names with stray bytes could not be told apart, and `１` may or may not mean `1`.
        if let Some(odd) = field
            .raw
            .chars()
            .find(|odd| matches!(odd, '\u{fffd}' | '０'..='９'))
        {
            let message = format!("a vertex's name cannot have {}", Described(odd));
            return Err(line
                .error(ErrorKind::ForeignCharacter, field, message)
                .hint("save the input as UTF-8, with plain digits"));
        }
        Ok(self.interner.vertex(&normalised(field.text())))
    }

    /// The first two names that are one number, spelt differently.
    fn same_number(&self) -> Option<Note> {
        let names = self.interner.names();
        let number = |name: &str| {
            // Longer digits than an `f64` holds could seem equal when they are not.
            let digits = name.split(['e', 'E']).next()?.trim_end_matches('0').len();
            let number = name.replace(',', ".").parse::<f64>().ok()?;
            (digits <= 15 && number.is_finite()).then_some((number + 0.0).to_bits())
        };
        let is_usual = |name: &str| is_count(name) && (name.len() == 1 || !name.starts_with('0'));
        names
            .iter()
            .find(|&(_, name)| !is_usual(name) && number(name).is_some())?;
        let mut seen = HashMap::new();
        let pair = names
            .iter()
            .find_map(|entry| Some([seen.insert(number(entry.1)?, entry)?, entry]))?;
        let first_line = |vertex| {
            self.edges
                .iter()
                .position(|edge| edge.from == vertex || edge.to == vertex)
                .map_or(0, |index| self.lines[index])
        };
        Some(Note::SameNumber {
            names: pair.map(|(vertex, name)| (name.into(), first_line(vertex))),
        })
    }

    fn no_ground(&self, grounds: &[String]) -> Error {
        let names = match grounds {
            [] => "`0` or `ground`".into(),
            _ => Vec::from_iter(grounds.iter().map(|name| quoted(name))).join(" or "),
        };
        let mut hint =
            String::from("name the ground with --ground; a blank line starts a new position");
        let text = self.written(0);
        if text
            .chars()
            .all(|letter| letter.is_alphabetic() || letter == ' ')
            && let Some(letter) = text
                .chars()
                .find(|&letter| letter != ' ' && notation::colour(letter).is_none())
        {
            hint += &format!(
                ". If this line is meant as trees, {} is no colour: blue is `B` or `L`, and red \
                 is `R`",
                Described(letter)
            );
        }
        self.error_at(
            0,
            ErrorKind::NoGround,
            &format!("this position has no ground: no vertex is called {names}"),
        )
        .hint(hint)
    }

    /// The edge's own line is no longer at hand, so the message shows it written out again.
    fn error_at(&self, index: usize, kind: ErrorKind, message: &str) -> Error {
        let line = Line {
            number: self.lines[index],
            text: &self.written(index),
        };
        line.error(kind, line.whole(), message)
    }

    fn written(&self, index: usize) -> String {
        let Edge { from, to, owner } = self.edges[index];
        let name = |vertex| self.interner.names().get(vertex).unwrap_or_default();
        format!("{} {} {}", name(from), name(to), owner.letter())
    }
}

/// Programs differ in how they space a tuple, so `(0, 1)` and `(0,1)` are one name.
fn normalised(name: Cow<'_, str>) -> Cow<'_, str> {
    if name.starts_with(['(', '[']) {
        name.replace(", ", ",").into()
    } else {
        name
    }
}

pub fn too_many_edges(line: Line) -> Error {
    let message = format!("this position has more than {} edges", Position::MOST_EDGES);
    line.error(ErrorKind::TooManyEdges, line.whole(), message)
}

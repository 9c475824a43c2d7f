//! Collecting the edges of one position, and checking that they reach the ground.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::mem;

use super::bare_edges::Triple;
use super::colour::owner;
use super::placement::Placement;
use super::section::Rows;
use super::tokens::{Field, Line};
use crate::text::character::is_count;
use crate::text::error::{Error, ErrorKind};
use crate::text::note::Note;
use crate::text::phrase::{Described, quoted};
use crate::thicket::names::{Interner, Names};
use crate::thicket::position::{Edge, Point, Position};
use crate::tree::notation;

/// What R, pandas and spreadsheets write where a value is missing.
const MISSING_VALUES: [&str; 10] = [
    "NA", "<NA>", "NaN", "nan", "N/A", "NULL", "None", "#N/A", "#REF!", "#VALUE!",
];

/// Until [`Self::finish`], each name has a number of its own, even a name of the ground.
pub struct EdgeList<'a> {
    rows: &'a Rows,
    edges: Vec<Edge>,
    /// Each edge's line, for messages.
    lines: Vec<u64>,
    interner: Interner,
    placements: Vec<Placement<'a>>,
}

impl<'a> EdgeList<'a> {
    pub fn new(rows: &'a Rows) -> EdgeList<'a> {
        EdgeList {
            rows,
            edges: Vec::new(),
            lines: Vec::new(),
            interner: Interner::default(),
            placements: Vec::new(),
        }
    }

    pub fn add(&mut self, line: Line, [from, to, colour]: Triple) -> Result<(), Error> {
        let owner = owner(line, colour)?;
        let edge = Edge::new(self.vertex(line, from)?, self.vertex(line, to)?, owner);
        if self.edges.len() == Position::MOST_EDGES {
            return Err(too_many_edges(line));
        }
        self.edges.push(edge);
        self.lines.push(line.number);
        Ok(())
    }

    pub fn place(&mut self, placement: Placement<'a>) {
        self.placements.push(placement);
    }

    /// `grounds` are the names that the user gave the ground, if any. Gives `None` if it is empty.
    pub fn finish(
        mut self,
        grounds: &[String],
        notes: &mut Vec<Note>,
    ) -> Result<Option<Position>, Error> {
        let points = self.points(grounds)?;
        if self.edges.is_empty() {
            return Ok(None);
        }
        notes.extend(self.same_number());
        notes.extend(self.missing_values());

        // Merge all the ground's names into vertex 0.
        let names = mem::take(&mut self.interner).into_names();
        let is_ground = |&(vertex, name): &(u32, &str)| {
            is_named_ground(name, grounds)
                || points.get(&vertex).is_some_and(|point| point.1 == 0.0)
        };
        let mut merged = Names::default();
        merged.push(
            match Vec::from_iter(names.iter().filter(is_ground).take(2))[..] {
                [] => return Err(self.no_ground(&names, grounds)),
                [(_, only)] => only,
                _ => "ground",
            },
        );
        let number = |entry| {
            if is_ground(&entry) {
                0
            } else {
                merged.push(entry.1)
            }
        };
        let numbers = Vec::from_iter(names.iter().map(number));
        let mut position = Position {
            edges: mem::take(&mut self.edges),
            names: merged,
            line: Some(self.lines[0]),
            ..Position::default()
        };
        for edge in &mut position.edges {
            if !points.is_empty() {
                position
                    .places
                    .push([edge.from, edge.to].map(|end| points.get(&end).copied()));
            }
            *edge = edge.renumbered(|vertex| numbers[vertex as usize]);
        }
        let Some(&index) = position.floating_without(None).first() else {
            return Ok(Some(position));
        };
        let row = self.row(index);
        let edge = position.edges[index];
        let [from, to] = [edge.from, edge.to].map(|end| quoted(&position.name(end)));
        let message = format!("the edge from {from} to {to} does not reach the ground");
        let error = row.error(ErrorKind::FloatingBranch, row.whole(), message);
        Err(error.hint("check how its vertices are spelt; a blank line starts a new position"))
    }

    /// Where each placed vertex is.
    fn points(&mut self, grounds: &[String]) -> Result<HashMap<u32, Point>, Error> {
        let known = self.interner.names().count();
        let mut points = HashMap::new();
        let mut taken = HashSet::new();
        for placement in &self.placements {
            let name = normalised(placement.name.text());
            let (x, height) = placement.point;
            let vertex = self.interner.vertex(&name);
            let fault = match points.insert(vertex, placement.point) {
                _ if vertex == known => "is placed, but no edge of this position has it",
                Some(_) => "is placed twice",
                None if height > 0.0 && is_named_ground(&name, grounds) => {
                    "is the ground, so its height must be 0"
                }
                None if height > 0.0 && !taken.insert([x + 0.0, height].map(f64::to_bits)) => {
                    "is placed where another vertex is"
                }
                None => continue,
            };
            return Err(placement.error(fault));
        }
        Ok(points)
    }

    fn vertex(&mut self, line: Line, field: Field) -> Result<u32, Error> {
        // Two names with stray bytes could not be told apart, and `１` may or may not mean `1`.
        let is_odd = |odd: &char| matches!(odd, '\u{fffd}' | '０'..='９');
        if let Some(odd) = field.raw.chars().find(is_odd) {
            let message = format!("a vertex's name cannot have {}", Described(odd));
            let error = line.error(ErrorKind::ForeignCharacter, field, message);
            return Err(error.hint("save the input as UTF-8, with plain digits"));
        }
        Ok(self.interner.vertex(&normalised(field.text())))
    }

    /// The first two names that are one number, spelt differently.
    fn same_number(&self) -> Option<Note> {
        let names = self.interner.names();
        let is_usual = |name: &str| is_count(name) && (name.len() == 1 || !name.starts_with('0'));
        names
            .iter()
            .find(|&(_, name)| !is_usual(name) && number(name).is_some())?;
        let mut seen = HashMap::new();
        let pair = names
            .iter()
            .find_map(|entry| Some([seen.insert(number(entry.1)?.to_bits(), entry)?, entry]))?;
        Some(Note::SameNumber {
            names: pair.map(|(vertex, name)| (name.into(), self.first_line(vertex))),
        })
    }

    fn missing_values(&self) -> impl Iterator<Item = Note> {
        let names = self.interner.names().iter();
        let missing = names.filter(|(_, name)| MISSING_VALUES.contains(name));
        missing.map(|(vertex, name)| Note::MissingValue {
            line: self.first_line(vertex),
            name: name.into(),
        })
    }

    fn first_line(&self, vertex: u32) -> u64 {
        let has_vertex = |edge: &Edge| edge.from == vertex || edge.to == vertex;
        self.lines[self
            .edges
            .iter()
            .position(has_vertex)
            .expect("every name is an end")]
    }

    fn no_ground(&self, names: &Names, grounds: &[String]) -> Error {
        let wanted = match grounds {
            [] => "`0` or `ground`".into(),
            _ => Vec::from_iter(grounds.iter().map(|name| quoted(name))).join(" or "),
        };
        let row = self.row(0);
        let zero = names
            .iter()
            .find(|&(_, name)| grounds.is_empty() && number(name) == Some(0.0));
        let is_letters = row
            .text
            .chars()
            .all(|next| next.is_alphabetic() || next == ' ');
        let mut letters = row.text.chars().filter(|&next| is_letters && next != ' ');
        let usual = "name the ground with --ground; a blank line starts a new position";
        let hint = match (
            zero,
            letters.find(|&letter| notation::colour(letter).is_none()),
        ) {
            (Some((_, zero)), _) => {
                format!("`{zero}` is not spelt `0`; to make it the ground, add --ground {zero}")
            }
            (None, Some(letter)) if self.edges.len() == 1 => format!(
                "{usual}. If this line is meant as trees, {} is no colour: blue is `B` or `L`, \
                 and red is `R`",
                Described(letter)
            ),
            _ => usual.into(),
        };
        let message = format!("this position has no ground: no vertex is called {wanted}");
        row.error(ErrorKind::NoGround, row.whole(), message)
            .hint(hint)
    }

    /// The row of the edge at `index`.
    fn row(&self, index: usize) -> Line<'a> {
        let mut rows = self.rows.iter();
        rows.find(|row| row.number == self.lines[index])
            .expect("it was read from a row")
    }
}

fn is_named_ground(name: &str, grounds: &[String]) -> bool {
    match grounds {
        [] => name == "0" || name.eq_ignore_ascii_case("ground"),
        _ => grounds
            .iter()
            .any(|ground| normalised(ground.into()) == name),
    }
}

/// The number that a name spells, unless it has more digits than an `f64` can tell apart.
fn number(name: &str) -> Option<f64> {
    let digits = name.split(['e', 'E']).next()?.trim_end_matches('0').len();
    let number = name.replace(',', ".").parse::<f64>().ok()?;
    // Adding 0 turns -0 into 0.
    (digits <= 15 && number.is_finite()).then_some(number + 0.0)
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

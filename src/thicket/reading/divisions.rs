//! What might have been meant to divide an edge list into several positions.
//!
//! One rule covers it all: if each part would reach the ground by itself, the list could be one
//! position or several, and is refused.

use std::collections::HashSet;

use super::saved_lines::SavedLines;
use super::words::name_words;
use crate::text::character::is_count;
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::quoted;
use crate::thicket::names::Names;
use crate::thicket::position::{Edge, Position};
use crate::thicket::union_find::UnionFind;

/// The words of a heading under which a column may number the rows.
/// pandas reads an empty heading as `Unnamed: 0`.
const NUMBERING_WORDS: [&str; 6] = ["#", "id", "edge", "index", "unnamed:", "0"];

#[derive(Default)]
pub struct Divisions {
    pub gaps: Vec<Gap>,
    pub columns: Vec<IgnoredColumn>,
}

/// An empty row, or a comment in a table, or several of these together.
pub struct Gap {
    pub line: u64,
    pub edges_above: usize,
}

/// A column of a table that is not used, but might say which position a row belongs to.
pub struct IgnoredColumn {
    pub index: usize,
    heading: String,
    /// The value of each run of rows, and the edge that it starts with.
    run_values: Names,
    run_starts: Vec<usize>,
}

impl Divisions {
    /// `lines` has the line of each of the `edges`.
    pub fn refuse_ambiguous(&self, edges: &[Edge], lines: &SavedLines) -> Result<(), Error> {
        let refuse = |edge, message, hint| {
            Err(lines
                .get(edge)
                .error(ErrorKind::Ambiguous, message)
                .hint(hint))
        };
        let is_double_spaced = self.gaps.len() == edges.len();
        if !self.gaps.is_empty() && !is_double_spaced {
            let from_top = grounded_prefixes(edges.iter());
            let from_bottom = grounded_prefixes(edges.iter().rev());
            for &Gap { line, edges_above } in &self.gaps {
                let edges_below = edges.len() - edges_above;
                if edges_below > 0 && from_top[edges_above - 1] && from_bottom[edges_below - 1] {
                    return refuse(
                        edges_above,
                        format!("line {line} may or may not end a position, above this edge"),
                        "for one position, delete that line; for two, put a line such as \
                         `title: Second` there",
                    );
                }
            }
        }
        match self
            .columns
            .iter()
            .find(|column| column.could_divide(edges))
        {
            Some(column) => refuse(
                column.run_starts[1],
                format!(
                    "column {}, headed {}, may or may not start a new position with this row",
                    column.index + 1,
                    quoted(&column.heading)
                ),
                "for one position, delete that column; for two or more, call it `game` and fill \
                 in all its cells",
            ),
            None => Ok(()),
        }
    }
}

impl IgnoredColumn {
    /// Its cell in the first row must be filled.
    pub fn new(index: usize, heading: &str) -> IgnoredColumn {
        IgnoredColumn {
            index,
            heading: heading.into(),
            run_values: Names::default(),
            run_starts: Vec::new(),
        }
    }

    /// Takes its cell in the row of the edge at index `edge`. An empty cell continues a run.
    pub fn add(&mut self, cell: &str, edge: usize) {
        if !cell.is_empty() && self.run_values.last() != Some(cell) {
            self.run_values.push(cell);
            self.run_starts.push(edge);
        }
    }

    fn could_divide(&self, edges: &[Edge]) -> bool {
        let ends = self.run_starts.iter().skip(1).copied().chain([edges.len()]);
        let is_grounded =
            |(&start, end)| grounded_prefixes(edges[start..end].iter())[end - start - 1];
        self.run_starts.len() > 1
            && self.run_starts.iter().zip(ends).all(is_grounded)
            && !self.only_numbers(edges.len())
    }

    /// Whether it only gives each of the `rows` a number of its own.
    fn only_numbers(&self, rows: usize) -> bool {
        let values = self.run_values.iter().map(|(_, value)| value);
        let numbers: HashSet<_> = values.filter(|value| is_count(value)).collect();
        let is_numbering = |word: &String| NUMBERING_WORDS.contains(&word.as_str());
        numbers.len() == rows && name_words(&self.heading).iter().all(is_numbering)
    }
}

/// For each edge, whether it and those before it all reach the ground without the rest.
fn grounded_prefixes<'a>(edges: impl Iterator<Item = &'a Edge>) -> Vec<bool> {
    // The vertices are numbered from 0 in the order met. So they are all joined when the joins are
    // as many as the highest number.
    let part = Position::renumbered(edges.copied());
    let mut sets = UnionFind::new(part.vertices());
    let mut joins = 0;
    let mut highest = 0;
    let is_grounded = |edge: &Edge| {
        joins += u32::from(sets.find(edge.from) != sets.find(edge.to));
        sets.join(edge.from, edge.to);
        highest = highest.max(edge.from).max(edge.to);
        joins == highest
    };
    part.edges.iter().map(is_grounded).collect()
}

//! What the reader would ignore, but which might change the value of an edge list.
//!
//! A gap or a column might divide the list into several positions. It does so plausibly only if
//! each part would reach the ground by itself, and then the list is refused. So is a list with a
//! column that might count edges.

use std::collections::HashMap;

use super::words::name_words;
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::quoted;
use crate::text::saved_lines::SavedLines;
use crate::thicket::names::Names;
use crate::thicket::position::{Edge, Position};
use crate::thicket::union_find::UnionFind;

/// The words of a heading under which a column may number the rows.
/// pandas reads an empty heading as `Unnamed: 0`.
const NUMBERING_WORDS: [&str; 8] = ["#", "id", "no", "row", "edge", "index", "unnamed:", "0"];

/// A heading with one of these words, or its plural, says that its column may be ignored.
const NOTE_WORDS: [&str; 5] = ["note", "comment", "remark", "description", "key"];

/// The gaps and the unused columns of one edge list.
#[derive(Default)]
pub struct IgnoredParts {
    pub gaps: Vec<Gap>,
    /// Whether any of the gaps has a heading or a comment. Then they are not just double spacing.
    pub has_comment: bool,
    pub columns: Vec<IgnoredColumn>,
}

/// An empty row, a heading, or a comment in a table; or several of these together.
pub struct Gap {
    pub line: u64,
    pub edges_above: usize,
}

/// A column of a table that is not used, and whose first cell is filled.
pub struct IgnoredColumn {
    pub index: usize,
    pub heading: String,
    /// One for each edge.
    pub cells: Names,
}

impl IgnoredParts {
    /// `lines` has the line of each of the `edges`.
    pub fn refuse_ambiguous(&self, edges: &[Edge], lines: &SavedLines) -> Result<(), Error> {
        let refuse = |edge, message, hint| {
            Err(lines
                .get(edge)
                .error(ErrorKind::Ambiguous, message)
                .hint(hint))
        };
        if let Some(&Gap { line, edges_above }) = self.dividing_gap(edges) {
            return refuse(
                edges_above,
                format!("line {line} may or may not end a position, above this edge"),
                "for one position, delete that line; for two, put a line such as `title: Second` \
                 there",
            );
        }
        for column in self.columns.iter().filter(|column| !column.is_harmless()) {
            let name = format!(
                "column {}, headed {},",
                column.index + 1,
                quoted(&column.heading)
            );
            if column.could_name_positions(edges) {
                return refuse(
                    0,
                    format!("{name} may or may not say which position each row belongs to"),
                    "for one position, call it `note` to ignore it; for two or more, call it \
                     `game` and fill in all its cells",
                );
            }
            if column.could_count_edges() {
                return refuse(
                    0,
                    format!("{name} may or may not say how many edges each row stands for"),
                    "call it `note` to ignore it; if it does count edges, give each a row instead",
                );
            }
        }
        Ok(())
    }

    /// The first gap with a whole position above it, and another below.
    fn dividing_gap(&self, edges: &[Edge]) -> Option<&Gap> {
        let is_double_spaced = self.gaps.len() == edges.len() && !self.has_comment;
        if self.gaps.is_empty() || is_double_spaced {
            return None;
        }
        let from_top = grounded_prefixes(edges.iter());
        let from_bottom = grounded_prefixes(edges.iter().rev());
        self.gaps.iter().find(|gap| {
            let edges_below = edges.len() - gap.edges_above;
            edges_below > 0 && from_top[gap.edges_above - 1] && from_bottom[edges_below - 1]
        })
    }
}

impl IgnoredColumn {
    /// Whether its heading says that it holds notes, or it only numbers the rows.
    fn is_harmless(&self) -> bool {
        let words = name_words(&self.heading);
        let is_note = |word: &String| NOTE_WORDS.contains(&word.trim_end_matches(['s', ':']));
        let is_numbering = |word: &String| NUMBERING_WORDS.contains(&word.as_str());
        words.iter().any(is_note) || words.iter().all(is_numbering) && self.numbers_rows()
    }

    /// An empty cell has the value above it.
    fn values(&self) -> impl Iterator<Item = &str> {
        let mut above = "";
        self.cells.iter().map(move |(_, cell)| {
            if !cell.is_empty() {
                above = cell;
            }
            above
        })
    }

    /// Each value as a whole number, or NaN. Spreadsheets and pandas may write 2 as `2.0` or `2,0`.
    fn numbers(&self) -> impl Iterator<Item = f64> {
        self.values().map(|value| {
            let number = value.parse().or_else(|_| value.replace(',', ".").parse());
            number
                .ok()
                .filter(|number: &f64| number.fract() == 0.0)
                .unwrap_or(f64::NAN)
        })
    }

    /// Whether each row has a number of its own.
    fn numbers_rows(&self) -> bool {
        let mut numbers = Vec::from_iter(self.numbers());
        numbers.sort_unstable_by(f64::total_cmp);
        numbers.is_sorted_by(|one, next| one < next)
    }

    /// Whether its values sort the rows into several groups, each of which reaches the ground.
    fn could_name_positions(&self, edges: &[Edge]) -> bool {
        // Each such group has an edge on the ground. Starting from those is quick for a column that
        // has a million values.
        let mut groups = HashMap::new();
        for (value, edge) in self.values().zip(edges) {
            if edge.from == 0 || edge.to == 0 {
                groups.insert(value, Vec::new());
            }
        }
        if groups.len() < 2 {
            return false;
        }
        for (value, edge) in self.values().zip(edges) {
            match groups.get_mut(value) {
                Some(group) => group.push(edge),
                None => return false,
            }
        }
        let is_grounded = |group: Vec<_>| grounded_prefixes(group.into_iter()).ends_with(&[true]);
        groups.into_values().all(is_grounded)
    }

    fn could_count_edges(&self) -> bool {
        self.numbers().all(|number| number >= 1.0) && self.numbers().any(|number| number > 1.0)
    }
}

/// For each edge, whether it and those before it all reach the ground without the rest.
fn grounded_prefixes<'a>(edges: impl Iterator<Item = &'a Edge>) -> Vec<bool> {
    // The vertices are numbered from 0 in the order met, and vertices 0 to n are connected once n
    // edges have each joined two sets.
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

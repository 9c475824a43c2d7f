//! Writing a position as text.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;

use super::look_alikes;
use super::position::{Point, Position};
use crate::bush::Bush;

/// Prints an edge list that parses back to the same edges in the same order, with the same title,
/// places and arcs. Vertices keep their names if all are plain words and none look alike, and else
/// go by their numbers.
///
/// To write a file of several positions, put a blank line after each.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = self.title() {
            writeln!(f, "title: {title}")?;
        }
        // An edge list cannot be empty, but a bush can.
        if self.edges.is_empty() {
            return Bush::EMPTY.fmt(f);
        }
        let keeps_names = self.has_plain_names();
        let name = |vertex: u32, place: Option<Point>| -> Cow<str> {
            match (vertex, place) {
                // Edges may meet the ground at different places, and each place needs a name.
                (0, Some((x, _))) => format!("ground@{x}").into(),
                (1.., _) if keeps_names => self.name(vertex),
                _ => vertex.to_string().into(),
            }
        };
        f.write_str("from to colour")?;
        let mut placed = Vec::new();
        for (index, edge) in self.edges.iter().enumerate() {
            let [from_place, to_place] = self.places(index);
            let from = name(edge.from, from_place);
            let to = name(edge.to, to_place);
            write!(f, "\n{from} {to} {}", edge.owner.letter())?;
            if let Some((x, height)) = self.via(index) {
                write!(f, " via {x} {height}")?;
            }
            placed.extend(from_place.map(|place| (from, place)));
            placed.extend(to_place.map(|place| (to, place)));
        }
        let mut written = HashSet::new();
        for (name, (x, height)) in &placed {
            if written.insert(name) {
                write!(f, "\n{name} at {x} {height}")?;
            }
        }
        Ok(())
    }
}

impl Position {
    /// Whether its names would be read back as they are, with no quotes and no options.
    pub(crate) fn has_plain_names(&self) -> bool {
        (1..self.vertices() as u32).all(|vertex| is_plain(&self.name(vertex)))
            && look_alikes::among_vertices(&self.names, |_| false, |_| false).is_none()
    }
}

fn is_plain(name: &str) -> bool {
    let is_ground = name == "0" || name.eq_ignore_ascii_case("ground");
    let is_word = name
        .chars()
        .all(|next| next.is_alphanumeric() || next == '_');
    is_word && !is_ground && !name.is_empty()
}

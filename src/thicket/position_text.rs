//! Writing a position as text.

use std::fmt;

use super::position::Position;
use crate::bush::Bush;

/// Prints an edge list that parses back to the same edges in the same order. Vertices keep
/// their names if all are plain words, and else go by their numbers. The title and the places
/// are left out.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An edge list cannot be empty, but a bush can.
        if self.edges.is_empty() {
            return Bush::EMPTY.fmt(f);
        }
        let is_plain = |name: &str| {
            let is_ground = name == "0" || name.eq_ignore_ascii_case("ground");
            !is_ground
                && name
                    .chars()
                    .all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        let keeps_names = (1..self.vertices() as u32).all(|vertex| is_plain(&self.name(vertex)));
        let name = |vertex: u32| match vertex {
            1.. if keeps_names => self.name(vertex),
            _ => vertex.to_string().into(),
        };
        f.write_str("from to colour")?;
        for edge in &self.edges {
            write!(
                f,
                "\n{} {} {}",
                name(edge.from),
                name(edge.to),
                edge.owner.letter()
            )?;
        }
        Ok(())
    }
}

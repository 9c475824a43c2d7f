//! Comparing positions, making them from trees, and their arithmetic.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Neg, Sub};

use super::position::{Edge, Position, last_vertex};
use crate::game::Game;
use crate::tree::Tree;

/// Positions are equal if they have the same [`Edge`]s in the same order. Names, places and titles
/// do not count, and no attempt is made to renumber one to match the other.
///
/// ```
/// use std::collections::HashSet;
/// use hackenbush::thicket::Position;
///
/// let stalk: Position = "BR".parse()?;
/// assert_eq!(stalk, "title: A half\n0 stem blue\nstem tip red".parse()?);
/// assert_ne!(stalk, "stem tip red\n0 stem blue".parse()?);
/// let seen = HashSet::from([stalk.cut(1).unwrap(), "B".parse()?]);
/// assert_eq!(seen.len(), 1);
/// # Ok::<(), hackenbush::Error>(())
/// ```
impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.edges == other.edges
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.edges.hash(state);
    }
}

/// The trees side by side. Each edge leads to the vertex of its own number, from 1.
impl FromIterator<Tree> for Position {
    fn from_iter<I: IntoIterator<Item = Tree>>(trees: I) -> Position {
        let mut edges = Vec::new();
        for tree in trees {
            let first = edges.len() + 1;
            let vertex = |index: usize| (first + index) as u32;
            let branches = tree.branches().enumerate();
            edges.extend(branches.map(|(index, (parent, owner))| Edge {
                from: parent.map_or(0, vertex),
                to: vertex(index),
                owner,
            }));
        }
        Position {
            edges,
            ..Position::default()
        }
    }
}

impl From<Tree> for Position {
    fn from(tree: Tree) -> Position {
        Position::from_iter([tree])
    }
}

/// The bushes side by side, each with its branches in the order 1 to F.
impl From<&Game> for Position {
    fn from(game: &Game) -> Position {
        game.bushes().iter().map(|&bush| Tree::from(bush)).collect()
    }
}

/// Swaps the colours, which negates the value.
impl Neg for Position {
    type Output = Position;
    fn neg(mut self) -> Position {
        for edge in &mut self.edges {
            edge.owner = edge.owner.opponent();
        }
        self
    }
}

/// Both side by side, joined only at the ground. The sum has the edges of the first and then
/// those of the second. It keeps no names, places or title, since those of the two might clash.
impl Add for Position {
    type Output = Position;
    fn add(self, other: Position) -> Position {
        let last = last_vertex(&self.edges);
        let mut edges = self.edges;
        let moved = |vertex| if vertex == 0 { 0 } else { last + vertex };
        edges.extend(other.edges.iter().map(|edge| edge.renumbered(moved)));
        Position {
            edges,
            ..Position::default()
        }
    }
}

/// The first beside the second with its colours swapped, as [`Add`] and [`Neg`] make it.
impl Sub for Position {
    type Output = Position;
    fn sub(self, other: Position) -> Position {
        self + -other
    }
}

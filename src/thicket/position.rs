//! A position as a graph.

use std::borrow::Cow;

use super::names::Names;
use crate::bush::player::Player;
use crate::tree::shape::Tree;

/// Coloured edges, each of which reaches the ground. Loops and parallel edges are fine.
///
/// Make one from trees, or parse one from any text that [`Positions`](super::Positions) reads.
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub(super) edges: Vec<Edge>,
    /// None for trees.
    pub(super) names: Names,
    pub(super) line: Option<u64>,
}

/// An edge between two vertices. They are numbered from 0, which is the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Edge {
    /// One end.
    pub from: u32,
    /// The other end.
    pub to: u32,
    /// Who may cut it.
    pub owner: Player,
}

impl Position {
    /// The most edges in a position that is read from text.
    pub const MOST_EDGES: usize = 2_000_000;

    /// The edges, in the order given.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// What an edge list called `vertex`, or else its number.
    pub fn name(&self, vertex: u32) -> Cow<'_, str> {
        self.names
            .get(vertex)
            .map_or_else(|| vertex.to_string().into(), Cow::Borrowed)
    }

    /// Whether its vertices have names, as those of an edge list do.
    pub fn has_names(&self) -> bool {
        self.names.get(0).is_some()
    }

    /// The line of its input on which it begins, if it was read.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The indices of the edges of each piece. Pieces meet only at the ground, so their
    /// values add up.
    pub fn pieces(&self) -> Vec<Vec<usize>> {
        let mut groups = Groups::new(self.vertices());
        for edge in self
            .edges
            .iter()
            .filter(|edge| edge.from != 0 && edge.to != 0)
        {
            groups.join(edge.from, edge.to);
        }
        let (mut pieces, mut piece_of) = (Vec::<Vec<usize>>::new(), vec![None; self.vertices()]);
        for (index, edge) in self.edges.iter().enumerate() {
            let group = groups.find(edge.from.max(edge.to)) as usize;
            // Each loop on the ground is a piece of its own.
            let piece = piece_of[group]
                .filter(|_| group != 0)
                .unwrap_or(pieces.len());
            piece_of[group] = Some(piece);
            pieces.resize(pieces.len().max(piece + 1), Vec::new());
            pieces[piece].push(index);
        }
        pieces
    }

    pub(super) fn vertices(&self) -> usize {
        count_vertices(&self.edges)
    }
}

pub fn count_vertices(edges: &[Edge]) -> usize {
    let last = edges.iter().map(|edge| edge.from.max(edge.to)).max();
    last.unwrap_or(0) as usize + 1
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

/// Vertices, gathered into groups by union and find.
pub struct Groups(Vec<u32>);

impl Groups {
    pub fn new(vertices: usize) -> Groups {
        Groups((0..vertices as u32).collect())
    }

    /// The least vertex of its group.
    pub fn find(&mut self, mut vertex: u32) -> u32 {
        while self.0[vertex as usize] != vertex {
            let above = self.0[self.0[vertex as usize] as usize];
            self.0[vertex as usize] = above;
            vertex = above;
        }
        vertex
    }

    pub fn join(&mut self, first: u32, second: u32) {
        let (first, second) = (self.find(first), self.find(second));
        self.0[first.max(second) as usize] = first.min(second);
    }
}

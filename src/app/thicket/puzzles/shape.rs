//! The edges of a puzzle, and its text.

use std::cmp::Ordering;
use std::fmt;

use super::lattice::{self, Point, Segment};
use crate::bush::player::Player;
use crate::random::Random;
use crate::thicket::position::{Edge, Position};
use crate::tree::Tree;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Stalks,
    Trees,
    Cycles,
}

#[derive(Clone)]
pub struct Shape {
    /// In trees, each edge leads to the vertex of its own number, from 1, and each tree's edges
    /// come together.
    pub edges: Vec<Edge>,
    /// Where each edge is drawn. Empty for trees, which need no places.
    segments: Vec<Segment>,
}

impl Shape {
    /// All its edges are blue. Gives `None` if this try at a figure with a cycle failed.
    pub fn random(kind: Kind, size: usize, random: &mut Random) -> Option<Shape> {
        if kind == Kind::Cycles {
            return lattice::figure(size, random).map(Shape::of_segments);
        }
        let mut edges = Vec::new();
        let mut stem = 1;
        for tip in 1..=size {
            // About three trees make a position, and a larger position has a few more.
            let base = if tip == 1 || random.below(2 + size / 4) == 0 {
                stem = tip;
                0
            } else if kind == Kind::Stalks || random.below(3) == 0 {
                tip - 1
            } else {
                stem + random.below(tip - stem)
            };
            edges.push(Edge::new(base as u32, tip as u32, Player::Blue));
        }
        Some(Shape {
            edges,
            segments: Vec::new(),
        })
    }

    fn of_segments(segments: Vec<Segment>) -> Shape {
        let mut points = Vec::new();
        let mut vertex = |point: Point| {
            if point.y > 0 && !points.contains(&point) {
                points.push(point);
            }
            let index = points.iter().position(|&other| other == point);
            index.map_or(0, |index| index as u32 + 1)
        };
        let edge = |&[from, to]: &Segment| Edge::new(vertex(from), vertex(to), Player::Blue);
        Shape {
            edges: segments.iter().map(edge).collect(),
            segments,
        }
    }

    pub fn position(&self) -> Position {
        Position::from_edges(self.edges.clone()).expect("each edge grew from the ground")
    }

    /// Their indices.
    pub fn edges_of(&self, player: Player) -> Vec<usize> {
        let indices = 0..self.edges.len();
        indices
            .filter(|&index| self.edges[index].owner == player)
            .collect()
    }

    /// How the number of blue edges compares with that of red ones.
    pub fn blue_against_red(&self) -> Ordering {
        (2 * self.edges_of(Player::Blue).len()).cmp(&self.edges.len())
    }

    pub fn swap_colours(&mut self) {
        for edge in &mut self.edges {
            edge.owner = edge.owner.opponent();
        }
    }

    fn write_trees(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut texts = Vec::new();
        for edges in self.edges.chunk_by(|_, next| next.from != 0) {
            let mut tree = Tree::default();
            for edge in edges {
                let parent = edge.from.checked_sub(edges[0].to);
                tree.grow(parent.map(|parent| parent as usize), edge.owner);
            }
            texts.push(tree.to_string());
        }
        f.write_str(&texts.join(" + "))
    }

    fn write_figure(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |Point { x, y }| Some((x.into(), y.into()));
        let places = self.segments.iter().map(|ends| ends.map(place));
        writeln!(f, "{}", self.position().with_places(places.collect()))
    }
}

/// A sum of trees on one line, or an edge list with places that ends with a line break.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.segments.is_empty() {
            self.write_trees(f)
        } else {
            self.write_figure(f)
        }
    }
}

//! A position as a graph.

use std::borrow::Cow;
use std::collections::HashMap;

use super::names::{Interner, Names};
use super::union_find::UnionFind;
use crate::bush::player::Player;
use crate::text::character::is_invisible;
use crate::text::error::{Error, ErrorKind};

/// Coloured edges, each of which reaches the ground. Loops and parallel edges are fine.
///
/// Make one from edges, trees or a [`Game`](crate::Game), or parse one from any text that
/// [`Positions`](super::Positions) reads.
///
/// ```
/// use hackenbush::Player::{Blue, Red};
/// use hackenbush::thicket::{Dyadic, Edge, Position, Solver};
///
/// let edges = [Edge::new(0, 1, Blue), Edge::new(1, 2, Red), Edge::new(2, 0, Blue)];
/// let arch = Position::from_edges(edges)?;
/// let stalk = arch.cut(0).unwrap();
/// assert_eq!(Solver::new().value(&stalk)?.to_string(), "1/2");
/// assert_eq!(Solver::new().value(&(arch.clone() + -arch))?, Dyadic::ZERO);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Position {
    pub(super) edges: Vec<Edge>,
    /// Empty unless the vertices have names.
    pub(super) names: Names,
    pub(super) line: Option<u64>,
    pub(super) title: Option<String>,
    /// For each edge, where its two ends were placed. Empty if no vertex was.
    pub(super) places: Vec<[Option<Point>; 2]>,
    /// The point that an edge's arc passes through, by the edge's index.
    pub(super) vias: HashMap<usize, Point>,
}

/// A place across, and a height above the ground.
pub type Point = (f64, f64);

/// No coordinate of a place is larger than this.
pub const FURTHEST: f64 = 1e9;

/// An edge between two vertices. They are numbered from 0, which is the ground.
///
/// ```
/// use hackenbush::Player::{Blue, Red};
/// use hackenbush::thicket::{Edge, Position};
///
/// let stalk: Position = "BR".parse()?;
/// assert_eq!(stalk.edges(), [Edge::new(0, 1, Blue), Edge::new(1, 2, Red)]);
/// # Ok::<(), hackenbush::Error>(())
/// ```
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

impl Edge {
    /// An edge of `owner`'s. Its direction means nothing.
    pub fn new(from: u32, to: u32, owner: Player) -> Edge {
        Edge { from, to, owner }
    }

    /// `end` must be one of its ends.
    pub(crate) fn other_end(self, end: u32) -> u32 {
        self.from ^ self.to ^ end
    }

    pub(super) fn renumbered(self, mut number: impl FnMut(u32) -> u32) -> Edge {
        Edge::new(number(self.from), number(self.to), self.owner)
    }
}

impl Position {
    /// The most edges in a position that is read from text.
    pub const MOST_EDGES: usize = 2_000_000;

    /// The position with these edges, in which vertex 0 is the ground.
    ///
    /// The vertices keep their numbers, unless any is above [`Self::MOST_EDGES`]. Then they are
    /// numbered afresh, and [`Self::name`] gives the old numbers.
    ///
    /// # Errors
    /// [`ErrorKind::FloatingBranch`] if an edge does not reach the ground.
    pub fn from_edges(edges: impl IntoIterator<Item = Edge>) -> Result<Position, Error> {
        let mut position = Position {
            edges: edges.into_iter().collect(),
            ..Position::default()
        };
        if position
            .edges
            .iter()
            .any(|edge| edge.from.max(edge.to) as usize > Self::MOST_EDGES)
        {
            let mut interner = Interner::default();
            interner.intern("0");
            for edge in &mut position.edges {
                *edge = edge.renumbered(|vertex| interner.intern(&vertex.to_string()));
            }
            position.names = interner.into_names();
        }
        let Some(&index) = position.floating_without(None).first() else {
            return Ok(position);
        };
        let message =
            format!("the edge at index {index} does not reach the ground, which is vertex 0");
        Err(Error::new(ErrorKind::FloatingBranch, message))
    }

    /// The position of `edges`, with the vertices above the ground numbered in the order met. Some
    /// of its edges may float.
    pub(super) fn renumbered(edges: impl Iterator<Item = Edge>) -> Position {
        let mut numbers = HashMap::from([(0, 0)]);
        let mut number = |vertex| {
            let fresh = numbers.len() as u32;
            *numbers.entry(vertex).or_insert(fresh)
        };
        Position {
            edges: edges.map(|edge| edge.renumbered(&mut number)).collect(),
            ..Position::default()
        }
    }

    /// The same position, drawn with the two ends of each edge at these places.
    pub(crate) fn with_places(self, places: Vec<[Option<Point>; 2]>) -> Position {
        Position { places, ..self }
    }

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

    /// The text of the line `title: …` above it, if it had one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The same position under `title`. A title is one line, so line breaks in it become spaces.
    ///
    /// ```
    /// use hackenbush::thicket::Position;
    ///
    /// let half: Position = "BR".parse()?;
    /// let level = (half.clone() - half).with_title("Copy your opponent");
    /// let read_back: Position = level.to_string().parse()?;
    /// assert_eq!(read_back.title(), Some("Copy your opponent"));
    /// # Ok::<(), hackenbush::Error>(())
    /// ```
    #[must_use]
    pub fn with_title(self, title: &str) -> Position {
        Position {
            title: clean_title(title),
            ..self
        }
    }

    /// Where lines such as `hip at 1 2` put the ends `from` and `to` of the edge at index `edge`,
    /// each as a place across and a height. Edges may meet the ground at different places.
    pub fn places(&self, edge: usize) -> [Option<(f64, f64)>; 2] {
        self.places.get(edge).copied().unwrap_or_default()
    }

    /// The point after `via` in the line of the edge at index `edge`. The edge is drawn as the arc
    /// of a circle through it.
    ///
    /// ```
    /// use hackenbush::thicket::Position;
    ///
    /// let bent: Position = "0 top blue via 1 1\n0 at 0 0\ntop at 0 2".parse()?;
    /// assert_eq!(bent.places(0), [Some((0.0, 0.0)), Some((0.0, 2.0))]);
    /// assert_eq!(bent.via(0), Some((1.0, 1.0)));
    /// # Ok::<(), hackenbush::Error>(())
    /// ```
    pub fn via(&self, edge: usize) -> Option<(f64, f64)> {
        self.vias.get(&edge).copied()
    }

    /// The indices of the edges of each piece. Pieces meet only at the ground, so their
    /// values add up.
    pub fn pieces(&self) -> Vec<Vec<usize>> {
        let mut groups = UnionFind::new(self.vertices());
        for edge in self
            .edges
            .iter()
            .filter(|edge| edge.from != 0 && edge.to != 0)
        {
            groups.join(edge.from, edge.to);
        }
        let mut pieces = Vec::<Vec<usize>>::new();
        let mut piece_of = vec![None; self.vertices()];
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

    /// The indices of the edges that go when the one at index `edge` is cut: itself, and all
    /// that it alone held up. There are none if there is no such edge.
    pub fn fallen(&self, edge: usize) -> Vec<usize> {
        self.floating_without(Some(edge))
    }

    /// What stays when the edge at index `edge` is cut, or `None` if there is no such edge.
    /// The other edges keep their order, and the vertices their numbers and names.
    ///
    /// Like [`Bush::cut`](crate::Bush::cut), and unlike [`Game::cut`](crate::Game::cut), it leaves
    /// `self` as it is. Unlike a bush's branches, the later edges get new indices.
    pub fn cut(&self, edge: usize) -> Option<Position> {
        self.edges.get(edge)?;
        let fallen = self.fallen(edge);
        let mut rest = self.clone();
        let stays = |index: &usize| fallen.binary_search(index).is_err();
        rest.edges = (0..self.edges.len())
            .filter(stays)
            .map(|index| self.edges[index])
            .collect();
        rest.places = (0..self.places.len())
            .filter(stays)
            .map(|index| self.places[index])
            .collect();
        let staying = (0..self.edges.len()).filter(stays).enumerate();
        rest.vias = staying
            .filter_map(|(index, before)| Some((index, self.via(before)?)))
            .collect();
        Some(rest)
    }

    /// The indices of `cut` and of the edges that do not reach the ground without it.
    pub(super) fn floating_without(&self, cut: Option<usize>) -> Vec<usize> {
        let mut sets = UnionFind::new(self.vertices());
        for (index, edge) in self.edges.iter().enumerate() {
            if Some(index) != cut {
                sets.join(edge.from, edge.to);
            }
        }
        let floats = |&index: &usize| Some(index) == cut || sets.find(self.edges[index].from) != 0;
        (0..self.edges.len()).filter(floats).collect()
    }

    /// A loop counts as a cycle.
    pub(super) fn has_cycle(&self) -> bool {
        // Trees have a vertex for each edge, besides the ground. Cuts leave some numbers unused.
        let mut is_used = vec![false; self.vertices()];
        for edge in &self.edges {
            is_used[edge.from as usize] = true;
            is_used[edge.to as usize] = true;
        }
        is_used.iter().skip(1).filter(|&&is_used| is_used).count() < self.edges.len()
    }

    pub(super) fn vertices(&self) -> usize {
        count_vertices(&self.edges)
    }
}

/// A title as it would be read from a line of text, or `None` if that leaves nothing.
pub fn clean_title(title: &str) -> Option<String> {
    let is_dropped = |next| is_invisible(next) && !is_part_of_spelling(next);
    let is_space = |next: char| next.is_whitespace() && next != '\t';
    let title = title.replace(is_dropped, "").replace(is_space, " ");
    let is_blank = title
        .chars()
        .all(|next| next.is_whitespace() || is_invisible(next));
    (!is_blank).then(|| title.trim().into())
}

/// Whether an invisible `character` is needed to spell some words or emoji: a joiner, a direction
/// mark, or a tag of a flag. A title keeps these.
fn is_part_of_spelling(character: char) -> bool {
    matches!(
        character,
        '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200c}'..='\u{200f}' | '\u{e0020}'..='\u{e007f}'
    )
}

pub fn count_vertices(edges: &[Edge]) -> usize {
    last_vertex(edges) as usize + 1
}

pub(super) fn last_vertex(edges: &[Edge]) -> u32 {
    edges
        .iter()
        .map(|edge| edge.from.max(edge.to))
        .max()
        .unwrap_or(0)
}

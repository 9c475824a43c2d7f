//! Finding puzzles by trial.
//!
//! `shape.rs` makes a random shape, with `lattice.rs` if it is to have a cycle. Its edges get
//! random colours. A puzzle is a close game, so one edge of the winner's after another is then
//! given to the loser, and each position on the way is tried.

mod lattice;
pub mod shape;

use std::cmp::Ordering;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroUsize;

use self::shape::{Kind, Shape};
use crate::app::explanation::model::PLAYERS;
use crate::bush::player::Player;
use crate::game::outcome::Outcome;
use crate::random::Random;
use crate::thicket::position::{Edge, count_vertices};
use crate::thicket::solver::Solver;

/// The search gives up when this many shapes in a row have added nothing to the puzzles that it
/// has.
const MOST_FRUITLESS_SHAPES: usize = 10_000;

/// The *majority* is the colour with more edges, and the *minority* the other. The majority is to
/// win as many puzzles as the minority or, if puzzles are scarce, up to twice as many.
const WANTED_RATIO: usize = 1;
const GREATEST_RATIO: usize = 2;

#[derive(Clone, Copy)]
pub struct Request {
    pub count: usize,
    pub edges: usize,
    pub kind: Kind,
    pub is_zero: bool,
}

/// The puzzles that have been found, by who wins them.
#[derive(Default)]
struct Found {
    /// The colour with more edges wins these.
    by_majority: Vec<Shape>,
    /// These are won by the colour with fewer edges, have as many of each, or are worth 0.
    others: Vec<Shape>,
    /// How many of the `others` the colour with fewer edges wins.
    by_minority: usize,
    fingerprints: HashSet<u64>,
}

/// Gives fewer than were asked for if it cannot find enough.
pub fn find(request: Request, random: &mut Random) -> Vec<Shape> {
    // A set of one could never be won by the majority, so a single puzzle is picked from two.
    let wanted = request.count.max(2);
    let mut found = Found::default();
    let mut fruitless = 0;
    while found.usable(WANTED_RATIO) < wanted && fruitless < MOST_FRUITLESS_SHAPES {
        let before = found.usable(GREATEST_RATIO);
        let shape = Shape::random(request.kind, request.edges, random);
        if let Some(puzzle) = shape.and_then(|shape| colour_as_puzzle(shape, request, random)) {
            found.add(puzzle, request);
        }
        fruitless = if found.usable(GREATEST_RATIO) > before {
            0
        } else {
            fruitless + 1
        };
    }

    let count = found.usable(GREATEST_RATIO).min(wanted);
    let mut puzzles = found.others;
    puzzles.extend(found.by_majority);
    puzzles.truncate(count);
    random.shuffle(&mut puzzles);
    puzzles.truncate(request.count);

    // So far Blue wins them all.
    let mut winners = Vec::from_iter(PLAYERS.into_iter().cycle().take(count.next_multiple_of(2)));
    random.shuffle(&mut winners);
    for (puzzle, winner) in puzzles.iter_mut().zip(winners) {
        if winner == Player::Red {
            puzzle.swap_colours();
        }
    }
    puzzles
}

impl Found {
    /// How many can be used, if the majority may win `ratio` times as many as the minority.
    fn usable(&self, ratio: usize) -> usize {
        self.others.len() + self.by_majority.len().min(ratio * self.by_minority)
    }

    /// Blue must win it, unless it is worth 0.
    fn add(&mut self, puzzle: Shape, request: Request) {
        let [own, swapped] = PLAYERS.map(|player| fingerprint(&puzzle.edges, player));
        if !self.fingerprints.insert(own.min(swapped)) {
            return;
        }
        let blue_edges = puzzle.edges_of(Player::Blue).len();
        match (2 * blue_edges).cmp(&request.edges) {
            _ if request.is_zero => self.others.push(puzzle),
            Ordering::Greater => self.by_majority.push(puzzle),
            Ordering::Equal => self.others.push(puzzle),
            Ordering::Less => {
                self.by_minority += 1;
                self.others.push(puzzle);
            }
        }
    }
}

/// Gives `None` if no colouring that it tries makes a puzzle. Red does not win the result.
fn colour_as_puzzle(mut shape: Shape, request: Request, random: &mut Random) -> Option<Shape> {
    let mut solver = Solver::new().with_threads(NonZeroUsize::MIN);
    for edge in &mut shape.edges {
        edge.owner = random.pick(&PLAYERS);
    }
    for _ in 0..request.edges {
        let outcome = solver.winner(&shape.position()).ok()?;
        if outcome == Outcome::Red {
            shape.swap_colours();
        }
        let is_puzzle = match outcome {
            Outcome::Second => request.is_zero && has_no_opposite_pieces(&shape, &mut solver),
            _ => !request.is_zero && has_one_winning_cut(&shape, &mut solver),
        };
        if is_puzzle {
            return Some(shape);
        }
        let given = random.pick(&shape.edges_of(Player::Blue));
        shape.edges[given].owner = Player::Red;
    }
    None
}

fn has_no_opposite_pieces(shape: &Shape, solver: &mut Solver) -> bool {
    solver.analyse(&shape.position()).is_ok_and(|analysis| {
        let pieces = analysis.pieces;
        (0..pieces.len()).all(|index| !pieces[..index].contains(&-&pieces[index]))
    })
}

/// Whether Blue, who must be the winner, has a real choice, and only one cut that wins.
fn has_one_winning_cut(shape: &Shape, solver: &mut Solver) -> bool {
    let position = shape.position();
    let cuts = shape.edges_of(Player::Blue);
    let least_choice = if shape.edges.len() < 6 { 2 } else { 3 };
    let wins = |&&edge: &&usize| {
        let left = position.cut(edge).expect("the edge stands");
        solver.winner(&left) != Ok(Outcome::Red)
    };
    // The later edges are the higher ones, which win most often, so a second is soon found.
    (least_choice..shape.edges.len()).contains(&cuts.len())
        && cuts.iter().rev().filter(wins).take(2).count() == 1
}

/// A number that does not depend on the order of the edges or the names of the vertices. It tells
/// `player`'s edges from the others. This is colour refinement: each vertex is labelled again and
/// again with a hash of its edges and of the labels at their other ends.
fn fingerprint(edges: &[Edge], player: Player) -> u64 {
    fn hash(item: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        item.hash(&mut hasher);
        hasher.finish()
    }
    let mut labels = vec![0_u64; count_vertices(edges)];
    labels[0] = 1;
    for _ in 0..2 * edges.len() {
        let mut next = Vec::from_iter(labels.iter().map(hash));
        for edge in edges {
            for (end, other) in [(edge.from, edge.to), (edge.to, edge.from)] {
                let term = hash((edge.owner == player, labels[other as usize]));
                next[end as usize] = next[end as usize].wrapping_add(term);
            }
        }
        labels = next;
    }
    labels[0]
}

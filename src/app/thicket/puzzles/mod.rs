//! Finding puzzles by trial.
//!
//! `shape.rs` makes a random shape, with `lattice.rs` if it is to have a cycle. Its edges get
//! random colours. A puzzle is a close game, so one edge of the winner's after another is then
//! given to the loser, and each position on the way is tried. `collection.rs` chooses the set.

mod collection;
mod lattice;
pub mod shape;

use std::num::NonZeroUsize;

use self::collection::Collection;
use self::shape::{Kind, Shape};
use crate::app::explanation::model::PLAYERS;
use crate::bush::player::Player;
use crate::game::outcome::Outcome;
use crate::random::Random;
use crate::thicket::solver::Solver;

/// The search gives up when this many shapes in a row have added nothing that can be used.
const MOST_FRUITLESS_SHAPES: usize = 10_000;

#[derive(Clone, Copy)]
pub struct Request {
    pub count: usize,
    pub edges: usize,
    pub kind: Kind,
    pub question: Question,
}

/// What a pupil is to find.
#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    WinningCut,
    /// That the position is worth 0.
    Zero,
    Value,
}

/// Gives fewer than were asked for if it cannot find enough.
pub fn find(request: Request, random: &mut Random) -> Vec<Shape> {
    let mut found = Collection::default();
    let mut fruitless = 0;
    while found.balanced_count() < request.count && fruitless < MOST_FRUITLESS_SHAPES {
        let before = found.usable_count();
        if let Some(shape) = Shape::random(request.kind, request.edges, random) {
            try_colourings(shape, request, &mut found, random);
        }
        fruitless = if found.usable_count() > before {
            0
        } else {
            fruitless + 1
        };
    }
    let mut puzzles = found.into_set(request.count, random);
    random.shuffle(&mut puzzles);

    // So far Blue wins them all.
    let turns = puzzles.len().next_multiple_of(2);
    let mut winners = Vec::from_iter(PLAYERS.into_iter().cycle().take(turns));
    random.shuffle(&mut winners);
    for (puzzle, winner) in puzzles.iter_mut().zip(winners) {
        if winner == Player::Red {
            puzzle.swap_colours();
        }
    }
    puzzles
}

/// Adds the first colouring that makes a puzzle, if any does.
fn try_colourings(mut shape: Shape, request: Request, found: &mut Collection, random: &mut Random) {
    let mut solver = Solver::new().with_threads(NonZeroUsize::MIN);
    for edge in &mut shape.edges {
        edge.owner = random.pick(&PLAYERS);
    }
    for _ in 0..request.edges {
        let Ok(outcome) = solver.winner(&shape.position()) else {
            return;
        };
        if outcome == Outcome::Red {
            shape.swap_colours();
        }
        let has_winner = outcome != Outcome::Second;
        let is_puzzle = match request.question {
            Question::Zero => !has_winner && has_no_opposite_pieces(&shape, &mut solver),
            Question::WinningCut => has_winner && has_one_winning_cut(&shape, &mut solver),
            Question::Value => has_winner && !shape.edges_of(Player::Red).is_empty(),
        };
        if is_puzzle && request.question != Question::Value {
            found.add(shape, has_winner);
            return;
        }
        if is_puzzle
            && let Ok(value) = solver.value(&shape.position())
            && found.add_with_value(&shape, value, request.count)
        {
            return;
        }
        let given = random.pick(&shape.edges_of(Player::Blue));
        shape.edges[given].owner = Player::Red;
    }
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

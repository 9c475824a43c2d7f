//! The value of a position, of each piece, and after each cut.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::bounds::Bounds;
use super::dyadic::Dyadic;
use super::position::{Edge, Position};
use super::position_solver::PositionSolver;
use super::search::guessing::Goal;
use super::unsolved::Unsolved;
use crate::bush::player::Player;

/// A position's value, with its pieces and its cuts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The value of the whole.
    pub value: Dyadic,
    /// The value of each of [`Position::pieces`].
    pub pieces: Vec<Dyadic>,
    /// The cut of each of [`Position::edges`].
    pub cuts: Vec<Cut>,
}

/// A legal move and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cut {
    /// Whose edge it is.
    pub player: Player,
    /// Its index in [`Position::edges`], from 0.
    pub edge: usize,
    /// The value of the whole position afterwards.
    pub value: Dyadic,
    /// Whether no other cut leaves this player a better value.
    pub best: bool,
}

impl Analysis {
    /// The first of the cuts that leave `player` the best value, or `None` if there is nothing
    /// to cut. It wins if any cut does.
    pub fn best_cut(&self, player: Player) -> Option<&Cut> {
        self.cuts
            .iter()
            .find(|cut| cut.best && cut.player == player)
    }
}

impl Cut {
    /// Whether the player wins with it. Leaving exactly 0 wins.
    pub fn wins(&self) -> bool {
        self.value.outcome().winner(self.player.opponent()) == self.player
    }
}

/// The pieces that have been analysed. A cut changes only one piece of a position, so in a game the
/// others are found here.
#[derive(Default)]
pub struct PieceCache {
    /// The key is a piece's edges, with its vertices numbered in the order met.
    known: HashMap<Vec<Edge>, PieceValues>,
    edges: usize,
}

struct PieceValues {
    value: Dyadic,
    /// What is left of the piece by the cut of each of its edges.
    after_cuts: Vec<Dyadic>,
}

/// A cache that has more edges than this is emptied before its next use.
const MOST_CACHED_EDGES: usize = 50_000;

pub fn analyse(
    solver: &mut PositionSolver,
    position: &Position,
    cache: &mut PieceCache,
) -> Result<Analysis, Unsolved> {
    if cache.edges > MOST_CACHED_EDGES {
        *cache = PieceCache::default();
    }
    let pieces = position.pieces();
    let key = |piece: &Vec<usize>| {
        Position::renumbered(piece.iter().map(|&edge| position.edges[edge])).edges
    };
    let keys = Vec::from_iter(pieces.iter().map(key));

    // For each edge, the index of its piece, unless that is in the cache.
    let mut new_piece_of = vec![None; position.edges.len()];
    let mut cached_value = Dyadic::ZERO;
    for (index, (piece, key)) in pieces.iter().zip(&keys).enumerate() {
        match cache.known.get(key) {
            Some(known) => cached_value += known.value.clone(),
            None => piece
                .iter()
                .for_each(|&edge| new_piece_of[edge] = Some(index)),
        }
    }
    let value = match solver.value(&|edge| new_piece_of[edge].is_some(), &Goal::EveryCut) {
        Ok(new_value) => new_value + cached_value,
        Err(unsolved) => return Err(unsolved.plus(&cached_value)),
    };

    let mut analysis = Analysis {
        value,
        pieces: Vec::new(),
        cuts: Vec::new(),
    };
    for (index, (piece, key)) in pieces.iter().zip(keys).enumerate() {
        let known = match cache.known.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let values = piece_values(solver, piece, &|edge| new_piece_of[edge] == Some(index));
                // Even if the work stops here, the value of the whole is proved.
                let proved = || solver.unsolved(Bounds::exactly(analysis.value.clone()));
                cache.edges += piece.len();
                place.insert(values.ok_or_else(proved)?)
            }
        };
        let others = analysis.value.clone() - known.value.clone();
        for (&edge, left) in piece.iter().zip(&known.after_cuts) {
            analysis.cuts.push(Cut {
                player: position.edges[edge].owner,
                edge,
                value: others.clone() + left.clone(),
                best: false,
            });
        }
        analysis.pieces.push(known.value.clone());
    }
    analysis.cuts.sort_by_key(|cut| cut.edge);
    mark_best(&mut analysis.cuts);
    Ok(analysis)
}

/// Gives `None` if time or memory runs out.
fn piece_values(
    solver: &mut PositionSolver,
    piece: &[usize],
    is_in_piece: &impl Fn(usize) -> bool,
) -> Option<PieceValues> {
    let value = solver.prepare_cuts(is_in_piece).ok()?;
    let after_cut = |&edge: &usize| {
        let left = solver.value_after_cut(is_in_piece, edge).ok();
        left.filter(|_| !solver.is_late())
    };
    let after_cuts = piece.iter().map(after_cut).collect::<Option<_>>()?;
    Some(PieceValues { value, after_cuts })
}

fn mark_best(cuts: &mut [Cut]) {
    let left_by = |player| {
        cuts.iter()
            .filter(move |cut| cut.player == player)
            .map(|cut| &cut.value)
    };
    // A Blue cut and a Red cut never leave the same value, so comparing values finds the best
    // cuts without checking the player.
    let best = [
        left_by(Player::Blue).max().cloned(),
        left_by(Player::Red).min().cloned(),
    ];
    for cut in cuts {
        cut.best = best.iter().flatten().any(|best| *best == cut.value);
    }
}

//! The value of a position, of each piece, and after each cut.

use super::bounds::Bounds;
use super::dyadic::Dyadic;
use super::position::Position;
use super::position_solver::PositionSolver;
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

pub fn analyse(solver: &mut PositionSolver, position: &Position) -> Result<Analysis, Unsolved> {
    let value = solver.value(&|_| true)?;
    // If the work stops later, the value of the whole is still proved.
    let proved = Bounds::exactly(value.clone());
    let mut pieces = Vec::new();
    let mut cuts = Vec::new();
    let mut is_in_piece = vec![false; position.edges.len()];
    for piece in position.pieces() {
        for &edge in piece.iter() {
            is_in_piece[edge] = true;
        }
        let mut without = |cut: Option<usize>| match solver
            .value(&|edge| is_in_piece[edge] && Some(edge) != cut)
        {
            Ok(value) if !solver.is_late() => Ok(value),
            _ => Err(solver.unsolved(proved.clone())),
        };
        let worth = without(None)?;
        for &edge in &piece {
            let value = value.clone() - worth.clone() + without(Some(edge))?;
            cuts.push(Cut {
                player: position.edges[edge].owner,
                edge,
                value,
                best: false,
            });
        }
        pieces.push(worth);
        for &edge in piece.iter() {
            is_in_piece[edge] = false;
        }
    }
    cuts.sort_by_key(|cut| cut.edge);
    mark_best(&mut cuts);
    Ok(Analysis {
        value,
        pieces,
        cuts,
    })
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

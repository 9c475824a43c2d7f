//! The one kind of question that the search asks.

use super::bit_graph::Subgraph;
use super::fixed::Fixed;
use super::interval::Interval;
use crate::bush::player::Player;

/// Is `subgraph` worth at least `target` to `player`? The answer is bounds on its value for
/// that player, tight enough to settle the question.
#[derive(Clone, Copy)]
pub struct Question<const N: usize> {
    pub subgraph: Subgraph<N>,
    pub player: Player,
    pub target: Fixed<N>,
}

impl<const N: usize> Question<N> {
    /// A question whose answer narrows `bounds`, which are Blue's and include `guess`. Blue asks
    /// whether the value is at least the guess, and Red whether it is at most that.
    pub fn about(subgraph: Subgraph<N>, bounds: Interval<N>, guess: Fixed<N>) -> Self {
        let blue_asks = bounds.low < guess && (guess >= Fixed::ZERO || guess == bounds.high);
        let player = if blue_asks { Player::Blue } else { Player::Red };
        Question {
            subgraph,
            player,
            target: guess.for_player(player),
        }
    }
}

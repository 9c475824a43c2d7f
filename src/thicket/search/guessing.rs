//! Choosing the questions that lead to a value or another goal: step 1 of the list in `mod.rs`.

use std::sync::atomic::Ordering::Relaxed;

use super::bit_graph::Subgraph;
use super::fixed::Fixed;
use super::interval::Interval;
use super::proof::{Question, Search};
use crate::bush::player::Player;
use crate::thicket::dyadic::Dyadic;

/// What a search should prove of its block.
pub enum Goal {
    Value,
    /// Whether it is below, at or above this number, which must fit in a [`Fixed`].
    Compare(Dyadic),
    /// An ever better bound for this player, one step at a time.
    Improve(Player),
}

impl<const N: usize> Question<N> {
    /// A question whose answer narrows `bounds`, which are Blue's and include `guess`. Blue asks
    /// whether the value is at least the guess, and Red whether it is at most that.
    fn about(subgraph: Subgraph<N>, bounds: Interval<N>, guess: Fixed<N>) -> Self {
        let blue_asks = bounds.low < guess && (guess >= Fixed::ZERO || guess == bounds.high);
        let player = if blue_asks { Player::Blue } else { Player::Red };
        Question {
            subgraph,
            player,
            target: guess.for_player(player),
        }
    }
}

impl<const N: usize> Search<'_, '_, N> {
    /// Narrows the block's bounds until `goal` is met. Here and below, `None` means that the round
    /// ended first.
    pub fn pursue(&mut self, goal: &Goal) -> Option<()> {
        let whole = self.shared.graph.whole();
        let mut bounds = self.shared.narrow(self.first_bounds(whole));
        while bounds.low != bounds.high {
            let question = match goal {
                Goal::Value => Question::about(whole, bounds, bounds.guess()),
                Goal::Compare(number) => {
                    // A number that is too fine to be the value lies between these two.
                    let (below, above) = (
                        Fixed::from_dyadic(number),
                        -Fixed::from_dyadic(&-number.clone()),
                    );
                    match [below, above]
                        .into_iter()
                        .find(|&guess| bounds.low <= guess && guess <= bounds.high)
                    {
                        Some(guess) => Question::about(whole, bounds, guess),
                        None => break,
                    }
                }
                &Goal::Improve(player) => {
                    let Interval { low, high } = bounds.for_player(player);
                    let next_integer = Fixed::integer(low.floor() + 1);
                    let guess = if next_integer <= high {
                        next_integer
                    } else {
                        Interval::new(low, high).simplest()
                    };
                    Question::about(whole, bounds, guess.for_player(player))
                }
            };
            bounds = self
                .shared
                .narrow(self.answer(question)?.for_player(question.player));
        }
        self.shared.nodes.fetch_add(self.nodes, Relaxed);
        Some(())
    }

    /// Step 1. Guess, until the bounds meet at the value for Blue.
    pub fn value(&mut self, subgraph: Subgraph<N>) -> Option<Fixed<N>> {
        let mut bounds = self.first_bounds(subgraph);
        while bounds.low != bounds.high {
            let question = Question::about(subgraph, bounds, bounds.guess());
            bounds = bounds.intersection(self.answer(question)?.for_player(question.player));
        }
        Some(bounds.low)
    }
}

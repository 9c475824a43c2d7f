//! Choosing the questions to ask about a whole block: step 1 of the list in `mod.rs`.

use std::iter;
use std::sync::atomic::Ordering::Relaxed;

use super::edge_set::EdgeSet;
use super::fixed::Fixed;
use super::interval::Interval;
use super::proof::Search;
use super::question::Question;
use crate::bush::player::Player;
use crate::thicket::dyadic::Dyadic;

/// What a search should prove of its block.
pub enum Goal {
    Value,
    /// Its value, and then what each cut leaves. The cuts lead to much the same subgraphs, so one
    /// table of bounds spares most of the work that separate searches would repeat.
    EveryCut,
    /// Whether it is below, at or above this number, which must fit in a [`Fixed`].
    Compare(Dyadic),
    /// An ever better bound for this player, one step at a time.
    Improve(Player),
}

impl Goal {
    /// The number to ask about next, or `None` if `bounds` are enough to meet the goal.
    fn next_guess<const N: usize>(&self, bounds: Interval<N>) -> Option<Fixed<N>> {
        match self {
            _ if bounds.low == bounds.high => None,
            Goal::Value | Goal::EveryCut => Some(bounds.guess()),
            Goal::Compare(number) => {
                // If the number has too many digits to be the value, it is enough to ask about the
                // nearest possible value on each side of it.
                let below = Fixed::from_dyadic(number);
                let above = -Fixed::from_dyadic(&-number.clone());
                let range = bounds.low..=bounds.high;
                [below, above]
                    .into_iter()
                    .find(|guess| range.contains(guess))
            }
            &Goal::Improve(player) => {
                let own = bounds.for_player(player);
                let next_integer = Fixed::integer(own.low.floor() + 1);
                let guess = if next_integer <= own.high {
                    next_integer
                } else {
                    own.simplest()
                };
                Some(guess.for_player(player))
            }
        }
    }
}

/// Narrows the block's bounds until `goal` is met. Gives `None` if the round ends first.
pub fn pursue<const N: usize>(search: &mut Search<N>, goal: &Goal) -> Option<()> {
    let shared = search.shared;
    let whole = shared.graph.whole();
    let mut bounds = shared.narrow(search.first_bounds(whole));
    while let Some(guess) = goal.next_guess(bounds) {
        let question = Question::about(whole, bounds, guess);
        bounds = shared.narrow(search.answer(question)?.for_player(question.player));
    }
    if let Goal::EveryCut = goal {
        value_cuts(search)?;
    }
    shared.nodes.fetch_add(search.nodes, Relaxed);
    Some(())
}

/// Each thread takes the next cut that no other has taken. When there are none left, it helps with
/// those that are unfinished.
fn value_cuts<const N: usize>(search: &mut Search<N>) -> Option<()> {
    let shared = search.shared;
    let whole = shared.graph.whole();
    let count = shared.after_cuts.len();
    let untaken = iter::repeat_with(|| shared.next_cut.fetch_add(1, Relaxed));
    for edge in untaken.take_while(|&edge| edge < count).chain(0..count) {
        if shared.after_cuts[edge].get().is_none() {
            let standing = shared.graph.joined_to(0, whole.edges - EdgeSet::only(edge));
            let value = search.value(shared.symmetry.canonical(whole.with(standing)))?;
            shared.after_cuts[edge].get_or_init(|| value);
        }
    }
    Some(())
}

//! Choosing the questions to ask about the subgraphs of a request: step 1 of the list in `mod.rs`.

use std::iter;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::bit_graph::Subgraph;
use super::fixed::Fixed;
use super::interval::Interval;
use super::proof::Search;
use super::question::Question;
use crate::bush::player::Player;
use crate::thicket::bounds::Bounds;
use crate::thicket::dyadic::Dyadic;

/// What a search should prove of a subgraph.
pub enum Goal {
    Value,
    /// Whether it is below, at or above this number, whose integer part must fit in a [`Fixed`].
    Compare(Dyadic),
    /// An ever better bound for this player, one step at a time.
    Improve(Player),
}

impl Goal {
    /// The number to ask about next, or `None` if `bounds` are enough to meet the goal.
    fn next_guess<const N: usize>(&self, bounds: Interval<N>) -> Option<Fixed<N>> {
        match self {
            _ if bounds.low == bounds.high => None,
            Goal::Value => Some(bounds.guess()),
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

/// The subgraphs of one request, and what has been proved of each.
pub struct Agenda<'a, const N: usize> {
    goal: &'a Goal,
    subgraphs: Vec<(Subgraph<N>, Mutex<Interval<N>>)>,
    /// The first subgraph that no thread has taken on in this round.
    pub next: AtomicUsize,
}

impl<'a, const N: usize> Agenda<'a, N> {
    pub fn new(goal: &'a Goal, subgraphs: impl Iterator<Item = Subgraph<N>>) -> Self {
        Agenda {
            goal,
            subgraphs: subgraphs
                .map(|one| (one, Mutex::new(Interval::ANY)))
                .collect(),
            next: AtomicUsize::new(0),
        }
    }

    /// Adds `bounds` to what is proved of the subgraph at `index`, and returns all of that.
    fn narrow(&self, index: usize, bounds: Interval<N>) -> Interval<N> {
        let proved = self.subgraphs[index].1.lock();
        let mut proved = proved.expect("no thread panics with the lock");
        *proved = proved.intersection(bounds);
        *proved
    }

    pub fn bounds(&self, index: usize) -> Bounds {
        self.narrow(index, Interval::ANY).to_bounds()
    }

    /// Meets the goal for every subgraph, or gives `None` if the round ends first. Each thread
    /// takes the next that no other has taken. When none is left, it helps with the unfinished.
    pub fn pursue(&self, search: &mut Search<N>) -> Option<()> {
        let count = self.subgraphs.len();
        let untaken = iter::repeat_with(|| self.next.fetch_add(1, Relaxed));
        for index in untaken.take_while(|&index| index < count).chain(0..count) {
            let subgraph = search.shared.symmetry.canonical(self.subgraphs[index].0);
            let mut bounds = self.narrow(index, search.first_bounds(subgraph));
            while let Some(guess) = self.goal.next_guess(bounds) {
                let question = Question::about(subgraph, bounds, guess);
                let answer = answer_at_any_depth(search, question)?;
                bounds = self.narrow(index, answer.for_player(question.player));
            }
        }
        search.shared.nodes.fetch_add(search.nodes, Relaxed);
        Some(())
    }
}

/// If the search runs out of stack, it stops and lists the questions that were open. Those are then
/// answered from here, the deepest first. Each finds the answer to the one before it in the table.
fn answer_at_any_depth<const N: usize>(
    search: &mut Search<N>,
    question: Question<N>,
) -> Option<Interval<N>> {
    search.stack = search.shared.stack.guard();
    let mut pending = vec![question];
    loop {
        match search.answer(pending.pop()?) {
            Some(answer) if pending.is_empty() => return Some(answer),
            Some(_) => {}
            None if search.open_questions.len() > 1 => {
                pending.extend(search.open_questions.drain(..).rev());
            }
            // The round is over, or the stack has no room for even one step.
            None => return None,
        }
    }
}

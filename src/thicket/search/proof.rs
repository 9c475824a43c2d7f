//! Deciding whether a subgraph is worth at least some number, and from that its value.
//! The steps are those of the list in `mod.rs`.

use super::bit_graph::{BitGraph, Subgraph};
use super::decomposition::{Cut, Decomposition, Shape};
use super::edge_set::EdgeSet;
use super::fixed::Fixed;
use super::interval::Interval;
use super::lower_bound::{TreeBound, counting_bound};
use super::move_order::{History, cuts_before_option};
use super::transposition_table::TranspositionTable;
use crate::bush::player::Player;
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::Edge;

pub const MOST_EDGES: usize = 116;

/// Is told the bounds so far, and says whether to go on.
type ProgressCallback<'a> = &'a mut dyn FnMut(Dyadic, Dyadic) -> bool;

/// The bounds proved on a block whose root is vertex 0; equal, unless `progress` stopped it.
pub fn search(edges: &[Edge], progress: ProgressCallback) -> (Dyadic, Dyadic) {
    if edges.len() <= Fixed::<1>::FRACTION_BITS as usize {
        Search::<1>::run(edges, progress)
    } else {
        Search::<2>::run(edges, progress)
    }
}

/// Is `subgraph` worth at least `target` to `player`? The answer is bounds on its value for
/// that player, tight enough to settle the question.
#[derive(Clone, Copy)]
struct Question<const N: usize> {
    subgraph: Subgraph<N>,
    player: Player,
    target: Fixed<N>,
}

pub struct Search<'a, const N: usize> {
    graph: BitGraph<N>,
    decomposition: Decomposition<N>,
    tree_bound: TreeBound<N>,
    table: TranspositionTable<N>,
    history: History<N>,
    /// The cuts and the pieces of all open questions, as stacks, to spare allocations.
    cuts: Vec<Cut<N>>,
    pieces: Vec<EdgeSet<N>>,
    searched: u64,
    proved: Interval<N>,
    progress: ProgressCallback<'a>,
}

impl<const N: usize> Search<'_, N> {
    pub fn run(edges: &[Edge], progress: ProgressCallback) -> (Dyadic, Dyadic) {
        let mut search = Search::<N> {
            graph: BitGraph::new(edges),
            decomposition: Decomposition::new(),
            tree_bound: TreeBound::new(),
            table: TranspositionTable::new(),
            history: History::new(),
            cuts: Vec::new(),
            pieces: Vec::new(),
            searched: 0,
            proved: Interval::ANY,
            progress,
        };
        search.value(search.graph.whole());
        search.shown()
    }

    /// A strict bound is shown as the number that it is next to.
    fn shown(&self) -> (Dyadic, Dyadic) {
        let round = |low: Fixed<N>| {
            if low.is_strict() {
                low - Fixed::EPSILON
            } else {
                low
            }
        };
        (
            round(self.proved.low).to_dyadic(),
            (-round(-self.proved.high)).to_dyadic(),
        )
    }

    /// The value for Blue. Like all the methods below, it gives `None` if the search is stopped.
    fn value(&mut self, subgraph: Subgraph<N>) -> Option<Fixed<N>> {
        let mut bounds = self.table.get(subgraph);
        if bounds.low < bounds.high {
            let [blue, red] = [Player::Blue, Player::Red].map(|player| {
                self.tree_bound
                    .of(&self.graph, subgraph, player)
                    .max(counting_bound(&self.graph, subgraph, player))
            });
            bounds = bounds.intersection(Interval::new(blue, -red));
            self.table.set(subgraph, bounds);
        }
        loop {
            if subgraph.edges == self.graph.whole().edges {
                self.proved = bounds;
            }
            if bounds.low == bounds.high {
                return Some(bounds.low);
            }
            assert!(bounds.low < bounds.high, "the proved bounds have crossed");
            // Step 1. Guess. Red asks whether it is at most the guess, Blue whether at least.
            let guess = bounds.simplest();
            let blue_asks = bounds.low < guess && (guess >= Fixed::ZERO || guess == bounds.high);
            let player = if blue_asks { Player::Blue } else { Player::Red };
            let answer = self.answer(Question {
                subgraph,
                player,
                target: guess.for_player(player),
            })?;
            bounds = bounds.intersection(answer.for_player(player));
        }
    }

    fn answer(&mut self, question: Question<N>) -> Option<Interval<N>> {
        let Question {
            subgraph,
            player,
            target,
        } = question;
        if subgraph.edges.is_empty() {
            return Some(Interval::new(Fixed::ZERO, Fixed::ZERO));
        }
        // Step 2. Transposition table.
        let mut known = self.table.get(subgraph).for_player(player);
        if known.settles(target) {
            return Some(known);
        }
        // Step 3. Static bounds, the cheapest first. The player's own tree bound is left out:
        // it measured slower, and it is used after the next cut, when the roles have swapped.
        let opponent = player.opponent();
        known.high = known
            .high
            .min(-counting_bound(&self.graph, subgraph, opponent));
        if !known.settles(target) {
            known.low = known.low.max(counting_bound(&self.graph, subgraph, player));
        }
        if !known.settles(target) {
            known.high = known
                .high
                .min(-self.tree_bound.of(&self.graph, subgraph, opponent));
        }
        if !known.settles(target) {
            known = known.intersection(self.expand(question, known)?);
        }
        self.table.set(subgraph, known.for_player(player));
        Some(known)
    }

    /// Answers whether `edges` are worth at most `target` to the player of `question`.
    fn answer_at_most(
        &mut self,
        question: Question<N>,
        edges: EdgeSet<N>,
        target: Fixed<N>,
    ) -> Option<Interval<N>> {
        let (subgraph, player) = (question.subgraph.with(edges), question.player.opponent());
        Some(-self.answer(Question {
            subgraph,
            player,
            target: -target,
        })?)
    }

    fn expand(&mut self, question: Question<N>, known: Interval<N>) -> Option<Interval<N>> {
        self.searched += 1;
        if self.searched.is_multiple_of(1 << 15) {
            let (low, high) = self.shown();
            (self.progress)(low, high).then_some(())?;
        }
        // Step 4. Decomposition.
        let (cuts, pieces) = (self.cuts.len(), self.pieces.len());
        let bounds = match self.decomposition.analyse(
            &self.graph,
            question.subgraph,
            question.player.opponent(),
        ) {
            Shape::Sum { trees } => self.answer_sum(question, -trees),
            Shape::Stem { owner, load } => self.answer_stem(question, owner, load),
            Shape::Irreducible => self.answer_by_cuts(question, known),
        };
        self.cuts.truncate(cuts);
        self.pieces.truncate(pieces);
        bounds
    }

    /// Values all the pieces but the largest, and asks whether that one makes up the rest.
    fn answer_sum(&mut self, question: Question<N>, trees: Fixed<N>) -> Option<Interval<N>> {
        let Question {
            subgraph,
            player,
            target,
        } = question;
        let first = self.pieces.len();
        self.pieces
            .extend(self.decomposition.pieces(&self.graph, subgraph));
        let largest = self.pieces[first..]
            .iter()
            .copied()
            .max_by_key(|piece| piece.count());
        let (largest, mut others) = (largest.unwrap_or(EdgeSet::EMPTY), trees);
        for index in first..self.pieces.len() {
            if self.pieces[index] != largest {
                others += self
                    .value(subgraph.with(self.pieces[index]))?
                    .for_player(player);
            }
        }
        let rest = Question {
            subgraph: subgraph.with(largest),
            player,
            target: target - others,
        };
        let Interval { low, high } = self.answer(rest)?;
        Some(Interval::new(low + others, high + others))
    }

    /// The value of a stem rises with its load. So find the load that would make it worth
    /// the target, and ask about the real load instead.
    fn answer_stem(
        &mut self,
        question: Question<N>,
        owner: Player,
        load: Subgraph<N>,
    ) -> Option<Interval<N>> {
        // The ordinal sum works on values for the stem's owner. This converts to and from those.
        let side = if owner == question.player {
            Player::Blue
        } else {
            Player::Red
        };
        let target = question.target.for_player(side);
        // A stem is worth more than 0 to its owner, whatever it carries.
        let mut bounds = Interval::new(Fixed::EPSILON, Fixed::MOST);
        if target > Fixed::ZERO {
            let target = target.inverse_ordinal_sum().for_player(side);
            let Interval { low, high } = self
                .answer(Question {
                    subgraph: load,
                    target,
                    ..question
                })?
                .for_player(side);
            // The ordinal sum rounds down, which could turn a strict lower bound into a loose
            // one. Going one step down before it and one step up after it rounds up instead.
            let low = (low - Fixed::EPSILON).ordinal_sum() + Fixed::EPSILON;
            bounds = Interval::new(low, high.ordinal_sum());
        }
        Some(bounds.for_player(side))
    }

    /// Step 5. Cuts. The piece is worth at least the target unless the opponent has a reply:
    /// a cut that leaves at most the target, or a move in the target itself, which succeeds
    /// if the piece is worth at most the target's left option.
    fn answer_by_cuts(
        &mut self,
        question: Question<N>,
        mut known: Interval<N>,
    ) -> Option<Interval<N>> {
        let Question {
            subgraph,
            player,
            target,
        } = question;
        let first = self.cuts.len();
        self.decomposition
            .add_cuts(&self.graph, subgraph, player.opponent(), &mut self.cuts);

        // Enhanced transposition cutoff: the table may already show that a cut succeeds, or
        // that it fails and need not be tried.
        let mut end = first;
        for index in first..self.cuts.len() {
            let after = self
                .table
                .get(subgraph.with(self.cuts[index].left))
                .for_player(player);
            known = known.intersection(after.before_opponents_cut());
            self.cuts[end] = self.cuts[index];
            end += usize::from(after.low <= target);
        }
        if known.settles(target) {
            return Some(known);
        }
        self.history.sort(&mut self.cuts[first..end]);

        let option = target.left_option().filter(|&option| known.low <= option);
        let option_index = first + cuts_before_option(target, end - first);
        for index in first..=end {
            if let Some(option) = option
                && index == option_index
            {
                known =
                    known.intersection(self.answer_at_most(question, subgraph.edges, option)?);
                if known.settles(target) {
                    return Some(known);
                }
            }
            let Some(cut) = self.cuts[..end].get(index) else {
                break;
            };
            let after = self.answer_at_most(question, cut.left, target)?;
            if after.high <= target {
                self.history
                    .record(&self.cuts[first..=index], subgraph.edges.count());
                return Some(known.intersection(after.before_opponents_cut()));
            }
        }
        Some(Interval::new(target, known.high))
    }
}

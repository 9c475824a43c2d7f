//! Deciding whether a subgraph is worth at least some number: steps 2 to 4 of the list in `mod.rs`.
//! A method gives `None` if the round ends first, or the stack is full.

use std::sync::atomic::Ordering::Relaxed;

use super::bit_graph::Subgraph;
use super::decomposition::{Cut, Decomposition, Shape};
use super::edge_set::EdgeSet;
use super::fixed::Fixed;
use super::interval::Interval;
use super::lower_bound::{TreeBound, counting_bound, pairing_bound, safe_edges};
use super::question::Question;
use super::shared::Shared;
use super::stack::StackGuard;
use crate::bush::player::Player;
use crate::simd::choice::Simd;

/// The most nodes between two *polls*, or looks at the limits, in a search one word wide. Wider
/// nodes take far longer: in the widest search one may take 50 ms, so it polls at every node.
const POLL_INTERVAL: u64 = 2048;

/// One thread's search.
pub struct Search<'a, 'p, const N: usize> {
    pub shared: &'a Shared<N>,
    pub simd: Simd,
    pub decomposition: Decomposition<N>,
    tree_bound: TreeBound<N>,
    /// The cuts and the pieces of all open questions, as stacks, to spare allocations.
    pub cuts: Vec<Cut<N>>,
    pieces: Vec<EdgeSet<N>>,
    /// Nodes that are not yet in the shared count, and how many to gather before the next poll.
    pub nodes: u64,
    next_poll: u64,
    pub stack: StackGuard,
    /// Once the stack is full: the questions that were open then, from the deepest on.
    pub open_questions: Vec<Question<N>>,
    /// Only the calling thread has it.
    progress: Option<&'p mut dyn FnMut()>,
}

impl<'a, 'p, const N: usize> Search<'a, 'p, N> {
    pub fn new(shared: &'a Shared<N>, progress: Option<&'p mut dyn FnMut()>) -> Self {
        Search {
            shared,
            simd: Simd::detect(),
            decomposition: Decomposition::new(),
            tree_bound: TreeBound::new(),
            cuts: Vec::new(),
            pieces: Vec::new(),
            nodes: 0,
            next_poll: 1,
            stack: shared.stack.guard(),
            open_questions: Vec::new(),
            progress,
        }
    }

    /// What the table and all the static bounds say, for Blue.
    pub fn first_bounds(&mut self, subgraph: Subgraph<N>) -> Interval<N> {
        let Shared { graph, table, .. } = self.shared;
        let known = table.get(subgraph);
        if known.low == known.high {
            return known;
        }
        let safe = [Player::Blue, Player::Red].map(|player| safe_edges(graph, subgraph, player));
        let [blue, red] = [Player::Blue, Player::Red].map(|player| {
            let own = graph.owned(player) & subgraph.edges;
            let own_safe = safe[player as usize];
            let paired = pairing_bound(graph, own_safe, own - own_safe, subgraph.edges - own);
            paired.max(self.tree_bound.of(
                graph,
                subgraph,
                player,
                safe[player.opponent() as usize],
            ))
        });
        let bounds = known.intersection(Interval::new(blue, -red));
        table.set(subgraph, bounds);
        bounds
    }

    pub fn answer(&mut self, question: Question<N>) -> Option<Interval<N>> {
        let Question {
            subgraph,
            player,
            target,
        } = question;
        if subgraph.edges.is_empty() {
            return Some(Interval::new(Fixed::ZERO, Fixed::ZERO));
        }
        // Step 2. Transposition table.
        let mut known = self.shared.table.get(subgraph).for_player(player);
        if known.settles(target) {
            return Some(known);
        }
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll(question)?;
        }
        // Step 3. Static bounds.
        known = self.simd.dispatch(
            #[inline(always)]
            || self.static_bounds(question, known),
        );
        if !known.settles(target) {
            known = known.intersection(self.expand(question, known)?);
        }
        self.shared.table.set(subgraph, known.for_player(player));
        Some(known)
    }

    /// Narrows `known`, with the cheapest bounds first, until that settles the question.
    /// The costlier bounds are tried only from above. From below they save few nodes, and no time.
    #[inline(always)]
    fn static_bounds(&mut self, question: Question<N>, mut known: Interval<N>) -> Interval<N> {
        let Question {
            subgraph,
            player,
            target,
        } = question;
        let graph = &self.shared.graph;
        let own = graph.owned(player) & subgraph.edges;
        let theirs = subgraph.edges - own;
        let own_safe = safe_edges(graph, subgraph, player);
        let their_safe = safe_edges(graph, subgraph, player.opponent());
        known = known.intersection(Interval::new(
            counting_bound(own_safe, theirs),
            -counting_bound(their_safe, own),
        ));
        if !known.settles(target) {
            known.high =
                known
                    .high
                    .min(-pairing_bound(graph, their_safe, theirs - their_safe, own));
        }
        if !known.settles(target) {
            known.high = known.high.min(-self.tree_bound.of(
                graph,
                subgraph,
                player.opponent(),
                own_safe,
            ));
        }
        known
    }

    /// Reports the nodes so far, and gives `None` if the round is over or the stack is full.
    #[cold]
    fn poll(&mut self, question: Question<N>) -> Option<()> {
        let shared = self.shared;
        let total = shared.nodes.fetch_add(self.nodes, Relaxed) + self.nodes;
        let is_long = total > POLL_INTERVAL / N as u64;
        self.next_poll = shared
            .node_limit
            .saturating_sub(total)
            .min(POLL_INTERVAL.div_ceil(N.pow(3) as u64));
        self.nodes = 0;
        if self.next_poll == 0 || shared.is_round_over.load(Relaxed) || shared.deadline.is_past() {
            return None;
        }
        if self.stack.is_full() {
            self.open_questions.push(question);
            return None;
        }
        if is_long && let Some(progress) = &mut self.progress {
            progress();
        }
        Some(())
    }

    /// The exact value for Blue, by guessing until the bounds meet.
    fn value(&mut self, subgraph: Subgraph<N>) -> Option<Fixed<N>> {
        let mut bounds = self.first_bounds(subgraph);
        while bounds.low != bounds.high {
            let question = Question::about(subgraph, bounds, bounds.guess());
            bounds = bounds.intersection(self.answer(question)?.for_player(question.player));
        }
        Some(bounds.low)
    }

    /// Answers whether `edges` are worth at most `target` to the player of `question`.
    pub fn answer_at_most(
        &mut self,
        question: Question<N>,
        edges: EdgeSet<N>,
        target: Fixed<N>,
    ) -> Option<Interval<N>> {
        let subgraph = question.subgraph.with(edges);
        let player = question.player.opponent();
        Some(-self.answer(Question {
            subgraph,
            player,
            target: -target,
        })?)
    }

    fn expand(&mut self, question: Question<N>, known: Interval<N>) -> Option<Interval<N>> {
        // Step 4. Decomposition.
        // These two stacks are shared with the nodes above, and go back to their heights at the
        // end.
        let cuts_height = self.cuts.len();
        let pieces_height = self.pieces.len();
        let graph = &self.shared.graph;
        let mover = question.player.opponent();
        let shape = self.simd.dispatch(
            #[inline(always)]
            || self.decomposition.analyse(graph, question.subgraph, mover),
        );
        let bounds = match shape {
            Shape::Sum { trees } => self.answer_sum(question, -trees),
            Shape::Stem { owner, load } => self.answer_stem(question, owner, load),
            Shape::Irreducible => self.answer_by_cuts(question, known),
        };
        self.cuts.truncate(cuts_height);
        self.pieces.truncate(pieces_height);
        if bounds.is_none() && !self.open_questions.is_empty() {
            self.open_questions.push(question);
        }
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
        let Shared {
            graph, symmetry, ..
        } = self.shared;
        self.pieces.extend(
            self.decomposition
                .pieces(graph, subgraph)
                .map(|piece| symmetry.canonical(subgraph.with(piece)).edges),
        );
        let largest = (first..self.pieces.len()).max_by_key(|&index| self.pieces[index].count());
        let largest = largest.map_or(EdgeSet::EMPTY, |index| self.pieces.swap_remove(index));
        let mut others = trees;
        for index in first..self.pieces.len() {
            others += self
                .value(subgraph.with(self.pieces[index]))?
                .for_player(player);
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
        // The ordinal sum works on values for the stem's owner. If that is the asking player's
        // opponent, they must be negated both ways, which `for_player(Red)` does.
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
                    subgraph: self.shared.symmetry.canonical(load),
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
}

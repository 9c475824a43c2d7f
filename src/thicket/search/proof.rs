//! Deciding whether a part is worth at least some number, and from that its value.

use super::floor::{Floor, counted};
use super::memory::{Interval, Memory};
use super::survey::{Shape, Survey};
use super::web::{Part, ROOM, Web};
use super::word::Word;
use crate::bush::player::Player;
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::Edge;

pub const MOST_EDGES: usize = i128::MOST_EDGES;

/// Is told the bounds so far, and says whether to go on.
type Pulse<'a> = &'a mut dyn FnMut(Dyadic, Dyadic) -> bool;

/// The bounds proved on a block whose foot is vertex 0; equal, unless `pulse` stopped it.
pub fn search(edges: &[Edge], pulse: Pulse) -> (Dyadic, Dyadic) {
    if edges.len() <= i64::MOST_EDGES {
        Search::<i64>::run(edges, pulse)
    } else {
        Search::<i128>::run(edges, pulse)
    }
}

/// Whether a part is worth at least `target` to `player`. Its answer is bounds, as they
/// see them, that settle it.
#[derive(Clone, Copy)]
struct Question<W> {
    part: Part<W>,
    player: Player,
    target: W,
}

impl<W: Word> Question<W> {
    fn about(self, part: Part<W>, target: W) -> Self {
        Question {
            part,
            target,
            ..self
        }
    }

    /// Whether these edges are worth at most `target` to the player, as the opponent would ask it.
    fn turned(self, edges: W, target: W) -> Self {
        Question {
            part: self.part.with(edges),
            player: self.player.opponent(),
            target: -target,
        }
    }
}

pub struct Search<'a, W> {
    web: Web<W>,
    survey: Survey<W>,
    floor: Floor<W>,
    memory: Memory<W>,
    /// The cuts or the pieces of every question that is open: an edge, and a set of edges.
    stack: Vec<(usize, W)>,
    /// How often each edge's cut has done better than those tried before it, less how often worse.
    merit: [i32; ROOM],
    questions: u64,
    whole: W,
    proved: Interval<W>,
    pulse: Pulse<'a>,
}

impl<W: Word> Search<'_, W> {
    pub fn run(edges: &[Edge], pulse: Pulse) -> (Dyadic, Dyadic) {
        let whole = W::only(edges.len()) - W::STEP;
        let mut search = Search {
            web: Web::new(edges),
            survey: Survey::new(),
            floor: Floor::new(),
            memory: Memory::new(),
            stack: Vec::new(),
            merit: [0; ROOM],
            questions: 0,
            whole,
            proved: Interval::ANY,
            pulse,
        };
        let foot = 0;
        search.value(Part { edges: whole, foot });

        search.shown()
    }

    /// A strict bound is shown as the number that it is next to.
    fn shown(&self) -> (Dyadic, Dyadic) {
        let even = |bound: W| Dyadic::from_fixed((bound & !W::STEP).into(), W::FRACTION_BITS);
        (even(self.proved.low), even(self.proved.high + W::STEP))
    }

    /// Asks about the simplest number that it could still be, until only one is left.
    /// Like all that follow, it gives `None` if the search is stopped.
    fn value(&mut self, part: Part<W>) -> Option<W> {
        let mut bounds = self.memory.get(part);
        if bounds.low < bounds.high {
            let [blue, red] = [Player::Blue, Player::Red].map(|player| {
                self.floor
                    .of(&self.web, part, player)
                    .max(counted(&self.web, part, player))
            });
            bounds = bounds.and(Interval::new(blue, -red));
            self.memory.set(part, bounds);
        }
        loop {
            if part.edges == self.whole {
                self.proved = bounds;
            }
            if bounds.low == bounds.high {
                return Some(bounds.low);
            }
            assert!(bounds.low < bounds.high, "the proved bounds have crossed");
            let guess = simplest(bounds);
            let is_blues = bounds.low < guess && (guess >= W::ZERO || guess == bounds.high);
            let player = if is_blues { Player::Blue } else { Player::Red };
            let question = Question {
                part,
                player,
                target: guess.seen_by(player),
            };
            bounds = bounds.and(self.answer(question)?.seen_by(player));
        }
    }

    fn answer(&mut self, question: Question<W>) -> Option<Interval<W>> {
        let (part, player, target) = (question.part, question.player, question.target);
        if part.edges == W::ZERO {
            return Some(Interval::new(W::ZERO, W::ZERO));
        }
        let mut known = self.memory.get(part).seen_by(player);
        if known.settles(target) {
            return Some(known);
        }
        // The cheapest bounds first. The player's own floor is not worth its time, because
        // the question turns after each cut.
        let opponent = player.opponent();
        known.high = known.high.min(-counted(&self.web, part, opponent));
        if !known.settles(target) {
            known.low = known.low.max(counted(&self.web, part, player));
        }
        if !known.settles(target) {
            known.high = known.high.min(-self.floor.of(&self.web, part, opponent));
        }
        if !known.settles(target) {
            known = known.and(self.work_out(question, known)?);
        }
        self.memory.set(part, known.seen_by(player));
        Some(known)
    }

    fn work_out(&mut self, question: Question<W>, known: Interval<W>) -> Option<Interval<W>> {
        self.questions += 1;
        if self.questions.is_multiple_of(1 << 15) {
            let (low, high) = self.shown();
            (self.pulse)(low, high).then_some(())?;
        }
        let first = self.stack.len();
        let (part, mover) = (question.part, question.player.opponent());
        let bounds = match self.survey.take(&self.web, part, mover) {
            Shape::Sum { trees } => self.sum(question, -trees),
            Shape::Stem { owner, load } => self.stem(question, owner, load),
            Shape::Knot => self.knot(question, known),
        };
        self.stack.truncate(first);
        bounds
    }

    /// Values all the pieces but the largest, and asks of that only what is needed.
    fn sum(&mut self, question: Question<W>, mut others: W) -> Option<Interval<W>> {
        let (first, part) = (self.stack.len(), question.part);
        let pieces = self.survey.pieces(&self.web, part);
        self.stack.extend(pieces.map(|piece| (0, piece)));
        let pieces = self.stack[first..].iter().map(|&(_, piece)| piece);
        let largest = pieces.max_by_key(|piece| piece.count()).unwrap_or(W::ZERO);
        for index in first..self.stack.len() {
            let (_, edges) = self.stack[index];
            if edges != largest {
                others = others + self.value(part.with(edges))?.seen_by(question.player);
            }
        }
        let rest = question.about(part.with(largest), question.target - others);
        let Interval { low, high } = self.answer(rest)?;
        Some(Interval::new(low + others, high + others))
    }

    /// The shortcut for trees rises with the load, so it can be run backwards on the target.
    fn stem(&mut self, question: Question<W>, owner: Player, load: Part<W>) -> Option<Interval<W>> {
        let player = question.player;
        let turn = |value: W| value.seen_by(player).seen_by(owner);
        let mut bounds = Interval::new(W::STEP, W::MOST);
        if turn(question.target) > W::ZERO {
            let target = turn(turn(question.target).unplanted());
            let carried = self.answer(question.about(load, target))?;
            let Interval { low, high } = carried.seen_by(player).seen_by(owner);
            // The value is a whole number of steps, so its bounds may be rounded inwards.
            bounds = Interval::new((low - W::STEP).planted() + W::STEP, high.planted());
        }
        Some(bounds.seen_by(owner).seen_by(player))
    }

    /// A part is worth at least the target if every cut of the opponent's leaves more, and
    /// if it is worth more than the target's left option.
    fn knot(&mut self, question: Question<W>, mut known: Interval<W>) -> Option<Interval<W>> {
        let (part, player, target) = (question.part, question.player, question.target);
        let first = self.stack.len();
        let add = |edge, fallen| self.stack.push((edge, part.edges ^ fallen));
        self.survey.cuts(&self.web, part, player.opponent(), add);
        // What is already proved may settle the question, or spare some of the cuts.
        let mut end = first;
        for index in first..self.stack.len() {
            let (_, edges) = self.stack[index];
            let after = self.memory.get(part.with(edges)).seen_by(player);
            known = known.and(after.before_cut());
            self.stack[end] = self.stack[index];
            end += usize::from(after.low <= target);
        }
        if known.settles(target) {
            return Some(known);
        }
        self.stack[first..end].sort_unstable_by_key(|&(edge, _)| -self.merit[edge % ROOM]);

        // The finer the target, the less a move in it gives away, and the sooner it is tried.
        let option = target.left_option().filter(|&option| known.low <= option);
        let option_turn = match W::FRACTION_BITS.saturating_sub(target.lowest()) {
            0 => end,
            fineness => end.min(first + 2_u32.saturating_sub(fineness) as usize),
        };
        for index in first..=end {
            if let Some(option) = option
                && index == option_turn
            {
                known = known.and(
                    self.answer(question.turned(part.edges, option))?
                        .seen_by(Player::Red),
                );
                if known.settles(target) {
                    return Some(known);
                }
            }
            let Some(&(_, edges)) = self.stack[..end].get(index) else {
                break;
            };
            let after = self
                .answer(question.turned(edges, target))?
                .seen_by(Player::Red);
            if after.high <= target {
                self.reward(first, index, part.edges.count());
                return Some(known.and(after.before_cut()));
            }
        }
        Some(Interval::new(target, known.high))
    }

    /// Moves the cut at `best` ahead of those from `first` on that were tried in vain. The
    /// order changes slowly in small parts, because a steady one meets the same parts again.
    fn reward(&mut self, first: usize, best: usize, size: u32) {
        for index in (first..=best).filter(|_| best > first) {
            let goal = if index == best { 1 << 20 } else { -1 << 20 };
            let merit = &mut self.merit[self.stack[index].0 % ROOM];
            *merit += (goal - *merit) >> 14_u32.saturating_sub(3 * size / 8).max(2);
        }
    }
}

/// The simplest number within the bounds.
fn simplest<W: Word>(bounds: Interval<W>) -> W {
    if bounds.high < W::ZERO {
        return -simplest(bounds.seen_by(Player::Red));
    }
    let low = bounds.low.max(W::ZERO);
    let mut steps = (0..=W::FRACTION_BITS)
        .rev()
        .map(|bit| (W::STEP << bit) - W::STEP);
    steps
        .find_map(|mask| Some((low + mask) & !mask).filter(|&next| next <= bounds.high))
        .unwrap_or(low)
}

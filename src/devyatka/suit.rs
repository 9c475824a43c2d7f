//! The 25 states of a suit, and the rule that scores a position.
//!
//! A state is 4 × (unplayed cards above the nine) + (unplayed cards below it), or
//! `UNOPENED`. So a *low* move, which plays the nine or a card below it, leads to the
//! state 1 before. A *high* move, above the nine, leads to the state 4 before. Counting
//! upwards therefore meets every position after those that its moves lead to.

use std::array;

use super::lanes::{Lanes, Pair};

pub const STATES: usize = 25;
pub const UNOPENED: usize = 24;
/// How many states back a high move leads.
pub const HIGH_STRIDE: usize = 4;
pub const RANKS: usize = 9;

/// Sets of the cards of one suit.
const BELOW_NINE: u64 = 0b000_000_111;
const NINE: u64 = 0b000_001_000;
const ABOVE_NINE: u64 = 0b111_110_000;

/// The ranks, from the six, of the low and the high move.
#[inline(always)]
pub fn moves(state: usize) -> [Option<usize>; 2] {
    match (state % HIGH_STRIDE, state / HIGH_STRIDE) {
        _ if state == UNOPENED => [Some(3), None],
        (below, above) => [below.checked_sub(1), (above > 0).then(|| RANKS - above)],
    }
}

/// The ranks that are not on the table.
pub fn ranks_left(state: usize) -> impl Iterator<Item = usize> {
    (0..RANKS).filter(move |&rank| {
        state == UNOPENED || rank < state % HIGH_STRIDE || rank >= RANKS - state / HIGH_STRIDE
    })
}

/// The state of the suit whose cards on the table are the low nine bits.
pub fn state_of(table: u64) -> usize {
    let missing = |cards: u64| (cards & !table).count_ones() as usize;
    if missing(NINE) == 1 {
        UNOPENED
    } else {
        HIGH_STRIDE * missing(ABOVE_NINE) + missing(BELOW_NINE)
    }
}

/// What one state of one suit means in each lane.
#[derive(Clone, Copy, Default)]
pub struct SuitState<L> {
    /// Who holds the card of the low and of the high move; no one if there is none.
    pub holds: [Pair<L>; 2],
    pub standing: Standing<L>,
}

pub type Suit<L> = [SuitState<L>; STATES];

/// What scoring needs to know, about one suit or several together.
#[derive(Clone, Copy, Default)]
pub struct Standing<L> {
    pub can_play: Pair<L>,
    pub has_none_left: Pair<L>,
    pub cards_left: L,
}

/// `alice_holds` has a mask for each rank.
pub fn suit<L: Lanes>(alice_holds: &[L; 9]) -> Suit<L> {
    let holders = |ranks: &mut dyn Iterator<Item = usize>| {
        ranks.fold([L::default(); 2], |[alice, bob], rank| {
            [alice.or(alice_holds[rank]), bob.or(alice_holds[rank].not())]
        })
    };
    array::from_fn(|state| SuitState {
        holds: moves(state).map(|rank| holders(&mut rank.into_iter())),
        standing: Standing {
            can_play: holders(&mut moves(state).into_iter().flatten()),
            has_none_left: holders(&mut ranks_left(state)).map(L::not),
            cards_left: L::count(ranks_left(state).count() as u8),
        },
    })
}

impl<L: Lanes> Standing<L> {
    #[inline(always)]
    pub fn with(&self, other: &Self) -> Self {
        let can = other.can_play;
        let none = other.has_none_left;
        Standing {
            can_play: [self.can_play[0].or(can[0]), self.can_play[1].or(can[1])],
            has_none_left: [
                self.has_none_left[0].and(none[0]),
                self.has_none_left[1].and(none[1]),
            ],
            cards_left: self.cards_left.plus(other.cards_left),
        }
    }

    /// The scores of a position, from each side's best move in it. Without
    /// `MAY_END`, no hand may be empty.
    #[inline(always)]
    pub fn scores<const MAY_END: bool>(&self, best: Pair<L>) -> Pair<L> {
        [
            self.score::<MAY_END>(best, 0),
            self.score::<MAY_END>(best, 1),
        ]
    }

    #[inline(always)]
    fn score<const MAY_END: bool>(&self, best: Pair<L>, side: usize) -> L {
        // An opponent who cannot play has a best of 0, and passes.
        let other = 1 - side;
        let played_on = best[other].not().and(self.can_play[other].or(best[side]));
        if !MAY_END {
            return played_on;
        }
        // A side with no cards has won by all the cards that are left. Playing on could
        // only lower that count, so taking the better of the two needs no branch.
        played_on.better(self.cards_left.won().and(self.has_none_left[side]))
    }
}

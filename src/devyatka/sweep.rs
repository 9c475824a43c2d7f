//! Many deals at a time: one backward pass over all 25^4 positions, with a deal
//! in each lane of a vector. Nothing is pruned, and nothing depends on the deal
//! but masks of who holds which card.
//!
//! A lane is a byte for margins and a bit for winners. Either way a score is
//! higher if it is better for its player, its complement is the opponent's
//! score, and 0 is no better than any score, so a masked-out move does no harm.

use std::array;
use std::cell::Cell;

use super::{Deal, Margins, Side};
use crate::simd::Simd;

pub const MARGIN_LANES: usize = 32;
pub const WINNER_LANES: usize = 8 * MARGIN_LANES;

/// A suit's state is 6 × (cards missing below the nine) + (cards missing above
/// it), or `UNOPENED`. So a move leads to the state 1 or 6 before.
const STATES: usize = 25;
const UNOPENED: usize = 24;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Lanes([u8; 32]);

/// Indexed by side.
type Pair = [Lanes; 2];

/// For every state of the last suit, each side's score if they have just moved.
type Row = [Pair; STATES];

/// What one state of one suit means in each deal.
#[derive(Clone, Copy, Default)]
struct SuitState {
    /// Where Alice holds the card that leads to the state 1 before, and 6 before.
    alice_holds: [Lanes; 2],
    can_play: Pair,
    has_none_left: Pair,
    cards_left: u8,
    /// Whether a move leads to the state 1 before.
    has_near: bool,
}

/// Of the first suit only four states are kept, one for each count of cards
/// missing below the nine, and overwritten as the count above it grows: 4 MB.
#[derive(Default)]
pub struct Sweep {
    rows: Vec<Row>,
}

impl Sweep {
    /// Takes up to [`MARGIN_LANES`] deals.
    pub fn margins(&mut self, simd: Simd, deals: &[Deal]) -> Vec<Margins> {
        let [alice, bob] = self.run::<true>(simd, deals, |lane| (lane, 0xFF));
        let margin = |score: u8| (score ^ 0x80) as i8 + i8::from(score >= 0x80);
        let margins = |lane| Margins {
            alice_first: -margin(bob.0[lane]),
            bob_first: margin(alice.0[lane]),
        };
        (0..deals.len()).map(margins).collect()
    }

    /// The winners with Alice first, of up to [`WINNER_LANES`] deals.
    pub fn winners(&mut self, simd: Simd, deals: &[Deal]) -> Vec<Side> {
        let locate = |lane: usize| (lane / 8, 1 << (lane % 8));
        let [_, bob] = self.run::<false>(simd, deals, locate);
        let winner = |(byte, bit): (usize, u8)| {
            if bob.0[byte] & bit == 0 {
                Side::Alice
            } else {
                Side::Bob
            }
        };
        (0..deals.len()).map(locate).map(winner).collect()
    }

    fn run<const MARGINS: bool>(
        &mut self,
        simd: Simd,
        deals: &[Deal],
        locate: fn(usize) -> (usize, u8),
    ) -> Pair {
        let mut alice_holds = [[Lanes::default(); 9]; 4];
        for (lane, deal) in deals.iter().enumerate() {
            let (byte, bits) = locate(lane);
            for card in super::Card::each(deal.alice) {
                alice_holds.as_flattened_mut()[usize::from(card.0)].0[byte] |= bits;
            }
        }
        let suits = alice_holds.map(|suit| array::from_fn(|state| SuitState::new(state, &suit)));
        self.rows.resize(4 * STATES * STATES, Row::default());
        let rows = Cell::from_mut(&mut self.rows[..]).as_slice_of_cells();
        simd.run(
            #[inline(always)]
            |_| sweep::<MARGINS>(&suits, rows),
        );
        self.rows[self.rows.len() - 1][UNOPENED]
    }
}

/// The ranks, from the six, of the cards that lead 1 and 6 states back.
#[inline(always)]
fn moves(state: usize) -> [Option<usize>; 2] {
    match (state / 6, state % 6) {
        _ if state == UNOPENED => [Some(3), None],
        (below, above) => [(above > 0).then(|| 9 - above), below.checked_sub(1)],
    }
}

impl SuitState {
    fn new(state: usize, alice_holds: &[Lanes; 9]) -> SuitState {
        let is_left =
            |&rank: &usize| state == UNOPENED || rank < state / 6 || rank >= 9 - state % 6;
        let holders = |ranks: &mut dyn Iterator<Item = usize>| {
            ranks.fold(Pair::default(), |[alice, bob], rank| {
                [alice.or(alice_holds[rank]), bob.or(alice_holds[rank].not())]
            })
        };
        SuitState {
            alice_holds: moves(state).map(|rank| alice_holds[rank.unwrap_or(0)]),
            can_play: holders(&mut moves(state).into_iter().flatten()),
            has_none_left: holders(&mut (0..9).filter(is_left)).map(Lanes::not),
            has_near: moves(state)[0].is_some(),
            cards_left: (0..9).filter(is_left).count() as u8,
        }
    }

    /// The two suits together, but for `alice_holds`.
    #[inline(always)]
    fn with(&self, other: &SuitState) -> SuitState {
        let (can, none) = (other.can_play, other.has_none_left);
        SuitState {
            can_play: [self.can_play[0].or(can[0]), self.can_play[1].or(can[1])],
            has_none_left: [
                self.has_none_left[0].and(none[0]),
                self.has_none_left[1].and(none[1]),
            ],
            cards_left: self.cards_left + other.cards_left,
            ..*self
        }
    }
}

#[inline(always)]
fn sweep<const MARGINS: bool>(suits: &[[SuitState; STATES]; 4], rows: &[Cell<Row>]) {
    const LAYER: usize = STATES * STATES;
    let no_move = Cell::new(Row::default());
    for step in 0..STATES {
        let first = if step == UNOPENED {
            step
        } else {
            6 * (step % 4) + step / 4
        };
        for inner in 0..LAYER {
            let (second, third) = (inner / STATES, inner % STATES);
            let index = (first / 6).min(3) * LAYER + inner;
            let mut children = [(&no_move, Lanes::default()); 6];
            let mut count = 0;
            for (suit, state, distances) in [
                (0, first, [0, LAYER]),
                (1, second, [STATES, 6 * STATES]),
                (2, third, [1, 6]),
            ] {
                for way in 0..2 {
                    if moves(state)[way].is_some() {
                        children[count] = (
                            &rows[index - distances[way]],
                            suits[suit][state].alice_holds[way],
                        );
                        count += 1;
                    }
                }
            }
            let outer = suits[0][first]
                .with(&suits[1][second])
                .with(&suits[2][third]);
            let (row, last) = (&rows[index], &suits[3]);
            // With constants for these, the inner loop has no branch and no spill.
            let may_end = outer.has_none_left[0].or(outer.has_none_left[1]).0 != [0; 32];
            match (count, may_end) {
                (..=4, false) => fill::<MARGINS, 4, false>(row, &children, &outer, last),
                (5, false) => fill::<MARGINS, 5, false>(row, &children, &outer, last),
                (_, false) => fill::<MARGINS, 6, false>(row, &children, &outer, last),
                (..=4, true) => fill::<MARGINS, 4, true>(row, &children, &outer, last),
                (_, true) => fill::<MARGINS, 6, true>(row, &children, &outer, last),
            }
        }
    }
}

/// A row that a move in the first three suits leads to, and where the move is Alice's.
type Child<'a> = (&'a Cell<Row>, Lanes);

type Children<'a> = [Child<'a>; 6];

/// Uses the first `COUNT` children, one of which may be `row` itself.
#[inline(always)]
fn fill<const MARGINS: bool, const COUNT: usize, const MAY_END: bool>(
    row: &Cell<Row>,
    children: &Children,
    outer: &SuitState,
    last: &[SuitState; STATES],
) {
    let row = row.as_array_of_cells();
    let mut previous = Pair::default();
    for state in 0..STATES {
        let mut best = Pair::default();
        // Spelt out, because the compiler leaves a loop rolled and `best` in memory.
        macro_rules! consider_children {
            ($($index:literal)*) => {$(
                if $index < COUNT {
                    let (child, alice_holds) = children[$index];
                    best = consider::<MARGINS>(best, child.as_array_of_cells()[state].get(), alice_holds);
                }
            )*};
        }
        consider_children!(0 1 2 3 4 5);
        let own = &last[state];
        if (6..UNOPENED).contains(&state) {
            best = consider::<MARGINS>(best, row[state - 6].get(), own.alice_holds[1]);
        }
        if own.has_near {
            best = consider::<MARGINS>(best, previous, own.alice_holds[0]);
        }
        let here = outer.with(own);
        previous = [
            score::<MARGINS, MAY_END>(best, &here, 0),
            score::<MARGINS, MAY_END>(best, &here, 1),
        ];
        row[state].set(previous);
    }
}

/// The score of `side`, who has just moved, from each side's best move.
#[inline(always)]
fn score<const MARGINS: bool, const MAY_END: bool>(
    best: Pair,
    here: &SuitState,
    side: usize,
) -> Lanes {
    // An opponent who cannot play has a best of 0, and passes.
    let other = 1 - side;
    let played_on = best[other].not().and(here.can_play[other].or(best[side]));
    if !MAY_END {
        return played_on;
    }
    // No margin beats the cards now left, so the better is the true one.
    let won = Lanes(
        [if MARGINS {
            0x7F + here.cards_left
        } else {
            0xFF
        }; 32],
    );
    played_on.better::<MARGINS>(won.and(here.has_none_left[side]))
}

#[inline(always)]
fn consider<const MARGINS: bool>([alice, bob]: Pair, child: Pair, alice_holds: Lanes) -> Pair {
    [
        alice.better::<MARGINS>(child[0].and(alice_holds)),
        bob.better::<MARGINS>(child[1].and(alice_holds.not())),
    ]
}

impl Lanes {
    #[inline(always)]
    fn zip(mut self, other: Lanes, operation: impl Fn(u8, u8) -> u8) -> Lanes {
        for byte in 0..32 {
            self.0[byte] = operation(self.0[byte], other.0[byte]);
        }
        self
    }

    #[inline(always)]
    fn and(self, other: Lanes) -> Lanes {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Lanes) -> Lanes {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn not(self) -> Lanes {
        self.zip(self, |a, _| !a)
    }

    #[inline(always)]
    fn better<const MARGINS: bool>(self, other: Lanes) -> Lanes {
        self.zip(other, |a, b| if MARGINS { a.max(b) } else { a | b })
    }
}

//! One deal at a time: every position is scored, from the end of the game backwards, with a state
//! of the first suit in each lane. `suit.rs` numbers the states.
//!
//! A lane needs the results of the lanes that its moves lead to, so it runs behind them. Its *lag*
//! is the number of cards left in its state, and at step k it has the second suit in state k - lag:
//!
//! ```text
//! lane: the first suit's state     0  1  2  3  4  5 .. 24
//! lag                              0  1  2  3  1  2 ..  9
//!
//! the second suit's state, step 0  0  -  -  -  -  - ..  -
//!                          step 1  1  0  -  -  0  - ..  -
//!                          step 2  2  1  0  -  1  0 ..  -
//!                          step 3  3  2  1  0  2  1 ..  -
//!                         step 33  -  -  -  -  -  - .. 24   the start of the game
//! ```
//!
//! A step fills one *layer*: a vector for each of the 25^2 states of the last two suits. Every move
//! leads to something that is known by then:
//!
//! | A move in          | Low                   | High                    |
//! |--------------------|-----------------------|-------------------------|
//! | the first suit     | 1 step, 1 lane back   | 1 step, 4 lanes back    |
//! | the second suit    | 1 step back           | 4 steps back            |
//! | the last two suits | earlier in this layer | earlier in this layer   |
//!
//! So four layers are enough, and they form a *ring*: step k is written over step k - 4, each
//! vector just after it has been read for the last time.

use std::array;

use super::card::Card;
use super::deal::{Deal, Margins, Side};
use super::lanes::{Lanes, Pair, consider, margin};
use super::layer::{BitLayer, ByteLayer, Layer, POSITIONS};
use super::position::Position;
use super::suit::{
    HIGH_STRIDE, RANKS, STATES, Standing, Suit, SuitState, UNOPENED, ranks_left, state_of, suit,
};
use crate::simd::choice::Simd;

/// The last lane starts nine steps late, and then goes through every state.
const STEPS: usize = RANKS + STATES;

/// Some lane may have an empty hand at any step, so the test for that is never left out.
const MAY_END: bool = true;

/// The winner with Alice first.
pub fn winner(simd: Simd, deal: Deal) -> Side {
    let [_, bob] = score_start::<BitLayer>(simd, deal, |_| {});
    if bob >> UNOPENED & 1 == 0 {
        Side::Alice
    } else {
        Side::Bob
    }
}

pub fn margins(simd: Simd, deal: Deal) -> Margins {
    let start = score_start::<ByteLayer>(simd, deal, |_| {});
    Margins::from_fn(|first| margin(start, UNOPENED, first))
}

/// The margin of every position of one deal: 1.4 MB.
pub struct AllMargins {
    pub deal: Deal,
    steps: Vec<ByteLayer>,
}

impl AllMargins {
    pub fn new(simd: Simd, deal: Deal) -> AllMargins {
        let mut steps = Vec::with_capacity(STEPS);
        score_start(simd, deal, |layer: &ByteLayer| steps.push(layer.clone()));
        AllMargins { deal, steps }
    }

    pub fn of(&self, position: Position) -> i8 {
        let [first, second, third, last] =
            array::from_fn(|suit| state_of(position.table >> (9 * suit)));
        let scores = self.steps[second + ranks_left(first).count()].get(third * STATES + last, 0);
        position
            .result()
            .unwrap_or(margin(scores, first, position.mover()))
    }
}

/// Returns the scores of the last position of the last step, which has the start in it.
fn score_start<Y: Layer>(simd: Simd, deal: Deal, mut after_step: impl FnMut(&Y)) -> Pair<Y::Lanes> {
    let mut alice_holds = [[Y::Lanes::default(); 9]; 4];
    for card in Card::each(deal.alice) {
        alice_holds.as_flattened_mut()[usize::from(card.0)] = Y::Lanes::default().not();
    }
    let first = &suit(&alice_holds[0]);
    let second = &suit(&alice_holds[1]);
    let third = &suit(&alice_holds[2]);
    let last = &suit(&alice_holds[3]);
    let lags: [usize; STATES] = array::from_fn(|lane| ranks_left(lane).count());
    // Each lane has the first suit in the state of its own number.
    let first_by_lane = spread::<Y>(first, Some);
    // No move reaches back more than four steps.
    let mut ring: Vec<Y> = (0..HIGH_STRIDE).map(|_| Y::new()).collect();
    for step in 0..STEPS {
        let slots =
            ring.get_disjoint_mut([step % HIGH_STRIDE, (step + HIGH_STRIDE - 1) % HIGH_STRIDE]);
        let [layer, previous_step] = slots.expect("neighbours in the ring differ");
        let second_by_lane = spread::<Y>(second, |lane| step.checked_sub(lags[lane]));
        simd.dispatch(
            #[inline(always)]
            || {
                fill(
                    layer,
                    previous_step,
                    [&first_by_lane, &second_by_lane],
                    [third, last],
                )
            },
        );
        after_step(layer);
    }
    ring[(STEPS - 1) % HIGH_STRIDE].get(POSITIONS - 1, 0)
}

/// Puts `suit` in a different state in each lane. A lane with none has no moves.
fn spread<Y: Layer>(
    suit: &Suit<Y::Lanes>,
    state_in: impl Fn(usize) -> Option<usize>,
) -> SuitState<Y::Lanes> {
    let mut spread = SuitState::<Y::Lanes>::default();
    for lane in 0..STATES {
        let Some(SuitState { holds, standing }) = state_in(lane).and_then(|state| suit.get(state))
        else {
            continue;
        };
        let copy = |to: &mut [Y::Lanes], from: &[Y::Lanes]| {
            to.iter_mut()
                .zip(from)
                .for_each(|(to, from)| Y::copy_lane(to, from, lane))
        };
        let Standing {
            can_play,
            has_none_left,
            cards_left,
        } = &mut spread.standing;
        copy(spread.holds.as_flattened_mut(), holds.as_flattened());
        copy(can_play, &standing.can_play);
        copy(has_none_left, &standing.has_none_left);
        Y::copy_lane(cards_left, &standing.cards_left, lane);
    }
    spread
}

/// `layer` holds the step four back, and `previous_step` the step before. Where a move
/// does not exist, any position stands in for it and is masked out.
#[inline(always)]
fn fill<Y: Layer>(
    layer: &mut Y,
    previous_step: &Y,
    [first, second]: [&SuitState<Y::Lanes>; 2],
    [third, last]: [&Suit<Y::Lanes>; 2],
) {
    let first_two = first.standing.with(&second.standing);
    for (row, third) in third.iter().enumerate() {
        let first_three = first_two.with(&third.standing);
        let low_row = row.saturating_sub(1) * STATES;
        let high_row = row.saturating_sub(HIGH_STRIDE) * STATES;
        let mut previous = Pair::default();
        for (column, last) in last.iter().enumerate() {
            let at = row * STATES + column;
            let mut best = consider(Pair::default(), previous_step.get(at, 1), first.holds[0]);
            best = consider(best, previous_step.get(at, HIGH_STRIDE), first.holds[1]);
            best = consider(best, previous_step.get(at, 0), second.holds[0]);
            best = consider(best, layer.get(at, 0), second.holds[1]);
            best = consider(best, layer.get(low_row + column, 0), third.holds[0]);
            best = consider(best, layer.get(high_row + column, 0), third.holds[1]);
            best = consider(
                best,
                layer.get(at.saturating_sub(HIGH_STRIDE), 0),
                last.holds[1],
            );
            best = consider(best, previous, last.holds[0]);
            previous = first_three.with(&last.standing).scores::<MAY_END>(best);
            layer.set(at, previous);
        }
    }
}

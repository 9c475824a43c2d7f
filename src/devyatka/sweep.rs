//! Many deals at a time: one backward pass over all 25^4 positions, with a deal
//! in each lane. Nothing is pruned, and nothing depends on the deal but masks
//! of who holds which card.

use std::cell::Cell;

use super::card::Card;
use super::deal::{Deal, Margins, Side};
use super::lanes::{Bits, Bytes, Lanes, Pair, Vector, WIDTH, consider, margin};
use super::suit::{HIGH_STRIDE, STATES, Standing, Suit, UNOPENED, moves, suit};
use crate::simd::choice::Simd;

pub const MARGIN_LANES: usize = WIDTH;
pub const WINNER_LANES: usize = 8 * WIDTH;

/// The positions that differ only in the last suit.
type Row<L> = [Pair<L>; STATES];

/// The rows that share a state of the first suit.
const LAYER: usize = STATES * STATES;

/// No move reaches back more than four layers, so they are kept in a ring: 4 MB.
#[derive(Default)]
pub struct Sweep {
    bytes: Vec<Row<Bytes>>,
    bits: Vec<Row<Bits>>,
}

impl Sweep {
    /// Takes up to [`MARGIN_LANES`] deals.
    pub fn margins(&mut self, simd: Simd, deals: &[Deal]) -> Vec<Margins> {
        let start = score_start(&mut self.bytes, simd, deals, |lane| (lane, 0xFF));
        (0..deals.len())
            .map(|lane| Margins::from_fn(|first| margin(start, lane, first)))
            .collect()
    }

    /// The winners with Alice first, of up to [`WINNER_LANES`] deals.
    pub fn winners(&mut self, simd: Simd, deals: &[Deal]) -> Vec<Side> {
        let locate = |lane: usize| (lane / 8, 1 << (lane % 8));
        let [_, bob] = score_start(&mut self.bits, simd, deals, locate);
        // Alice starts, so Bob counts as having just moved: his bit says that he wins.
        let winner = |(byte, bit): (usize, u8)| {
            if bob.0[byte] & bit == 0 {
                Side::Alice
            } else {
                Side::Bob
            }
        };
        (0..deals.len()).map(locate).map(winner).collect()
    }
}

/// `locate` gives the byte and the bits of a lane. Returns the scores of the start.
fn score_start<const IS_BYTES: bool>(
    rows: &mut Vec<Row<Vector<IS_BYTES>>>,
    simd: Simd,
    deals: &[Deal],
    locate: fn(usize) -> (usize, u8),
) -> Pair<Vector<IS_BYTES>> {
    let mut alice_holds = [[Vector::default(); 9]; 4];
    for (lane, deal) in deals.iter().enumerate() {
        let (byte, bits) = locate(lane);
        for card in Card::each(deal.alice) {
            alice_holds.as_flattened_mut()[usize::from(card.0)].0[byte] |= bits;
        }
    }
    let suits = alice_holds.each_ref().map(suit);
    rows.resize(HIGH_STRIDE * LAYER, Row::default());
    // A row is written while earlier rows of the same ring are read.
    let ring = Cell::from_mut(&mut rows[..]).as_slice_of_cells();
    simd.dispatch(
        #[inline(always)]
        || sweep(&suits, ring),
    );
    rows[UNOPENED % HIGH_STRIDE * LAYER + LAYER - 1][UNOPENED]
}

/// For each move in the first three suits, the row that it leads to and a mask of the
/// lanes in which Alice holds its card. There are at most six; a row of zeros, which is
/// no better than any score, stands in for the rest.
type Children<'a, L> = [(&'a Cell<Row<L>>, L); 6];

#[inline(always)]
fn sweep<L: Lanes + PartialEq>(suits: &[Suit<L>; 4], rows: &[Cell<Row<L>>]) {
    let no_move = (&Cell::new(Row::default()), L::default());
    for first in 0..STATES {
        for inner in 0..LAYER {
            let second = inner / STATES;
            let third = inner % STATES;
            let index = first % HIGH_STRIDE * LAYER + inner;
            let mut children = [no_move; 6];
            let mut count = 0;
            let mut add_children = |suit: usize, state: usize, stride: usize| {
                for (way, distance) in [(0, stride), (1, HIGH_STRIDE * stride)] {
                    if moves(state)[way].is_some() {
                        let child =
                            &rows[(index + HIGH_STRIDE * LAYER - distance) % (HIGH_STRIDE * LAYER)];
                        let [alice_holds, _] = suits[suit][state].holds[way];
                        children[count] = (child, alice_holds);
                        count += 1;
                    }
                }
            };
            add_children(0, first, LAYER);
            add_children(1, second, STATES);
            add_children(2, third, 1);
            let outer = suits[0][first]
                .standing
                .with(&suits[1][second].standing)
                .with(&suits[2][third].standing);
            let row = &rows[index];
            let last = &suits[3];
            // With constants for these, the inner loop does no needless work.
            let may_end = outer.has_none_left[0].or(outer.has_none_left[1]) != L::default();
            match (count, may_end) {
                (..=4, false) => fill::<L, 4, false>(row, &children, &outer, last),
                (5, false) => fill::<L, 5, false>(row, &children, &outer, last),
                (_, false) => fill::<L, 6, false>(row, &children, &outer, last),
                (..=4, true) => fill::<L, 4, true>(row, &children, &outer, last),
                (_, true) => fill::<L, 6, true>(row, &children, &outer, last),
            }
        }
    }
}

/// Uses the first `COUNT` children, one of which may be `row` itself.
#[inline(always)]
fn fill<L: Lanes, const COUNT: usize, const MAY_END: bool>(
    row: &Cell<Row<L>>,
    children: &Children<L>,
    outer: &Standing<L>,
    last: &Suit<L>,
) {
    let row = cells(row);
    let children = *children;
    let mut previous = Pair::default();
    for state in 0..STATES {
        let mut best = Pair::default();
        // Spelt out, because the compiler leaves a loop rolled and `best` in memory.
        macro_rules! consider_children {
            ($($index:literal)*) => {$(
                if $index < COUNT {
                    let (child, alice) = children[$index];
                    best = consider(best, cells(child)[state].get(), [alice, alice.not()]);
                }
            )*};
        }
        consider_children!(0 1 2 3 4 5);
        let [low, high] = last[state].holds;
        if state >= HIGH_STRIDE {
            best = consider(best, row[state - HIGH_STRIDE].get(), high);
        }
        best = consider(best, previous, low);
        previous = outer.with(&last[state].standing).scores::<MAY_END>(best);
        row[state].set(previous);
    }
}

#[inline(always)]
fn cells<L>(row: &Cell<Row<L>>) -> &[Cell<Pair<L>>] {
    let row: &Cell<[Pair<L>]> = row;
    row.as_slice_of_cells()
}

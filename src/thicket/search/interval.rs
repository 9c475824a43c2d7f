//! What has been proved of a value during a search.

use std::ops::Neg;

use super::fixed::Fixed;
use crate::bush::player::Player;
use crate::thicket::bounds::{Bound, Bounds};

/// If the guesses have halved their distance to one number this many times in a row, they are
/// likely to go on doing so.
const LONG_RUN: u32 = 12;

/// The value is from `low` to `high`, both included. See [`Fixed`] for strict bounds.
#[derive(Clone, Copy)]
pub struct Interval<const N: usize> {
    pub low: Fixed<N>,
    pub high: Fixed<N>,
}

impl<const N: usize> Interval<N> {
    /// Wider than any block can be worth.
    pub const ANY: Self = Interval::new(Fixed::LEAST, Fixed::MOST);

    pub const fn new(low: Fixed<N>, high: Fixed<N>) -> Self {
        Interval { low, high }
    }

    /// The bounds on a subgraph, given these on what one of the opponent's cuts leaves. Every
    /// cut costs its maker something, so the subgraph is worth strictly less than that.
    #[inline(always)]
    pub fn before_opponents_cut(self) -> Self {
        let gap = if self.high.is_strict() {
            Fixed::ZERO
        } else {
            Fixed::EPSILON
        };
        Interval::new(Fixed::LEAST, self.high - gap)
    }

    /// Turns bounds for Blue into bounds for `player`, or back: it negates for Red.
    #[inline(always)]
    pub fn for_player(self, player: Player) -> Self {
        if player == Player::Blue { self } else { -self }
    }

    #[inline(always)]
    pub fn intersection(self, other: Self) -> Self {
        Interval::new(self.low.max(other.low), self.high.min(other.high))
    }

    /// Whether it tells if the value is at least `target`.
    #[inline(always)]
    pub fn settles(self, target: Fixed<N>) -> bool {
        self.low >= target || self.high < target
    }

    pub fn to_bounds(self) -> Bounds {
        // A strict bound stands for the number that is just beyond it.
        let bound = |end: Fixed<N>, outwards: Fixed<N>| Bound {
            value: if end.is_strict() { end + outwards } else { end }.to_dyadic(),
            is_strict: end.is_strict(),
        };
        Bounds::new(
            bound(self.low, -Fixed::EPSILON),
            bound(self.high, Fixed::EPSILON),
        )
    }

    /// The number to ask about next. It is the simplest within the bounds, unless the guesses have
    /// long been creeping towards one end, as 1/2, 1/4, 1/8 and so on do. Then it finds the
    /// exponent by binary search: if it may be from 12 to 50, the next guess is 1/2^31.
    pub fn guess(self) -> Fixed<N> {
        let simplest = self.simplest();
        for side in [Player::Blue, Player::Red] {
            let low = self.for_player(side).low;
            let number = simplest.for_player(side);
            if let Some(base) = number.left_option()
                && number.fineness() >= base.fineness() + LONG_RUN
            {
                let step = |count| base + (number - base).halved(count);
                let remaining = (1..)
                    .take_while(|&count| step(count) >= low && !step(count).is_strict())
                    .count();
                return step(remaining as u32 / 2).for_player(side);
            }
        }
        simplest
    }

    /// The simplest number within the bounds.
    pub fn simplest(self) -> Fixed<N> {
        assert!(self.low <= self.high, "the proved bounds have crossed");
        if self.high < Fixed::ZERO {
            return -(-self).simplest();
        }
        let mut number = Fixed::integer(self.low.floor().max(0));
        let mut step = Fixed::ONE;
        // `number` stays below the interval, and tries ever smaller steps up into it.
        while number < self.low {
            if number + step <= self.high {
                number += step;
            }
            step = step.halved(1);
        }
        number
    }
}

impl<const N: usize> Neg for Interval<N> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Interval::new(-self.high, -self.low)
    }
}

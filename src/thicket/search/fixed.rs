//! Values in fixed point, for the search.

use std::cmp::Ordering;
use std::ops::{Add, AddAssign, Neg, Sub};

use super::edge_set::words;
use crate::bush::player::Player;
use crate::thicket::dyadic::Dyadic;

/// A number in two's complement, in `N` words with the lowest first.
///
/// A position of n edges is worth a multiple of 2^(1-n), and a block has at most as many
/// edges as there are fraction bits. So the last bit of a value is always 0, and a bound with
/// that bit set lies between two values and is strict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fixed<const N: usize>(pub [u64; N]);

impl<const N: usize> Fixed<N> {
    /// The sign and the whole part lie in the last word, with room for sums of a few values.
    const WHOLE_BITS: u32 = 10 + N.ilog2();
    pub const FRACTION_BITS: u32 = 64 * N as u32 - Self::WHOLE_BITS;

    pub const ZERO: Self = Fixed([0; N]);
    pub const ONE: Self = Self::integer(1);
    /// The last bit, which is half the least distance between two values.
    pub const EPSILON: Self = {
        let mut words = [0; N];
        words[0] = 1;
        Fixed(words)
    };
    /// Beyond any value, yet far from overflow.
    pub const MOST: Self = Self::integer(Self::FRACTION_BITS as i32 + 1);
    pub const LEAST: Self = Self::integer(-(Self::FRACTION_BITS as i32) - 1);

    #[inline(always)]
    pub const fn integer(moves: i32) -> Self {
        let mut words = [0; N];
        words[N - 1] = (moves as u64) << (64 - Self::WHOLE_BITS);
        Fixed(words)
    }

    /// The whole part, rounded down.
    #[inline(always)]
    pub fn floor(self) -> i32 {
        (self.0[N - 1] as i64 >> (64 - Self::WHOLE_BITS)) as i32
    }

    /// The k in its denominator 2^k: 0 for an integer.
    #[inline(always)]
    pub fn fineness(self) -> u32 {
        let lowest = (0..).zip(self.0).find(|&(_, word)| word != 0);
        lowest.map_or(0, |(index, word)| {
            Self::FRACTION_BITS.saturating_sub(64 * index + word.trailing_zeros())
        })
    }

    #[inline(always)]
    pub fn is_strict(self) -> bool {
        self.0[0] & 1 == 1
    }

    /// Turns a value for Blue into the value for `player`, or back: it negates for Red.
    #[inline(always)]
    pub fn for_player(self, player: Player) -> Self {
        if player == Player::Blue { self } else { -self }
    }

    /// The greatest simpler number below it, if there is one.
    #[inline(always)]
    pub fn left_option(self) -> Option<Self> {
        let fineness = self.fineness();
        (fineness > 0 || self > Self::ZERO).then(|| self - (Self::ONE.halved(fineness)))
    }

    /// The ordinal sum 1:x, rounded down: what an edge is worth to its owner, to whom its
    /// load is worth `self`.
    #[inline(always)]
    pub fn ordinal_sum(self) -> Self {
        match self.floor() {
            0.. => self + Self::ONE,
            floor => (self + Self::integer(1 - floor)).halved(floor.unsigned_abs()),
        }
    }

    /// The load that [`Self::ordinal_sum`] takes to `self`, which must be above zero.
    #[inline(always)]
    pub fn inverse_ordinal_sum(mut self) -> Self {
        let mut halvings = 0;
        while self < Self::ONE {
            self += self;
            halvings += 1;
        }
        self - Self::integer(halvings + 1)
    }

    /// Divides by 2 to the power `times`, rounding down. `self` must not be negative.
    #[inline(always)]
    pub fn halved(self, times: u32) -> Self {
        let word = |index: usize| {
            u128::from(
                self.0
                    .get(index + times as usize / 64)
                    .copied()
                    .unwrap_or(0),
            )
        };
        Fixed(words(|index| {
            ((word(index + 1) << 64 | word(index)) >> (times % 64)) as u64
        }))
    }

    /// The greatest number at or below `value` that is not a strict bound. `value` must be in
    /// range.
    pub fn from_dyadic(value: &Dyadic) -> Self {
        let (floor, bits) = value.parts();
        let mut number = Self::integer(floor as i32);
        for (place, &bit) in (1..Self::FRACTION_BITS as usize).rev().zip(bits) {
            number.0[place / 64] |= u64::from(bit) << (place % 64);
        }
        number
    }

    pub fn to_dyadic(self) -> Dyadic {
        let bits = (0..Self::FRACTION_BITS as usize).rev();
        let bits = bits.map(|bit| self.0[bit / 64] >> (bit % 64) & 1 == 1);
        Dyadic::new(self.floor().into(), bits.collect())
    }

    #[inline(always)]
    fn add_words(self, other: [u64; N], mut carry: bool) -> Self {
        Fixed(words(|index| {
            let sum = u128::from(self.0[index]) + u128::from(other[index]) + u128::from(carry);
            carry = sum >> 64 != 0;
            sum as u64
        }))
    }
}

impl<const N: usize> Add for Fixed<N> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.add_words(other.0, false)
    }
}

impl<const N: usize> AddAssign for Fixed<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> Sub for Fixed<N> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.add_words(words(|index| !other.0[index]), true)
    }
}

impl<const N: usize> Neg for Fixed<N> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl<const N: usize> Ord for Fixed<N> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        let last = (self.0[N - 1] as i64).cmp(&(other.0[N - 1] as i64));
        (0..N - 1).rev().fold(last, |order, index| {
            order.then(self.0[index].cmp(&other.0[index]))
        })
    }
}

impl<const N: usize> PartialOrd for Fixed<N> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

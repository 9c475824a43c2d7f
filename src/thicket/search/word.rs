//! Machine words as sets of edges and as values in fixed point.

use std::ops::{Add, BitAnd, BitOr, BitOrAssign, BitXor, Neg, Not, Shl, Shr, Sub};

use crate::bush::player::Player;

/// `i64` for most blocks, and `i128` for the largest.
pub trait Word:
    Copy
    + Ord
    + Into<i128>
    + From<i32>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Neg<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitOrAssign
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// n edges are worth a multiple of 2^(1-n), so the last bit of a value is always 0.
    /// That leaves room for a bound between any two values.
    const FRACTION_BITS: u32;
    const MOST_EDGES: usize = Self::FRACTION_BITS as usize;
    const ZERO: Self;
    /// The least step of a bound, and the set of edge 0.
    const STEP: Self;
    /// The value 1.
    const ONE: Self;
    /// Beyond any value, yet far from overflow.
    const LEAST: Self;
    const MOST: Self;

    fn count(self) -> u32;
    fn lowest(self) -> u32;
    fn highest(self) -> u32;

    #[inline(always)]
    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let member = (self != Self::ZERO).then(|| self.lowest() as usize)?;
            self = self & (self - Self::STEP);
            Some(member)
        })
    }

    #[inline(always)]
    fn only(edge: usize) -> Self {
        Self::STEP << edge as u32
    }

    #[inline(always)]
    fn has(self, member: usize) -> bool {
        self & Self::only(member) != Self::ZERO
    }

    #[inline(always)]
    fn whole(moves: u32) -> Self {
        Self::from(moves as i32) << Self::FRACTION_BITS
    }

    /// As `player` sees it, with more better.
    #[inline(always)]
    fn seen_by(self, player: Player) -> Self {
        if player == Player::Blue { self } else { -self }
    }

    /// The greatest simpler number below it, if there is one.
    #[inline(always)]
    fn left_option(self) -> Option<Self> {
        match self.lowest() {
            bit if bit < Self::FRACTION_BITS => Some(self - (Self::STEP << bit)),
            _ => (self > Self::ZERO).then(|| self - Self::ONE),
        }
    }

    /// What a branch is worth to its owner, to whom its load is worth `self`; rounded down.
    #[inline(always)]
    fn planted(self) -> Self {
        if self >= Self::ZERO {
            return self + Self::ONE;
        }
        let halvings = -(self >> Self::FRACTION_BITS).into() as u32;
        (self & (Self::ONE - Self::STEP) | Self::ONE) >> halvings.min(Self::FRACTION_BITS + 1)
    }

    /// The load that [`Self::planted`] takes to `self`, which must be above zero.
    #[inline(always)]
    fn unplanted(self) -> Self {
        let halvings = Self::FRACTION_BITS.saturating_sub(self.highest());
        (self << halvings) - Self::whole(halvings + 1)
    }
}

macro_rules! word {
    ($type:ty, $fraction_bits:literal) => {
        impl Word for $type {
            const FRACTION_BITS: u32 = $fraction_bits;
            const ZERO: $type = 0;
            const STEP: $type = 1;
            const ONE: $type = 1 << $fraction_bits;
            const LEAST: $type = -Self::MOST;
            const MOST: $type = ($fraction_bits + 1) * Self::ONE;

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn highest(self) -> u32 {
                self.ilog2()
            }
        }
    };
}

// The bits to spare hold the whole part of a value, or the foot of a set of edges.
word!(i64, 54);
word!(i128, 116);

//! Sets of edges as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

/// A bit for each edge, in `N` words. `a - b` is the set difference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct EdgeSet<const N: usize>(pub [u64; N]);

impl<const N: usize> EdgeSet<N> {
    pub const EMPTY: Self = EdgeSet([0; N]);

    #[inline(always)]
    pub fn only(edge: usize) -> Self {
        EdgeSet(words(|word| {
            u64::from(word == edge / 64 % N) << (edge % 64)
        }))
    }

    #[inline(always)]
    pub fn set(&mut self, edge: usize, is_member: bool) {
        let word = &mut self.0[edge / 64 % N];
        *word = *word & !(1 << (edge % 64)) | u64::from(is_member) << (edge % 64);
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        let mix = |hash: u64, &word: &u64| {
            (hash.rotate_left(32) ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.0.iter().fold(0, mix)
    }

    /// Removes the lowest edge, and returns it.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let (index, word) = self
            .0
            .iter_mut()
            .enumerate()
            .find(|(_, word)| **word != 0)?;
        let edge = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(edge)
    }

    #[inline(always)]
    pub fn has(&self, edge: usize) -> bool {
        self.0[edge / 64 % N] >> (edge % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The edges, in rising order.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }
}

macro_rules! operator {
    (
        $trait:ident::$method:ident,
        $($assign_trait:ident::$assign:ident,)?
        |$a:ident, $b:ident| $word:expr
    ) => {
        impl<const N: usize> $trait for EdgeSet<N> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                EdgeSet(words(|index| combine(self.0[index], other.0[index])))
            }
        }
        $(impl<const N: usize> $assign_trait for EdgeSet<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

operator!(BitAnd::bitand, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

/// As `array::from_fn`, which the compiler does not inline for 16 words.
#[inline(always)]
pub fn words<const N: usize>(mut word: impl FnMut(usize) -> u64) -> [u64; N] {
    let mut words = [0; N];
    for (index, slot) in words.iter_mut().enumerate() {
        *slot = word(index);
    }
    words
}

//! Sets of edges as bits.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

/// A bit for each edge, in `N` words. `a - b` is the set difference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct EdgeSet<const N: usize>(pub [u64; N]);

impl<const N: usize> EdgeSet<N> {
    pub const EMPTY: Self = EdgeSet([0; N]);

    #[inline(always)]
    pub fn only(edge: usize) -> Self {
        EdgeSet(array::from_fn(|word| {
            u64::from(word == edge / 64 % N) << (edge % 64)
        }))
    }

    #[inline(always)]
    pub fn has(self, edge: usize) -> bool {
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
        std::iter::from_fn(move || {
            for (index, word) in self.0.iter_mut().enumerate() {
                if *word != 0 {
                    let edge = 64 * index + word.trailing_zeros() as usize;
                    *word &= *word - 1;
                    return Some(edge);
                }
            }
            None
        })
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $($assign_trait:ident::$assign:ident,)? |$a:ident, $b:ident| $word:expr) => {
        impl<const N: usize> $trait for EdgeSet<N> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $word;
                EdgeSet(array::from_fn(|index| combine(self.0[index], other.0[index])))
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

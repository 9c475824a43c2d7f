//! Exact values of any length.

use std::collections::VecDeque;
use std::iter::{self, Sum};
use std::mem;
use std::ops::{Add, AddAssign, Neg, Sub};

use crate::bush::player::Player;
use crate::game::outcome::Outcome;
use crate::tree::shape::Tree;

/// A fraction whose denominator is a power of two, of any length. Every position is
/// worth one.
///
/// ```
/// use hackenbush::thicket::Dyadic;
///
/// let value = "1/2^100".parse::<Dyadic>()? + Dyadic::from(-1);
/// assert!(value.to_string().ends_with("375/1267650600228229401496703205376"));
/// assert_eq!("77/128".parse::<Dyadic>()?.stalk().to_string(), "BRBRRBBR");
/// # Ok::<(), hackenbush::thicket::ParseDyadicError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic {
    floor: i64,
    /// What is left above `floor`, from the half down, with no zeros at the end. A bit
    /// to an element, so that bits can be put in front one at a time.
    bits: VecDeque<bool>,
}

impl Dyadic {
    /// Who wins a position of this value.
    pub fn outcome(&self) -> Outcome {
        match self.floor {
            ..0 => Outcome::Red,
            0 if self.bits.is_empty() => Outcome::Second,
            _ => Outcome::Blue,
        }
    }

    /// An approximation, which is 0 for a value too fine for an `f64`.
    pub fn to_f64(&self) -> f64 {
        if self.floor < 0 {
            return -(-self.clone()).to_f64();
        }
        let bits = self.bits.iter().rev();
        self.floor as f64 + bits.fold(0.0, |rest, &bit| (rest + f64::from(u8::from(bit))) / 2.0)
    }

    /// The one stalk that has this value; for 0, a tree of no branches.
    pub fn stalk(&self) -> Tree {
        let (mut tree, mut top) = (Tree::default(), None);
        for owner in self.colours() {
            top = Some(tree.grow(top, owner));
        }
        tree
    }

    /// The colours of [`Self::stalk`], from the ground up.
    pub(super) fn colours(&self) -> impl Iterator<Item = Player> {
        let first = if self.floor < 0 {
            Player::Red
        } else {
            Player::Blue
        };
        let has_fraction = !self.bits.is_empty();
        let run = self.floor.unsigned_abs() + u64::from(has_fraction && self.floor >= 0);
        let bits = self.bits.iter().take(self.bits.len().saturating_sub(1));
        (0..run)
            .map(move |_| first)
            .chain(has_fraction.then_some(first.opponent()))
            .chain(bits.map(|&bit| if bit { Player::Blue } else { Player::Red }))
    }

    /// The value of a branch of `owner`'s that carries this one. A load that favours
    /// the owner adds 1. Of any other, the whole part turns into bits.
    pub(super) fn planted(mut self, owner: Player) -> Dyadic {
        let (floor, run, filler) = match (owner, self.outcome()) {
            (Player::Blue, Outcome::Red) => (0, -self.floor - 1, false),
            (Player::Red, Outcome::Blue) => (-1, self.floor, true),
            (Player::Blue, _) => return self + Dyadic::from(1),
            (Player::Red, _) => return self + Dyadic::from(-1),
        };
        for bit in iter::once(!filler).chain(iter::repeat_n(filler, run as usize)) {
            self.bits.push_front(bit);
        }
        Dyadic::new(floor, self.bits)
    }

    pub(super) fn new(floor: i64, mut bits: VecDeque<bool>) -> Dyadic {
        while bits.back() == Some(&false) {
            bits.pop_back();
        }
        Dyadic { floor, bits }
    }

    /// `units` in steps of 2 to the power of minus `fraction_bits`.
    pub(super) fn from_fixed(units: i128, fraction_bits: u32) -> Dyadic {
        let bits = (0..fraction_bits).rev().map(|bit| units >> bit & 1 == 1);
        Dyadic::new((units >> fraction_bits) as i64, bits.collect())
    }

    /// The whole part, rounded down, and the bits of the rest.
    pub(super) fn parts(&self) -> (i64, &VecDeque<bool>) {
        (self.floor, &self.bits)
    }
}

const OVERFLOW: &str = "the whole part of a value overflowed its 64 bits";

impl From<i32> for Dyadic {
    fn from(moves: i32) -> Dyadic {
        Dyadic::new(moves.into(), VecDeque::new())
    }
}

/// Takes as long as the shorter of the two is.
impl AddAssign for Dyadic {
    fn add_assign(&mut self, mut other: Dyadic) {
        if other.bits.len() > self.bits.len() {
            mem::swap(self, &mut other);
        }
        let mut carry = false;
        for (bit, &added) in self.bits.iter_mut().zip(&other.bits).rev() {
            (*bit, carry) = (*bit ^ added ^ carry, *bit & added | carry & (*bit ^ added));
        }
        let floor = i128::from(self.floor) + i128::from(other.floor) + i128::from(carry);
        *self = Dyadic::new(floor.try_into().expect(OVERFLOW), mem::take(&mut self.bits));
    }
}

impl Add for Dyadic {
    type Output = Dyadic;
    fn add(mut self, other: Dyadic) -> Dyadic {
        self += other;
        self
    }
}

impl Neg for Dyadic {
    type Output = Dyadic;
    fn neg(mut self) -> Dyadic {
        self.floor = match self.bits.is_empty() {
            true => self.floor.checked_neg().expect(OVERFLOW),
            false => !self.floor,
        };
        self.bits
            .iter_mut()
            .rev()
            .skip(1)
            .for_each(|bit| *bit = !*bit);
        self
    }
}

impl Sub for Dyadic {
    type Output = Dyadic;
    fn sub(self, other: Dyadic) -> Dyadic {
        self + -other
    }
}

impl Sum for Dyadic {
    fn sum<I: Iterator<Item = Dyadic>>(values: I) -> Dyadic {
        values.fold(Dyadic::default(), Add::add)
    }
}

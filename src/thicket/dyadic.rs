//! Exact values of any length.

use std::collections::VecDeque;
use std::ops::{AddAssign, Neg};
use std::{iter, mem};

use crate::bush::player::Player;
use crate::bush::value::{FRACTION_BITS, Value};
use crate::game::outcome::Outcome;
use crate::tree::Tree;

/// A fraction whose denominator is a power of two, of any length. Every position is
/// worth one.
///
/// Values and references to them can be added, subtracted, negated, and multiplied by an `i64`.
/// Those panic if the whole part of a result does not fit an `i64`.
///
/// ```
/// use hackenbush::thicket::Dyadic;
///
/// let value = "1/2^100".parse::<Dyadic>()? + Dyadic::from(-1);
/// assert!(value.to_string().ends_with("375/1267650600228229401496703205376"));
/// assert_eq!(4 * &value - &value, value.abs() * -3);
/// assert_eq!("77/128".parse::<Dyadic>()?.stalk().to_string(), "BRBRRBBR");
/// # Ok::<(), hackenbush::thicket::ParseDyadicError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dyadic {
    floor: i64,
    /// The binary digits of the fraction above `floor`: the half first, and no zeros at the end.
    /// It is a deque because the ordinal sum puts digits in front.
    bits: VecDeque<bool>,
}

impl Dyadic {
    /// The value of a position that the second player wins.
    pub const ZERO: Dyadic = Dyadic {
        floor: 0,
        bits: VecDeque::new(),
    };

    /// Who wins a position of this value.
    pub fn outcome(&self) -> Outcome {
        match self.floor {
            ..0 => Outcome::Red,
            0 if self.bits.is_empty() => Outcome::Second,
            _ => Outcome::Blue,
        }
    }

    /// The simplest number strictly between `low` and `high`, where `None` is no limit: the
    /// integer nearest zero if there is one, and else the fraction with the least denominator.
    /// A position is worth the simplest number between its best Blue cut and its best Red cut.
    ///
    /// Gives `None` unless `low` is below `high`.
    ///
    /// ```
    /// use hackenbush::thicket::Dyadic;
    ///
    /// let (low, high) = ("1/8".parse()?, "1/4".parse()?);
    /// assert_eq!(Dyadic::simplest_between(Some(&low), Some(&high)), Some("3/16".parse()?));
    /// # Ok::<(), hackenbush::thicket::ParseDyadicError>(())
    /// ```
    pub fn simplest_between(low: Option<&Dyadic>, high: Option<&Dyadic>) -> Option<Dyadic> {
        match (low, high) {
            (Some(low), Some(high)) if low >= high => None,
            (_, Some(high)) if *high <= Dyadic::ZERO => {
                let negated = low.map(|low| -low.clone());
                Dyadic::simplest_between(Some(&-high.clone()), negated.as_ref()).map(Neg::neg)
            }
            (Some(low), _) if low.floor >= 0 => {
                // The next number above `low` with 0 binary digits, then 1, and so on.
                let next = |digits: usize| {
                    let step = if digits == 0 {
                        Dyadic::from(1)
                    } else {
                        Dyadic::new(0, iter::repeat_n(false, digits - 1).chain([true]).collect())
                    };
                    low.rounded_down(digits) + step
                };
                (0..)
                    .map(next)
                    .find(|next| high.is_none_or(|high| next < high))
            }
            _ => Some(Dyadic::ZERO),
        }
    }

    /// An approximation, which is 0 for a value too fine for an `f64`.
    pub fn to_f64(&self) -> f64 {
        if self.floor < 0 && !self.bits.is_empty() {
            return -(-self).to_f64();
        }
        let bits = self.bits.iter().rev();
        self.floor as f64 + bits.fold(0.0, |rest, &bit| (rest + f64::from(u8::from(bit))) / 2.0)
    }

    /// The value without its sign.
    #[must_use]
    pub fn abs(&self) -> Dyadic {
        if self.floor < 0 { -self } else { self.clone() }
    }

    /// The power of 2 that is the denominator in lowest terms: 3 for -5/8, and 0 for an integer.
    pub fn exponent(&self) -> usize {
        self.bits.len()
    }

    /// The numerator in lowest terms, unless it is too long for an `i128`.
    ///
    /// ```
    /// use hackenbush::thicket::Dyadic;
    ///
    /// let value: Dyadic = "-10/16".parse()?;
    /// assert_eq!((value.numerator(), value.exponent()), (Some(-5), 3));
    /// # Ok::<(), hackenbush::thicket::ParseDyadicError>(())
    /// ```
    pub fn numerator(&self) -> Option<i128> {
        let append = |number: i128, &bit: &bool| Some(number.checked_mul(2)? + i128::from(bit));
        self.bits.iter().try_fold(self.floor.into(), append)
    }

    /// The numerator at any length: in two's complement, with the least byte first. That is what
    /// `BigInt::from_signed_bytes_le` of the crate `num-bigint` takes.
    pub fn numerator_bytes(&self) -> Vec<u8> {
        // Past its 64 bits, the whole part repeats its sign.
        let whole = (0..).map(|bit: u32| self.floor >> bit.min(63) & 1 == 1);
        let mut bytes = vec![0; 8 + self.bits.len().div_ceil(8)];
        let bits = self.bits.iter().rev().copied().chain(whole);
        for (index, bit) in bits.take(8 * bytes.len()).enumerate() {
            bytes[index / 8] |= u8::from(bit) << (index % 8);
        }
        bytes
    }

    /// The one stalk that has this value; for 0, a tree of no branches.
    pub fn stalk(&self) -> Tree {
        let mut tree = Tree::default();
        let mut top = None;
        for owner in self.colours() {
            top = Some(tree.grow(top, owner));
        }
        tree
    }

    pub(super) fn stalk_length(&self) -> usize {
        let turns_down = !self.bits.is_empty() && self.floor >= 0;
        self.floor.unsigned_abs() as usize + usize::from(turns_down) + self.bits.len()
    }

    /// With at most that many binary digits after the point.
    pub(super) fn rounded_down(&self, digits: usize) -> Dyadic {
        Dyadic::new(self.floor, self.bits.iter().copied().take(digits).collect())
    }

    pub(super) fn rounded_up(&self, digits: usize) -> Dyadic {
        -(-self.clone()).rounded_down(digits)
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

    /// The ordinal sum: the value of an edge of `owner`'s that carries a load of this value.
    ///
    /// If the load does not favour the opponent, the edge adds one move. Otherwise the result
    /// lies between 0 and 1 for the owner, and halves with each whole move of the load. In binary
    /// that puts a bit in front of the load's fraction for each of those moves.
    pub(crate) fn ordinal_sum(mut self, owner: Player) -> Dyadic {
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

impl From<i64> for Dyadic {
    fn from(moves: i64) -> Dyadic {
        Dyadic::new(moves, VecDeque::new())
    }
}

impl From<Value> for Dyadic {
    /// # Panics
    /// If the whole part does not fit 64 bits, which takes over 2^59 bushes.
    fn from(value: Value) -> Dyadic {
        let bits = (0..FRACTION_BITS)
            .rev()
            .map(|bit| value.units() >> bit & 1 == 1);
        let floor = (value.units() >> FRACTION_BITS).try_into().expect(OVERFLOW);
        Dyadic::new(floor, bits.collect())
    }
}

/// Its time is proportional to the length of the shorter fraction.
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

impl Neg for Dyadic {
    type Output = Dyadic;
    fn neg(mut self) -> Dyadic {
        self.floor = if self.bits.is_empty() {
            self.floor.checked_neg().expect(OVERFLOW)
        } else {
            !self.floor
        };
        for bit in self.bits.iter_mut().rev().skip(1) {
            *bit = !*bit;
        }
        self
    }
}

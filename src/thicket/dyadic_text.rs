//! Reading and writing a value of any length.

use std::fmt;
use std::iter;
use std::str::FromStr;

use super::dyadic::Dyadic;
use super::natural::Natural;
use super::position::Position;
use crate::bush::numeral::{Denominator, Numeral};
use crate::game::outcome::Outcome;

/// Prints a fraction in lowest terms, or an integer: `-3/64`, `2`, `0`.
impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.exponent() == 0 {
            return self.parts().0.fmt(f);
        }
        let magnitude = self.abs();
        let (whole, fraction) = magnitude.parts();
        let whole_bits = (0..63).map(|bit| whole >> bit & 1 == 1);
        let numerator = Natural::from_bits(fraction.iter().rev().copied().chain(whole_bits));
        let denominator = Natural::from_bits(iter::repeat_n(false, fraction.len()).chain([true]));
        let text = numerator.to_digits() + "/" + &denominator.to_digits();
        f.pad_integral(self.outcome() != Outcome::Red, "", &text)
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dyadic({self})")
    }
}

/// Why a text is not a [`Dyadic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseDyadicError {
    /// It is not an integer, a fraction or a decimal.
    NotANumber,
    /// Its denominator is not a power of two, even once any factor below 2^32 is cancelled.
    NotDyadic,
    /// Its stalk would have more than [`Position::MOST_EDGES`].
    TooLong,
}

/// Reads `3`, `-3/16`, `5/2^6` or `0.1875`; the minus may be U+2212. Nothing is rounded.
impl FromStr for Dyadic {
    type Err = ParseDyadicError;

    fn from_str(text: &str) -> Result<Dyadic, ParseDyadicError> {
        let numeral = Numeral::read(text).ok_or(ParseDyadicError::NotANumber)?;
        if text.len() > Position::MOST_EDGES {
            return Err(ParseDyadicError::TooLong);
        }
        let (twos, odd_factors) = factors(numeral.denominator)?;
        let mut numerator = Natural::from_digits(&numeral.numerator);
        if odd_factors
            .into_iter()
            .any(|factor| numerator.divide(factor) != 0)
        {
            return Err(ParseDyadicError::NotDyadic);
        }
        let mut bits = Vec::from_iter(numerator.bits());
        bits.resize(bits.len().max(twos), false);
        let (fraction, whole) = bits.split_at(twos);
        let whole = small(whole).ok_or(ParseDyadicError::TooLong)?;
        let magnitude = Dyadic::new(whole.into(), fraction.iter().rev().copied().collect());
        if magnitude.colours().nth(Position::MOST_EDGES).is_some() {
            return Err(ParseDyadicError::TooLong);
        }
        Ok(if numeral.is_negative {
            -magnitude
        } else {
            magnitude
        })
    }
}

/// How many twos a denominator has, and its other factors.
fn factors(denominator: Denominator) -> Result<(usize, Vec<u32>), ParseDyadicError> {
    match denominator {
        Denominator::PowerOfTen(power) => {
            let fives = iter::repeat_n(5_u32.pow(13), power / 13);
            Ok((power, fives.chain([5_u32.pow(power as u32 % 13)]).collect()))
        }
        Denominator::PowerOfTwo(power) => match power.parse() {
            Ok(power @ ..=Position::MOST_EDGES) => Ok((power, Vec::new())),
            _ => Err(ParseDyadicError::TooLong),
        },
        Denominator::Digits(digits) => {
            let bits = Vec::from_iter(Natural::from_digits(digits).bits());
            let twos = bits
                .iter()
                .position(|&bit| bit)
                .ok_or(ParseDyadicError::NotANumber)?;
            Ok((
                twos,
                vec![small(&bits[twos..]).ok_or(ParseDyadicError::NotDyadic)?],
            ))
        }
    }
}

/// The number with these bits, the least first, if it fits.
fn small(bits: &[bool]) -> Option<u32> {
    bits.iter().rev().try_fold(0_u32, |number, &bit| {
        Some(number.checked_mul(2)? + u32::from(bit))
    })
}

impl fmt::Display for ParseDyadicError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANumber => f.write_str("expected a number such as 2, -3/16, 5/2^6 or 0.1875"),
            Self::NotDyadic => {
                f.write_str("the denominator of a position's value is a power of two")
            }
            Self::TooLong => write!(
                f,
                "this value takes more than {} edges",
                Position::MOST_EDGES
            ),
        }
    }
}

impl std::error::Error for ParseDyadicError {}

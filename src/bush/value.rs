//! Exact values.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

use super::numeral::{Denominator, Numeral};

pub const FRACTION_BITS: u32 = 14;
pub(crate) const UNITS_IN_ONE: i128 = 1 << FRACTION_BITS;

/// What a position is worth, in moves: positive for Blue, negative for Red.
///
/// Every value is a whole number of 1/16384ths, held in 128 bits, so
/// arithmetic is exact and it takes over 2^100 bushes to overflow a sum. An operator
/// that does overflow panics, in a release build too; the `checked_` methods do not.
///
/// ```
/// use hackenbush::Value;
///
/// let value = "0.1875".parse::<Value>()? - "1/4".parse()?;
/// assert_eq!(value.to_string(), "-1/16");
/// assert_eq!(value.to_decimal(), "-0.0625");
/// assert_eq!((value.numerator(), value.denominator()), (-1, 16));
/// # Ok::<(), hackenbush::ParseValueError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(i128);

impl Value {
    /// The value of a game that the second player wins.
    pub const ZERO: Value = Value(0);

    /// The value of `units` 1/16384ths, the unit of `data/bushes.bin`.
    pub fn from_units(units: i32) -> Value {
        Value(units.into())
    }

    /// The way back from [`Value::units`], for values of any size.
    pub fn from_wide_units(units: i128) -> Value {
        Value(units)
    }

    /// The value in 1/16384ths.
    pub fn units(self) -> i128 {
        self.0
    }

    /// The numerator in lowest terms, which carries the sign.
    pub fn numerator(self) -> i128 {
        self.0 >> self.common_twos()
    }

    /// The denominator in lowest terms: a power of two from 1 to 16384.
    pub fn denominator(self) -> u32 {
        1 << (FRACTION_BITS - self.common_twos())
    }

    /// The exact decimal, with no trailing zeros.
    pub fn to_decimal(self) -> String {
        let sign = if self.0 < 0 { "-" } else { "" };
        let whole = self.0.unsigned_abs() >> FRACTION_BITS;
        // n / 2^14 = n * 5^14 / 10^14
        let fraction = (self.0 % UNITS_IN_ONE).abs() * 5_i128.pow(FRACTION_BITS);
        let padded = format!("{sign}{whole}.{fraction:014}");
        padded.trim_end_matches('0').trim_end_matches('.').into()
    }

    /// The nearest `f64`, which is exact for any game of up to 2^35 bushes.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / UNITS_IN_ONE as f64
    }

    /// The distance from zero.
    pub fn abs(self) -> Value {
        if self.0 < 0 { -self } else { self }
    }

    /// The sum, or `None` if it overflows.
    pub fn checked_add(self, other: Value) -> Option<Value> {
        self.0.checked_add(other.0).map(Value)
    }

    /// The difference, or `None` if it overflows.
    pub fn checked_sub(self, other: Value) -> Option<Value> {
        self.0.checked_sub(other.0).map(Value)
    }

    /// The product, or `None` if it overflows.
    pub fn checked_mul(self, copies: i32) -> Option<Value> {
        self.0.checked_mul(copies.into()).map(Value)
    }

    fn common_twos(self) -> u32 {
        self.0.trailing_zeros().min(FRACTION_BITS)
    }
}

const OVERFLOW: &str = "a Hackenbush value overflowed its 128 bits";

/// That many whole moves.
impl From<i32> for Value {
    fn from(moves: i32) -> Value {
        Value(i128::from(moves) * UNITS_IN_ONE)
    }
}

impl Add for Value {
    type Output = Value;
    fn add(self, other: Value) -> Value {
        self.checked_add(other).expect(OVERFLOW)
    }
}

impl AddAssign for Value {
    fn add_assign(&mut self, other: Value) {
        *self = *self + other;
    }
}

impl Sub for Value {
    type Output = Value;
    fn sub(self, other: Value) -> Value {
        self.checked_sub(other).expect(OVERFLOW)
    }
}

impl SubAssign for Value {
    fn sub_assign(&mut self, other: Value) {
        *self = *self - other;
    }
}

impl Mul<i32> for Value {
    type Output = Value;
    fn mul(self, copies: i32) -> Value {
        self.checked_mul(copies).expect(OVERFLOW)
    }
}

impl MulAssign<i32> for Value {
    fn mul_assign(&mut self, copies: i32) {
        *self = *self * copies;
    }
}

impl Mul<Value> for i32 {
    type Output = Value;
    fn mul(self, value: Value) -> Value {
        value * self
    }
}

impl Neg for Value {
    type Output = Value;
    fn neg(self) -> Value {
        Value::ZERO - self
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Value>>(values: I) -> Value {
        values.fold(Value::ZERO, Add::add)
    }
}

impl<'a> Sum<&'a Value> for Value {
    fn sum<I: Iterator<Item = &'a Value>>(values: I) -> Value {
        values.copied().sum()
    }
}

/// Prints a fraction in lowest terms, or an integer: `-3/64`, `2`, `0`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let magnitude = self.numerator().unsigned_abs();
        let text = match self.denominator() {
            1 => magnitude.to_string(),
            denominator => format!("{magnitude}/{denominator}"),
        };
        f.pad_integral(self.0 >= 0, "", &text)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Value({self})")
    }
}

/// Why a text is not a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseValueError {
    /// It is not an integer, a fraction or a decimal.
    NotANumber,
    /// It has more digits than can be handled exactly.
    TooManyDigits,
    /// It is a number that no game is worth, such as 1/3.
    Between {
        /// The nearest value below it.
        below: Value,
        /// The nearest value above it.
        above: Value,
    },
}

/// Reads `3`, `-3/16`, `5/2^6` or `0.1875`; the minus may be U+2212. Nothing is rounded.
impl FromStr for Value {
    type Err = ParseValueError;

    fn from_str(text: &str) -> Result<Value, ParseValueError> {
        let numeral = Numeral::read(text).ok_or(ParseValueError::NotANumber)?;
        let numerator = limited(numeral.numerator.parse().ok())?;
        let denominator = limited(match numeral.denominator {
            Denominator::Digits(digits) => digits.parse().ok(),
            Denominator::PowerOfTwo(power) => power
                .parse()
                .ok()
                .and_then(|power| 2_i128.checked_pow(power)),
            Denominator::PowerOfTen(power) => power
                .try_into()
                .ok()
                .and_then(|power| 10_i128.checked_pow(power)),
        })?;
        let units = numerator * UNITS_IN_ONE * if numeral.is_negative { -1 } else { 1 };
        let floor = units.checked_div_euclid(denominator);
        let floor = floor.ok_or(ParseValueError::NotANumber)?;
        if units % denominator == 0 {
            return Ok(Value(floor));
        }
        let below = Value(floor);
        let above = Value(floor + 1);
        Err(ParseValueError::Between { below, above })
    }
}

/// Leaves room to scale the number to units and then to add it up.
fn limited(number: Option<i128>) -> Result<i128, ParseValueError> {
    number
        .filter(|&number| number < 10_i128.pow(24))
        .ok_or(ParseValueError::TooManyDigits)
}

impl fmt::Display for ParseValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANumber => f.write_str("expected a number such as 2, -3/16 or 0.1875"),
            Self::TooManyDigits => f.write_str("the number has more than 24 digits"),
            Self::Between { below, above } => {
                write!(
                    f,
                    "no game has this value; it lies between {below} and {above}"
                )
            }
        }
    }
}

impl std::error::Error for ParseValueError {}

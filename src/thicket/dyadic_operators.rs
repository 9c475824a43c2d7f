//! The arithmetic on values that follows from `+=` and unary `-`.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use super::dyadic::Dyadic;

impl SubAssign for Dyadic {
    fn sub_assign(&mut self, other: Dyadic) {
        *self += -other;
    }
}

/// Given `+=` or `-=` on values, makes that and its binary operator take references too.
macro_rules! derive_operator {
    ($Binary:ident::$binary:ident, $Assign:ident::$assign:ident) => {
        impl $Assign<&Dyadic> for Dyadic {
            fn $assign(&mut self, other: &Dyadic) {
                self.$assign(other.clone());
            }
        }

        derive_operator!($Binary::$binary, $assign, Dyadic, Dyadic);
        derive_operator!($Binary::$binary, $assign, Dyadic, &Dyadic);
        derive_operator!($Binary::$binary, $assign, &Dyadic, Dyadic);
        derive_operator!($Binary::$binary, $assign, &Dyadic, &Dyadic);
    };
    ($Binary:ident::$binary:ident, $assign:ident, $Left:ty, $Right:ty) => {
        impl $Binary<$Right> for $Left {
            type Output = Dyadic;
            fn $binary(self, other: $Right) -> Dyadic {
                let mut result = Dyadic::from(self);
                result.$assign(other);
                result
            }
        }
    };
}

derive_operator!(Add::add, AddAssign::add_assign);
derive_operator!(Sub::sub, SubAssign::sub_assign);

/// So that a function that takes `impl Into<Dyadic>` takes a reference too.
impl From<&Dyadic> for Dyadic {
    fn from(value: &Dyadic) -> Dyadic {
        value.clone()
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;
    fn neg(self) -> Dyadic {
        -self.clone()
    }
}

/// The value of that many copies.
impl Mul<i64> for &Dyadic {
    type Output = Dyadic;
    fn mul(self, copies: i64) -> Dyadic {
        let term = if copies < 0 { -self } else { self.clone() };
        let mut product = Dyadic::ZERO;
        for bit in (0..i64::BITS).rev() {
            product += product.clone();
            if copies.unsigned_abs() >> bit & 1 == 1 {
                product += &term;
            }
        }
        product
    }
}

impl Mul<i64> for Dyadic {
    type Output = Dyadic;
    fn mul(self, copies: i64) -> Dyadic {
        &self * copies
    }
}

impl Mul<&Dyadic> for i64 {
    type Output = Dyadic;
    fn mul(self, value: &Dyadic) -> Dyadic {
        value * self
    }
}

impl Mul<Dyadic> for i64 {
    type Output = Dyadic;
    fn mul(self, value: Dyadic) -> Dyadic {
        &value * self
    }
}

impl Sum for Dyadic {
    fn sum<I: Iterator<Item = Dyadic>>(values: I) -> Dyadic {
        values.fold(Dyadic::ZERO, Add::add)
    }
}

impl<'a> Sum<&'a Dyadic> for Dyadic {
    fn sum<I: Iterator<Item = &'a Dyadic>>(values: I) -> Dyadic {
        values.cloned().sum()
    }
}

//! Many numbers in fixed point, with a width that is chosen at run time.
//!
//! A [`Dyadic`] has a byte for each bit and an allocation of its own, which is too slow for
//! millions of values.

use crate::thicket::dyadic::Dyadic;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number<'a> {
    floor: i64,
    /// The binary digits after the point, with the highest word first.
    fraction: &'a [u64],
}

/// A list of numbers whose fractions all have the same number of words.
pub struct Numbers {
    width: usize,
    floors: Vec<i64>,
    fractions: Vec<u64>,
}

impl Number<'_> {
    pub fn to_dyadic(self) -> Dyadic {
        let zeros = self.fraction.iter().rev().take_while(|&&word| word == 0);
        let words = &self.fraction[..self.fraction.len() - zeros.count()];
        let bits = |&word: &u64| (0..64).rev().map(move |bit| word >> bit & 1 == 1);
        Dyadic::new(self.floor, words.iter().flat_map(bits).collect())
    }

    fn is_integer(self) -> bool {
        self.fraction.iter().all(|&word| word == 0)
    }
}

impl Numbers {
    pub fn with_capacity(width: usize, count: usize) -> Numbers {
        Numbers {
            width,
            floors: Vec::with_capacity(count),
            fractions: Vec::with_capacity(count * width),
        }
    }

    pub fn get(&self, index: usize) -> Number<'_> {
        Number {
            floor: self.floors[index],
            fraction: &self.fractions[index * self.width..][..self.width],
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Number<'_>> {
        (0..self.floors.len()).map(|index| self.get(index))
    }

    pub fn clear(&mut self) {
        self.floors.clear();
        self.fractions.clear();
    }

    pub fn push(&mut self, number: Number) {
        self.floors.push(number.floor);
        self.fractions.extend_from_slice(number.fraction);
    }

    pub fn push_sum(&mut self, first: Number, second: Number) {
        self.fractions.extend_from_slice(first.fraction);
        let words = self.fractions.iter_mut().rev();
        let mut carry = 0;
        for (word, &added) in words.zip(second.fraction.iter().rev()) {
            let sum = u128::from(*word) + u128::from(added) + carry;
            *word = sum as u64;
            carry = sum >> 64;
        }
        self.floors.push(first.floor + second.floor + carry as i64);
    }
}

/// As [`Dyadic::simplest_between`]. The result's words are written to `fraction`, and must fit.
pub fn simplest_between<'a>(
    low: Option<Number>,
    high: Option<Number>,
    fraction: &'a mut [u64],
) -> Number<'a> {
    let least_integer = low.map_or(i64::MIN, |low| low.floor + 1);
    let greatest_integer = high.map_or(i64::MAX, |high| high.floor - i64::from(high.is_integer()));
    let floor = match (low, high) {
        (Some(low), Some(high)) if least_integer > greatest_integer => {
            shortest_fraction(low.fraction, high.fraction, fraction);
            low.floor
        }
        _ => {
            fraction.fill(0);
            0.clamp(least_integer, greatest_integer)
        }
    };
    Number { floor, fraction }
}

/// Writes the fraction with the fewest digits that is above `low` and below `high`. A `high` that
/// is all zeros stands for 1.
fn shortest_fraction(low: &[u64], high: &[u64], fraction: &mut [u64]) {
    // Start from the greatest fraction below `high`.
    fraction.copy_from_slice(high);
    for word in fraction.iter_mut().rev() {
        *word = word.wrapping_sub(1);
        if *word != u64::MAX {
            break;
        }
    }
    // Its first digit that differs from `low` puts it above `low`, so the later ones can go.
    let index = (0..low.len())
        .find(|&index| fraction[index] != low[index])
        .expect("a value lies between its best cuts");
    fraction[index] &= u64::MAX << (fraction[index] ^ low[index]).ilog2();
    fraction[index + 1..].fill(0);
}

//! Whole numbers of any length, between binary and decimal.

use std::fmt::Write;

/// Digits are worked on seven at a time: then 180,000 products, which is over four
/// million bits, add up in a `u64` with no carrying between.
const GROUP: u64 = 10_000_000;

/// Groups of digits, the least first.
type Decimal = Vec<u32>;

/// Words of 32 bits, the least first.
pub struct Natural(Vec<u32>);

impl Natural {
    /// The least first.
    pub fn from_bits(bits: impl Iterator<Item = bool>) -> Natural {
        let mut words = Vec::new();
        for (index, bit) in bits.enumerate() {
            words.resize(index / 32 + 1, 0);
            words[index / 32] |= u32::from(bit) << (index % 32);
        }
        Natural(words)
    }

    /// `digits` must be ASCII digits.
    pub fn from_digits(digits: &str) -> Natural {
        let mut words = Vec::new();
        for group in digits.as_bytes().chunks(9) {
            let scale = 10_u64.pow(group.len() as u32);
            let mut carry = group
                .iter()
                .fold(0, |number, digit| 10 * number + u64::from(digit - b'0'));
            for word in &mut words {
                carry += u64::from(*word) * scale;
                *word = carry as u32;
                carry >>= 32;
            }
            if carry > 0 {
                words.push(carry as u32);
            }
        }
        Natural(words)
    }

    /// The least first, perhaps with zeros after the greatest.
    pub fn bits(&self) -> impl Iterator<Item = bool> {
        self.0
            .iter()
            .flat_map(|word| (0..32).map(move |bit| word >> bit & 1 == 1))
    }

    /// Returns the remainder.
    pub fn divide(&mut self, divisor: u32) -> u32 {
        let mut remainder = 0;
        for word in self.0.iter_mut().rev() {
            let dividend = remainder << 32 | u64::from(*word);
            *word = (dividend / u64::from(divisor)) as u32;
            remainder = dividend % u64::from(divisor);
        }
        remainder as u32
    }

    /// Divide and conquer: converts each word alone, then joins neighbours in pairs until one
    /// is left. That takes long multiplications, which vectorise, and no long division.
    pub fn to_digits(&self) -> String {
        let mut pieces = Vec::from_iter(self.0.iter().map(|&word| normalised([word.into()])));
        let mut scale = normalised([1 << 32]);
        while pieces.len() > 1 {
            let join = |pair: &[Decimal]| {
                multiply_add(pair.get(1).map_or(&[], Vec::as_slice), &scale, &pair[0])
            };
            pieces = pieces.chunks(2).map(join).collect();
            if pieces.len() > 1 {
                scale = multiply_add(&scale, &scale, &[]);
            }
        }
        let mut groups = pieces.iter().flatten().rev();
        let mut digits = groups.next().unwrap_or(&0).to_string();
        for group in groups {
            let _ = write!(digits, "{group:07}");
        }
        digits
    }
}

fn multiply_add(factor: &[u32], scale: &[u32], addend: &[u32]) -> Decimal {
    let mut sums = Vec::from_iter(addend.iter().map(|&group| u64::from(group)));
    sums.resize(sums.len().max(factor.len() + scale.len()), 0);
    for (place, &group) in factor.iter().enumerate() {
        for (sum, &other) in sums[place..].iter_mut().zip(scale) {
            *sum += u64::from(group) * u64::from(other);
        }
    }
    normalised(sums)
}

/// Propagates the carries, so that each group has at most seven digits.
fn normalised(sums: impl IntoIterator<Item = u64>) -> Decimal {
    let mut groups = Vec::new();
    let mut carry = 0;
    for sum in sums.into_iter().chain([0; 2]) {
        carry += sum;
        groups.push((carry % GROUP) as u32);
        carry /= GROUP;
    }
    while groups.last() == Some(&0) {
        groups.pop();
    }
    groups
}

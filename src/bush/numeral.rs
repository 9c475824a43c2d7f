//! How a value is written, whatever its size.

/// `3`, `-3/16`, `5/2^6` or `0.1875`, taken apart. Every part is one or more digits.
pub struct Numeral<'a> {
    pub is_negative: bool,
    pub numerator: String,
    pub denominator: Denominator<'a>,
}

pub enum Denominator<'a> {
    Digits(&'a str),
    PowerOfTwo(&'a str),
    PowerOfTen(usize),
}

impl Numeral<'_> {
    pub fn read(text: &str) -> Option<Numeral<'_>> {
        let is_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let negated = text.strip_prefix(['-', '\u{2212}']);
        let magnitude = negated.or(text.strip_prefix('+')).unwrap_or(text);
        let (numerator, denominator) = match magnitude.split_once('/') {
            Some((over, under)) => match under.strip_prefix("2^") {
                Some(power) => (
                    over.into(),
                    is_digits(power).then_some(Denominator::PowerOfTwo(power))?,
                ),
                None => (
                    over.into(),
                    is_digits(under).then_some(Denominator::Digits(under))?,
                ),
            },
            None => {
                let (whole, fraction) = magnitude.split_once('.').unwrap_or((magnitude, ""));
                (
                    [whole, fraction].concat(),
                    Denominator::PowerOfTen(fraction.len()),
                )
            }
        };
        is_digits(&numerator).then_some(Numeral {
            is_negative: negated.is_some(),
            numerator,
            denominator,
        })
    }
}

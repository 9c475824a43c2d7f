//! Taking numbers and sentences out of what a command printed.

use regex_lite::Regex;

use crate::support::oracle;

/// On one line, since sentences wrap.
pub fn flat(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The groups of each match. A group that took no part is empty.
pub fn find_all<const N: usize>(pattern: &str, text: &str) -> Vec<[String; N]> {
    let regex = Regex::new(pattern).unwrap();
    let groups = |found: regex_lite::Captures| {
        std::array::from_fn(|index| {
            found
                .get(index + 1)
                .map_or("", |group| group.as_str())
                .into()
        })
    };
    regex.captures_iter(text).map(groups).collect()
}

#[track_caller]
pub fn find_one<const N: usize>(pattern: &str, text: &str) -> [String; N] {
    let mut found = find_all(pattern, text);
    assert_eq!(found.len(), 1, "`{pattern}` in:\n{text}");
    found.remove(0)
}

/// The value of `3/8`, `1 - 1/2 + 1/2^13` or `(-3/2 + 3)/4`.
pub fn evaluate(text: &str) -> f64 {
    if let Some((sum, divisor)) = text
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(")/"))
    {
        return evaluate(sum) / evaluate(divisor);
    }
    let number = |text: &str| match text.strip_prefix("2^") {
        Some(power) => 2_f64.powi(power.parse().unwrap()),
        None => text
            .parse()
            .unwrap_or_else(|_| panic!("`{text}` is no number")),
    };
    let term = |text: &str| match text.split_once('/') {
        Some((over, under)) => number(over) / number(under),
        None => number(text),
    };
    text.replace(" - ", " + -").split(" + ").map(term).sum()
}

pub fn to_f64(units: i64) -> f64 {
    units as f64 / oracle::ONE as f64
}

/// `text` must be exactly `value`, or say that it is rounded and be right to its last digit.
#[track_caller]
pub fn assert_spells(text: &str, value: f64) {
    let Some(rounded) = text.strip_prefix('≈').or(text.strip_prefix("about ")) else {
        return assert_eq!(evaluate(text), value, "{text}");
    };
    let (digits, exponent) = rounded.split_once('e').unwrap_or((rounded, "0"));
    let decimals = digits.split_once('.').unwrap().1.len() as i32;
    let last_place = 10_f64.powi(exponent.parse::<i32>().unwrap() - decimals);
    let error = (rounded.parse::<f64>().unwrap() - value).abs();
    assert!(error <= 0.501 * last_place, "{text} for {value}");
}

/// As [`assert_spells`], where no value is no text.
#[track_caller]
pub fn assert_spells_units(text: &str, units: Option<i64>) {
    match units {
        Some(units) => assert_spells(text, to_f64(units)),
        None => assert_eq!(text, ""),
    }
}

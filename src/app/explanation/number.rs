//! Printing values: exactly if they are short enough, and else rounded.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use crate::bush::value::Value;

/// The most characters of a fraction that is not rounded.
const LONGEST_IN_LABEL: usize = 9;
const LONGEST_IN_SENTENCE: usize = 20;

/// How many decimals a rounded value may have in a picture.
const FEWEST_DECIMALS: usize = 3;
const MOST_DECIMALS: usize = 9;

/// `Display` gives the exact fraction.
#[derive(Clone)]
pub enum Number {
    /// The value of bushes, which is never so long that it has to be rounded.
    Short(Value),
    /// A fraction of any length, and the `f64` that is nearest to it.
    Long { exact: Rc<str>, nearest: f64 },
}

/// How much of a long number is shown. That depends on where it is written.
#[derive(Clone, Copy)]
pub enum NumberFormat<'a> {
    Exact,
    Sentence,
    PictureSentence(&'a Roundings),
    /// Beside an edge or under a figure.
    Label(&'a Roundings),
}

impl Number {
    /// The exact fraction if it fits, and else a decimal that says that it is rounded.
    pub fn formatted(&self, format: NumberFormat) -> String {
        let Number::Long { exact, nearest } = self else {
            return self.to_string();
        };
        match format {
            NumberFormat::Sentence if exact.len() > LONGEST_IN_SENTENCE => {
                rounded(*nearest, 6, "about ")
            }
            NumberFormat::PictureSentence(all) if exact.len() > LONGEST_IN_SENTENCE => {
                all.texts[exact].clone()
            }
            NumberFormat::Label(all) if exact.len() > LONGEST_IN_LABEL => all.texts[exact].clone(),
            _ => self.to_string(),
        }
    }
}

/// How the long values of one picture are rounded, so that no two of them read the same.
pub struct Roundings {
    /// By the exact fraction.
    texts: HashMap<Rc<str>, String>,
    /// A sentence for the picture, if decimals were not enough to tell its values apart.
    pub footnote: Option<&'static str>,
}

impl Roundings {
    /// `numbers` must be all those that the picture will show.
    pub fn new(numbers: impl Iterator<Item = Number>) -> Roundings {
        let mut texts = HashMap::new();
        let mut long = Vec::new();
        for number in numbers {
            if let Number::Long { exact, nearest } = number
                && exact.len() > LONGEST_IN_LABEL
                && texts.insert(exact.clone(), String::new()).is_none()
            {
                long.push((exact, nearest));
            }
        }
        // Each value takes the fewest decimals that set it apart from all the others.
        for decimals in FEWEST_DECIMALS..=MOST_DECIMALS {
            let mut counts = HashMap::<String, usize>::new();
            for &(_, nearest) in &long {
                *counts.entry(rounded(nearest, decimals, "≈")).or_default() += 1;
            }
            for (exact, nearest) in &long {
                let text = rounded(*nearest, decimals, "≈");
                if texts[exact].is_empty() && counts[&text] == 1 {
                    texts.insert(exact.clone(), text);
                }
            }
        }
        long.retain(|(exact, _)| texts[exact].is_empty());
        for (tag, (exact, nearest)) in (1..).zip(&long) {
            let text = rounded(*nearest, FEWEST_DECIMALS, "≈");
            texts.insert(exact.clone(), format!("{text} #{tag}"));
        }
        let footnote = "Values with different # are not equal, but differ too finely to show.";
        Roundings {
            texts,
            footnote: (!long.is_empty()).then_some(footnote),
        }
    }
}

fn rounded(number: f64, decimals: usize, about: &str) -> String {
    match number.abs() {
        // The value is too small for an `f64`, but its sign still decides who wins.
        0.0 if number.is_sign_negative() => "just below 0".into(),
        0.0 => "just above 0".into(),
        0.01.. => format!("{about}{number:.decimals$}"),
        _ => format!("{about}{number:.*e}", decimals - 2),
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Number::Short(value) => value.fmt(f),
            Number::Long { exact, .. } => exact.fmt(f),
        }
    }
}

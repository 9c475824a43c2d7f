//! Who wins.

use std::fmt;
use std::str::FromStr;

use crate::bush::player::Player;
use crate::bush::value::Value;

/// Who wins a game under perfect play. Prints as the judge's `B`, `R` or `2`.
///
/// ```
/// use hackenbush::{Game, Outcome, Player};
///
/// let outcome = Game::from_notation("B + R")?.outcome();
/// assert_eq!((outcome, outcome.to_string()), (Outcome::Second, "2".into()));
/// assert_eq!(outcome.winner(Player::Blue), Player::Red);
/// # Ok::<(), hackenbush::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Outcome {
    /// Blue wins, whoever starts: the value is above zero.
    Blue = b'B',
    /// Red wins, whoever starts: the value is below zero.
    Red = b'R',
    /// Whoever starts loses: the value is zero.
    Second = b'2',
}

impl Outcome {
    /// The outcome of a game worth `value`.
    #[inline]
    pub fn of(value: Value) -> Outcome {
        if value > Value::ZERO {
            Outcome::Blue
        } else if value < Value::ZERO {
            Outcome::Red
        } else {
            Outcome::Second
        }
    }

    /// The winner when `first` makes the first cut.
    pub fn winner(self, first: Player) -> Player {
        match self {
            Outcome::Blue => Player::Blue,
            Outcome::Red => Player::Red,
            Outcome::Second => first.opponent(),
        }
    }

    #[inline]
    pub(crate) fn letter(self) -> u8 {
        self as u8
    }

    pub(crate) fn from_letter(letter: char) -> Option<Outcome> {
        let outcomes = [Outcome::Blue, Outcome::Red, Outcome::Second];
        let letter = letter.to_ascii_uppercase();
        outcomes
            .into_iter()
            .find(|outcome| char::from(outcome.letter()) == letter)
    }
}

impl Value {
    /// Who wins a game of this value.
    pub fn outcome(self) -> Outcome {
        Outcome::of(self)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.letter()).fmt(f)
    }
}

/// Reads `B`, `R` or `2`, in either case.
impl FromStr for Outcome {
    type Err = ParseOutcomeError;

    fn from_str(text: &str) -> Result<Outcome, ParseOutcomeError> {
        text.parse()
            .ok()
            .and_then(Outcome::from_letter)
            .ok_or(ParseOutcomeError)
    }
}

/// A text that is not an [`Outcome`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseOutcomeError;

impl fmt::Display for ParseOutcomeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an outcome is `B`, `R` or `2`")
    }
}

impl std::error::Error for ParseOutcomeError {}

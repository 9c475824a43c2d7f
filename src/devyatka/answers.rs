//! A contestant's answers, which must be spelt as the problems' statements spell them.

use super::card::Card;
use super::deal::Side;
use crate::text::answers::{Answer, AnswerParser};
use crate::text::parser::reader;

reader! {
    /// The answers of a program: exactly `Alice` or `Bob`, with white space between. Any other word
    /// is an error.
    Winners(AnswerParser<Side>) -> Side
}

impl Answer for Side {
    const WORDS: &str = "exactly `Alice` or `Bob`";

    fn from_word(word: &str) -> Option<Side> {
        [Side::Alice, Side::Bob]
            .into_iter()
            .find(|side| side.name() == word)
    }
}

impl Answer for Card {
    const WORDS: &str = "a card in two capitals or digits, such as `TH` or `9S`";

    fn from_word(word: &str) -> Option<Card> {
        word.parse()
            .ok()
            .filter(|card: &Card| card.to_string() == word)
    }
}

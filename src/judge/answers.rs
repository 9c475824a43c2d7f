//! A contestant's answers.

use crate::game::outcome::Outcome;
use crate::text::answers::{Answer, AnswerParser};
use crate::text::parser::reader;

reader! {
    /// The answers of a program, as the judge reads them: `R`, `B` and `2` in any case, with white
    /// space between. Any other word is an error.
    ///
    /// ```
    /// use hackenbush::{Answers, Outcome};
    ///
    /// let answers: Result<Vec<_>, _> = Answers::new("2 r\nB".as_bytes()).collect();
    /// assert_eq!(answers?, [Outcome::Second, Outcome::Red, Outcome::Blue]);
    /// # Ok::<(), hackenbush::Error>(())
    /// ```
    Answers(AnswerParser<Outcome>) -> Outcome
}

impl Answer for Outcome {
    const WORDS: &str = "`R`, `B` or `2`";

    fn from_word(word: &str) -> Option<Outcome> {
        word.parse().ok()
    }
}

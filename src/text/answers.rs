//! Reading a program's output as a judge does: words with white space between, and nothing else.

use std::fmt::Display;
use std::marker::PhantomData;

use super::error::{Error, ErrorKind};
use super::parser::Parser;
use super::phrase::quoted;
use super::scanner::Scanner;

/// What a word of a program's output may be.
pub trait Answer: Copy + PartialEq + Display {
    /// The words that the judge takes, for a message.
    const WORDS: &str;

    fn from_word(word: &str) -> Option<Self>;
}

pub struct AnswerParser<A>(Scanner, PhantomData<A>);

impl<A> Default for AnswerParser<A> {
    fn default() -> Self {
        AnswerParser(Scanner::strict(), PhantomData)
    }
}

impl<A: Answer> Parser for AnswerParser<A> {
    type Item = A;

    fn push(&mut self, text: &[u8]) {
        self.0.push(text);
    }

    fn item(&mut self) -> Result<Option<A>, Error> {
        let Some(word) = self.0.word()? else {
            return Ok(None);
        };
        let text = self.0.text(word);
        if let Some(answer) = A::from_word(&text) {
            return Ok(Some(answer));
        }
        let is_answer = |part: &str| part.is_empty() || A::from_word(part).is_some();
        let remedy = if text.split("").all(is_answer) {
            "put white space between the answers"
        } else if text.split([',', ';']).all(is_answer) {
            "put only white space between the answers"
        } else {
            "print only those, with no prompt, label or brackets, and send debug prints to stderr"
        };
        let message = format!("{} is not {}", quoted(&text), A::WORDS);
        let error = Error::new(ErrorKind::ForeignCharacter, message);
        Err(error.at(self.0.place(word)).hint(remedy))
    }
}

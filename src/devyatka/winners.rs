//! Reading a contestant's answers.

use super::deal::Side;
use crate::text::error::{Error, ErrorKind};
use crate::text::parser::{Parser, reader};
use crate::text::phrase::quoted;
use crate::text::scanner::Scanner;

reader! {
    /// The words `Alice` and `Bob` of an input, in any case. Any other word is an error.
    Winners(Names) -> Side
}

#[derive(Default)]
struct Names(Scanner);

impl Parser for Names {
    type Item = Side;

    fn push(&mut self, text: &[u8]) {
        self.0.push(text);
    }

    fn item(&mut self) -> Result<Option<Self::Item>, Error> {
        let Some(word) = self.0.word()? else {
            return Ok(None);
        };
        let text = self.0.text(word);
        [Side::Alice, Side::Bob]
            .into_iter()
            .find(|side| side.name().eq_ignore_ascii_case(&text))
            .map(Some)
            .ok_or_else(|| {
                let message = format!("{} is not an answer", quoted(&text));
                Error::new(ErrorKind::ForeignCharacter, message).at(self.0.place(word))
            })
    }
}

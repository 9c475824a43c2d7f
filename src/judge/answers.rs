//! Reading a contestant's answers.

use crate::game::outcome::Outcome;
use crate::text::error::{Error, ErrorKind};
use crate::text::parser::{Parser, reader};
use crate::text::phrase::quoted;
use crate::text::scanner::Scanner;

reader! {
    /// The words `R`, `B` and `2` of an input, in any case. Any other word is an error.
    ///
    /// ```
    /// use hackenbush::{Answers, Outcome};
    ///
    /// let answers: Result<Vec<_>, _> = Answers::new("2 r\nB".as_bytes()).collect();
    /// assert_eq!(answers?, [Outcome::Second, Outcome::Red, Outcome::Blue]);
    /// # Ok::<(), hackenbush::Error>(())
    /// ```
    Answers(Letters) -> Outcome
}

#[derive(Default)]
struct Letters(Scanner);

impl Parser for Letters {
    type Item = Outcome;

    fn push(&mut self, text: &[u8]) {
        self.0.push(text);
    }

    fn item(&mut self) -> Result<Option<Self::Item>, Error> {
        let Some(word) = self.0.word()? else {
            return Ok(None);
        };
        let text = self.0.text(word);
        text.parse().ok().map(Some).ok_or_else(|| {
            let message = format!("{} is not an answer", quoted(&text));
            Error::new(ErrorKind::ForeignCharacter, message).at(self.0.place(word))
        })
    }
}

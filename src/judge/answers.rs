//! Reading a contestant's answers.

use crate::game::outcome::Outcome;
use crate::text::error::{Error, ErrorKind};
use crate::text::parser::{Parser, reader};
use crate::text::phrase::Described;
use crate::text::scanner::Scanner;

reader! {
    /// The letters `R`, `B` and `2` of an input, in any case and with any spacing. They may
    /// follow a label such as `answer:`, and be in a code fence. Any other character is an error.
    ///
    /// ```
    /// use hackenbush::{Answers, Outcome};
    ///
    /// let answers: Result<Vec<_>, _> = Answers::new("2r\nB".as_bytes()).collect();
    /// assert_eq!(answers?, [Outcome::Second, Outcome::Red, Outcome::Blue]);
    /// # Ok::<(), hackenbush::Error>(())
    /// ```
    Answers(Letters) -> Outcome
}

#[derive(Default)]
struct Letters {
    scanner: Scanner,
    has_begun: bool,
}

impl Parser for Letters {
    type Item = Outcome;

    fn push(&mut self, text: &[u8]) {
        self.scanner.push(text);
    }

    fn item(&mut self) -> Result<Option<Outcome>, Error> {
        while !self.has_begun {
            match self.scanner.skip_marker() {
                Some(is_marker) => self.has_begun = !is_marker,
                None => return Ok(None),
            }
        }
        let Some((character, word)) = self.scanner.character() else {
            return Ok(None);
        };
        Outcome::from_letter(character).map(Some).ok_or_else(|| {
            let message = format!("{} is not an answer", Described(character));
            Error::new(ErrorKind::ForeignCharacter, message)
                .at(self.scanner.place(word))
                .hint("the answers are `R`, `B` and `2`, with only spaces or line breaks between")
        })
    }
}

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

struct Letters {
    scanner: Scanner,
    has_begun: bool,
}

impl Default for Letters {
    fn default() -> Letters {
        let is_answers = |word: &str| {
            word.chars()
                .all(|letter| Outcome::from_letter(letter).is_some())
        };
        Letters {
            scanner: Scanner::new(&[], is_answers),
            has_begun: false,
        }
    }
}

impl Parser for Letters {
    type Item = Outcome;

    fn push(&mut self, text: &[u8]) {
        self.scanner.push(text);
    }

    fn item(&mut self) -> Result<Option<Outcome>, Error> {
        let (character, word) = loop {
            match self.scanner.character(!self.has_begun) {
                None => return Ok(None),
                Some((_, word)) if word.marker.is_some() => {}
                Some(found) => break found,
            }
        };
        self.has_begun = true;
        Outcome::from_letter(character).map(Some).ok_or_else(|| {
            let message = format!("{} is not an answer", Described(character));
            Error::new(ErrorKind::ForeignCharacter, message)
                .at(self.scanner.place(word))
                .hint("the answers are `R`, `B` and `2`, with only spaces or line breaks between")
        })
    }
}

//! Reading a contestant's answers.

use std::fmt;

use crate::game::outcome::Outcome;
use crate::text::error::{Error, ErrorKind};
use crate::text::input::{Input, Parser};
use crate::text::phrase::Described;
use crate::text::scanner::Scanner;

/// The letters `R`, `B` and `2` of an input, in any case and with any spacing.
/// They may follow a label such as `answer:`. Any other character is an error, which is the last item.
///
/// Like its [`Input`], it is not `Send`: make it on the thread that reads it.
///
/// ```
/// use hackenbush::{Answers, Outcome};
///
/// let answers: Result<Vec<_>, _> = Answers::new("2r\nB".as_bytes()).collect();
/// assert_eq!(answers?, [Outcome::Second, Outcome::Red, Outcome::Blue]);
/// # Ok::<(), hackenbush::Error>(())
/// ```
pub struct Answers<'a> {
    input: Input<'a>,
    letters: Letters,
}

impl<'a> Answers<'a> {
    /// Reads from an [`Input`] or any reader.
    pub fn new(input: impl Into<Input<'a>>) -> Answers<'a> {
        Answers {
            input: input.into(),
            letters: Letters::default(),
        }
    }
}

impl Iterator for Answers<'_> {
    type Item = Result<Outcome, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.input.next_item(&mut self.letters)
    }
}

impl fmt::Debug for Answers<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answers")
            .field("input", &self.input)
            .finish_non_exhaustive()
    }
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

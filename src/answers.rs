//! Reading a contestant's answers.

use crate::text::{Described, Scanner};
use crate::{Error, ErrorKind, Input, Outcome};

/// The letters `R`, `B` and `2` of an input, in any case and with any spacing.
/// Any other character is an error, which is the last item.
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
    scanner: Scanner,
}

impl<'a> Answers<'a> {
    /// Reads from an [`Input`] or any reader.
    pub fn new(input: impl Into<Input<'a>>) -> Answers<'a> {
        Answers {
            input: input.into(),
            scanner: Scanner::default(),
        }
    }
}

impl Iterator for Answers<'_> {
    type Item = Result<Outcome, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.input.next_item(|input| loop {
            if let Some((character, word)) = self.scanner.character() {
                return Outcome::from_letter(character).map(Some).ok_or_else(|| {
                    let message = format!("{} is not an answer", Described(character));
                    Error::new(ErrorKind::ForeignCharacter, message)
                        .at(self.scanner.place(word))
                        .hint("the answers are `R`, `B` and `2`, with only spaces or line breaks between")
                });
            }
            if !input.feed(&mut self.scanner, false)? {
                return Ok(None);
            }
        })
    }
}

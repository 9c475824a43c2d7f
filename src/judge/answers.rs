//! Reading a contestant's answers.

use crate::game::outcome::Outcome;
use crate::text::departure::Departure;
use crate::text::error::{Error, ErrorKind};
use crate::text::parser::{Parser, reader};
use crate::text::phrase::Described;
use crate::text::scanner::{Scanner, Word};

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

impl Answers<'_> {
    /// The first way in which the answers so far are not as the problem asks.
    #[cfg_attr(not(feature = "commands"), allow(dead_code))]
    pub(crate) fn departure(&self) -> Option<Departure> {
        self.0.parser.departure
    }
}

struct Letters {
    scanner: Scanner,
    latest: Option<Word>,
    departure: Option<Departure>,
}

impl Default for Letters {
    fn default() -> Letters {
        let is_answers = |word: &str| {
            word.chars()
                .all(|letter| Outcome::from_letter(letter).is_some())
        };
        Letters {
            scanner: Scanner::new(&[], is_answers),
            latest: None,
            departure: None,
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
            match self.scanner.character(self.latest.is_none()) {
                None => return Ok(None),
                Some((_, word)) if word.marker.is_some() => {
                    self.departure.get_or_insert(Departure::Marker);
                }
                Some(found) => break found,
            }
        };
        let departure = match self.latest.replace(word) {
            Some(latest) if latest.touches(word) => Some(Departure::NoSpace),
            Some(latest) if latest.line != word.line => Some(Departure::LineBreak),
            _ if character.is_lowercase() => Some(Departure::Case),
            _ => None,
        };
        self.departure = self.departure.or(departure);
        Outcome::from_letter(character).map(Some).ok_or_else(|| {
            let message = format!("{} is not an answer", Described(character));
            Error::new(ErrorKind::ForeignCharacter, message)
                .at(self.scanner.place(word))
                .hint("the answers are `R`, `B` and `2`, with only spaces or line breaks between")
        })
    }
}

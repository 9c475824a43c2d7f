//! Reading a contestant's answers.

use super::deal::Side;
use crate::text::departure::Departure;
use crate::text::error::{Error, ErrorKind};
use crate::text::marker::Marker;
use crate::text::parser::{Parser, reader};
use crate::text::phrase::quoted_closely;
use crate::text::scanner::Scanner;

reader! {
    /// The words `Alice` and `Bob` of an input, in any case. They may follow a label such as
    /// `answer:`, and be in a code fence. Any other word is an error.
    Winners(Names) -> Side
}

impl Winners<'_> {
    /// The first way in which the answers so far are not as the problem asks.
    #[cfg_attr(not(feature = "commands"), allow(dead_code))]
    pub(crate) fn departure(&self) -> Option<Departure> {
        self.0.parser.departure
    }
}

struct Names {
    scanner: Scanner,
    has_begun: bool,
    departure: Option<Departure>,
}

impl Default for Names {
    fn default() -> Names {
        Names {
            scanner: Scanner::new(&[], |word| side_named(word).is_some()),
            has_begun: false,
            departure: None,
        }
    }
}

fn side_named(word: &str) -> Option<Side> {
    [Side::Alice, Side::Bob]
        .into_iter()
        .find(|side| side.to_string().eq_ignore_ascii_case(word))
}

impl Parser for Names {
    type Item = Side;

    fn push(&mut self, text: &[u8]) {
        self.scanner.push(text);
    }

    fn item(&mut self) -> Result<Option<Side>, Error> {
        while let Some(word) = self.scanner.word()? {
            self.has_begun |= word.marker.is_none();
            if !self.has_begun || word.marker == Some(Marker::Fence) {
                self.departure.get_or_insert(Departure::Marker);
                continue;
            }
            let text = self.scanner.text(word);
            let side = side_named(&text).ok_or_else(|| {
                Error::new(
                    ErrorKind::ForeignCharacter,
                    format!("expected an answer, found {}", quoted_closely(&text)),
                )
                .at(self.scanner.place(word))
                .hint("the answers are `Alice` and `Bob`")
            })?;
            if side.to_string() != text {
                self.departure.get_or_insert(Departure::Case);
            }
            return Ok(Some(side));
        }
        Ok(None)
    }
}

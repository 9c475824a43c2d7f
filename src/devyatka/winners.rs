//! Reading a contestant's answers.

use std::fmt;

use super::deal::Side;
use crate::text::error::{Error, ErrorKind};
use crate::text::input::{Input, Parser};
use crate::text::phrase::quoted_closely;
use crate::text::scanner::Scanner;

/// The words `Alice` and `Bob` of an input, in any case. They may follow a label such as
/// `answer:`. Any other word is an error, which is the last item.
///
/// Like its [`Input`], it is not `Send`: make it on the thread that reads it.
pub struct Winners<'a> {
    input: Input<'a>,
    names: Names,
}

impl<'a> Winners<'a> {
    /// Reads from an [`Input`] or any reader.
    pub fn new(input: impl Into<Input<'a>>) -> Winners<'a> {
        Winners {
            input: input.into(),
            names: Names::default(),
        }
    }
}

impl Iterator for Winners<'_> {
    type Item = Result<Side, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.input.next_item(&mut self.names)
    }
}

impl fmt::Debug for Winners<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Winners")
            .field("input", &self.input)
            .finish_non_exhaustive()
    }
}

#[derive(Default)]
struct Names {
    scanner: Scanner,
    has_begun: bool,
}

impl Parser for Names {
    type Item = Side;

    fn push(&mut self, text: &[u8]) {
        self.scanner.push(text);
    }

    fn item(&mut self) -> Result<Option<Side>, Error> {
        while let Some(word) = self.scanner.word()? {
            self.has_begun |= word.marker.is_none();
            if !self.has_begun {
                continue;
            }
            let text = self.scanner.text(word);
            let side = [Side::Alice, Side::Bob]
                .into_iter()
                .find(|side| side.to_string().eq_ignore_ascii_case(&text));
            return side.map(Some).ok_or_else(|| {
                Error::new(
                    ErrorKind::ForeignCharacter,
                    format!("expected an answer, found {}", quoted_closely(&text)),
                )
                .at(self.scanner.place(word))
                .hint("the answers are `Alice` and `Bob`")
            });
        }
        Ok(None)
    }
}

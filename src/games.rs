//! Reading games one at a time.

use crate::grammar::{Event, Grammar};
use crate::{Error, Game, Input, Note};

/// The games of an input, read as they are asked for, by the grammar that
/// [`solve`](crate::solve) uses. An error is the last item.
///
/// ```
/// let input = "2\n1 BR.............\n0\n";
/// let games: Result<Vec<_>, _> = hackenbush::Games::new(input.as_bytes()).collect();
/// assert_eq!(games?[0].value().to_string(), "1/2");
/// # Ok::<(), hackenbush::Error>(())
/// ```
pub struct Games<'a> {
    input: Input<'a>,
    grammar: Grammar,
}

impl<'a> Games<'a> {
    /// Reads from an [`Input`] or any reader.
    pub fn new(input: impl Into<Input<'a>>) -> Games<'a> {
        Games {
            input: input.into(),
            grammar: Grammar::new(),
        }
    }

    /// What was assumed or skipped; complete after the last game.
    pub fn notes(&self) -> Vec<Note> {
        self.grammar.notes()
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut bushes = Vec::new();
        self.input.next_item(|input| {
            loop {
                match self.grammar.event()? {
                    Some(Event::Bush(bush)) => bushes.push(bush),
                    Some(Event::EndOfGame) => return Ok(Some(Game::from_iter(bushes))),
                    None => {
                        let satisfied = self.grammar.is_satisfied();
                        if !input.feed(self.grammar.scanner(), satisfied)? {
                            return Ok(None);
                        }
                    }
                }
            }
        })
    }
}

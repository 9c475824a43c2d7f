//! Reading games one at a time.

use std::mem;

use super::grammar::{Event, Grammar};
use crate::bush::shape::Bush;
use crate::game::sum::Game;
use crate::text::error::Error;
use crate::text::input::{Input, Parser};
use crate::text::note::Note;
use crate::text::scanner::Scanner;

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
    collector: Collector,
}

impl<'a> Games<'a> {
    /// Reads from an [`Input`] or any reader.
    pub fn new(input: impl Into<Input<'a>>) -> Games<'a> {
        Games {
            input: input.into(),
            collector: Collector {
                grammar: Grammar::new(),
                bushes: Vec::new(),
            },
        }
    }

    /// What was assumed or skipped; complete after the last game.
    pub fn notes(&self) -> Vec<Note> {
        self.collector.grammar.notes()
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.input.next_item(&mut self.collector)
    }
}

struct Collector {
    grammar: Grammar,
    bushes: Vec<Bush>,
}

impl Parser for Collector {
    type Item = Game;

    fn scanner(&mut self) -> &mut Scanner {
        self.grammar.scanner()
    }

    fn item(&mut self) -> Result<Option<Game>, Error> {
        while let Some(event) = self.grammar.event()? {
            match event {
                Event::Bush(bush) => self.bushes.push(bush),
                Event::EndOfGame => return Ok(Some(Game::from_iter(mem::take(&mut self.bushes)))),
            }
        }
        Ok(None)
    }

    fn is_satisfied(&self) -> bool {
        self.grammar.is_satisfied()
    }
}

//! Reading games one at a time.

use std::fmt;
use std::mem;
use std::str::FromStr;

use super::grammar::{Event, Grammar};
use crate::bush::shape::Bush;
use crate::game::sum::Game;
use crate::text::error::{Error, ErrorKind};
use crate::text::input::{Input, Parser};
use crate::text::note::Note;

/// The games of an input, read as they are asked for, by the grammar that
/// [`solve`](crate::solve) uses. An error is the last item.
///
/// Like its [`Input`], it is not `Send`: make it on the thread that reads it.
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

impl fmt::Debug for Games<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games")
            .field("input", &self.input)
            .finish_non_exhaustive()
    }
}

/// Reads one game as it prints: the count, then the bushes, in any form that judge
/// input may have.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Game, Error> {
        let mut games = Games::new(text.as_bytes());
        games.collector.grammar.expect_no_count();
        match (games.next().transpose()?, games.next().transpose()?) {
            (Some(game), None) => Ok(game),
            _ => Err(Error::new(
                ErrorKind::TooManyGames,
                "expected one game, with no count of games",
            )),
        }
    }
}

struct Collector {
    grammar: Grammar,
    bushes: Vec<Bush>,
}

impl Parser for Collector {
    type Item = Game;

    fn push(&mut self, text: &[u8]) {
        self.grammar.scanner().push(text);
    }

    fn item(&mut self) -> Result<Option<Game>, Error> {
        while let Some(event) = self.grammar.event()? {
            match event {
                Event::Bush(bush) => self.bushes.push(bush),
                Event::EndOfGame => return Ok(Some(Game::from(mem::take(&mut self.bushes)))),
            }
        }
        Ok(None)
    }

    fn is_satisfied(&self) -> bool {
        self.grammar.is_satisfied()
    }
}

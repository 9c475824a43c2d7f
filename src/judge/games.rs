//! Reading games one at a time.

use std::mem;
use std::str::FromStr;

use super::grammar::{Event, Grammar};
use crate::bush::Bush;
use crate::game::Game;
use crate::text::error::{Error, ErrorKind};
use crate::text::note::Note;
use crate::text::parser::{Parser, reader};

// This declares a struct with the field `items`.
reader! {
    /// The games of an input, read as they are asked for, by the grammar that
    /// [`solve`](crate::solve) uses.
    ///
    /// ```
    /// let input = "2\n1 BR.............\n0\n";
    /// let games: Result<Vec<_>, _> = hackenbush::Games::new(input.as_bytes()).collect();
    /// assert_eq!(games?[0].value().to_string(), "1/2");
    /// # Ok::<(), hackenbush::Error>(())
    /// ```
    Games(Collector) -> Game
}

impl Games<'_> {
    /// What was assumed or skipped; complete after the last game.
    pub fn notes(&self) -> Vec<Note> {
        self.items.parser.grammar.notes()
    }
}

/// Reads one game as it prints: the count, then the bushes. They may be spelt and spaced as in
/// judge input.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Game, Error> {
        let mut games = Games::new(text.as_bytes()).items;
        games.parser.grammar.expect_no_count();
        let message = "expected one game, with no count of games";
        games
            .only()?
            .ok_or_else(|| Error::new(ErrorKind::TooManyGames, message))
    }
}

#[derive(Default)]
struct Collector {
    grammar: Grammar,
    bushes: Vec<Bush>,
}

impl Parser for Collector {
    type Item = Game;

    fn push(&mut self, text: &[u8]) {
        self.grammar.scanner.push(text);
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
}

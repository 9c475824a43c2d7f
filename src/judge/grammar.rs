//! The grammar of judge input, word by word, as `docs/input.md` states it. Every command
//! reads games through it, so all accept and refuse the same input.

use std::mem;

use super::sniffing::resembles_bush;
use crate::bush::Bush;
use crate::spelling::bad_bush;
use crate::text::boilerplate::{BoilerplateFilter, Item};
use crate::text::error::{Error, ErrorKind};
use crate::text::format::Format;
use crate::text::note::Note;
use crate::text::number::{is_count, starts_with_number};
use crate::text::phrase::{NUL_HINT, counted, quoted};
use crate::text::place::Place;
use crate::text::scanner::{Scanner, Word};

static FORMAT: Format = Format {
    names: &[],
    resembles_data: resembles_bush,
    datum: "bush",
    is_data: |word| word.len() >= 10 && resembles_bush(word),
    most_data_words: 0,
    // The count of a game's bushes would be followed by a bush, unless it is 0.
    begins_checked_data: |first, second| {
        is_count(first) && !is_zero(first) && starts_with_number(second)
    },
    is_whole_input: is_zero,
    remedy: "put a count of games on the line below it",
    answers: &["R", "B", "2"],
    bad_beginning: expected_count,
    expected: "expected a count of games, then for each game a count and that many bushes, \
               as in `1 2 BR............. R..............`",
};

pub enum Event {
    Bush(Bush),
    EndOfGame,
}

struct Count {
    number: u64,
    place: Place,
}

enum State {
    Start,
    /// The next word tells whether this counts games or bushes.
    FirstNumber(Count),
    BetweenGames,
    InGame {
        size: Count,
        found: u64,
    },
}

pub struct Grammar {
    filter: BoilerplateFilter,
    state: State,
    /// An item to read again in the new state.
    again: Option<Item>,
    declared: Option<Count>,
    games: u64,
    last_game_size: u64,
}

impl Default for Grammar {
    fn default() -> Grammar {
        Grammar {
            filter: BoilerplateFilter::new(&FORMAT),
            state: State::Start,
            again: None,
            declared: None,
            games: 0,
            last_game_size: 0,
        }
    }
}

impl Grammar {
    /// Takes the first number as a game's size, whatever follows.
    pub fn expect_no_count(&mut self) {
        self.state = State::BetweenGames;
    }

    pub fn scanner(&mut self) -> &mut Scanner {
        &mut self.filter.scanner
    }

    /// The next event, or `None` if that takes more text or the input has ended.
    pub fn event(&mut self) -> Result<Option<Event>, Error> {
        loop {
            if let State::InGame { size, found } = &self.state
                && *found == size.number
            {
                self.count_games(1, size.number);
                return Ok(Some(Event::EndOfGame));
            }
            let item = match self.again.take() {
                None => self.filter.item()?,
                again => again,
            };
            let Some(item) = item else { return Ok(None) };
            if let Some(bush) = self.step(item)? {
                return Ok(Some(Event::Bush(bush)));
            }
        }
    }

    /// Takes `games` whole games that were read elsewhere, if they may come
    /// next. The caller then steps the scanner over their text.
    pub fn admit_games(&mut self, games: u64, last_game_size: u64) -> bool {
        if !self.filter.can_skip() {
            return false;
        }
        // Games begin with a number, so a first number was the count.
        self.take_first_number_as_count();
        let fits = matches!(self.state, State::BetweenGames) && self.games_left() >= games;
        if fits {
            self.count_games(games, last_game_size);
        }
        fits
    }

    /// As [`Self::admit_games`], for some of the bushes of a game.
    pub fn admit_bushes(&mut self, bushes: u64) -> bool {
        match &mut self.state {
            State::InGame { size, found }
                if self.filter.can_skip() && size.number - *found >= bushes =>
            {
                *found += bushes;
                true
            }
            _ => false,
        }
    }

    /// Whether all the declared games are in.
    pub fn is_satisfied(&self) -> bool {
        match &self.state {
            State::FirstNumber(count) => count.number == 0,
            _ => self.games_left() == 0 || self.filter.holds_whole_input(),
        }
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn notes(&self) -> Vec<Note> {
        let mut notes = self.filter.notes();
        if self.declared.is_none() && self.games > 0 {
            notes.push(Note::NoCount { games: self.games });
        }
        notes
    }

    fn step(&mut self, item: Item) -> Result<Option<Bush>, Error> {
        let Item::Word(word) = item else {
            self.take_first_number_as_count();
            return self.end().map(|()| None);
        };
        let text = self.filter.scanner.text(word);
        self.state = match mem::replace(&mut self.state, State::BetweenGames) {
            State::Start => State::FirstNumber(self.count(word)?),
            State::FirstNumber(count) if starts_with_number(&text) => {
                self.declared = Some(count);
                self.again = Some(item);
                State::BetweenGames
            }
            State::FirstNumber(size) => {
                self.again = Some(item);
                State::InGame { size, found: 0 }
            }
            State::BetweenGames => State::InGame {
                size: self.game_size(word)?,
                found: 0,
            },
            State::InGame { size, found } if is_count(&text) => {
                return Err(self.too_few_bushes(&size, found));
            }
            State::InGame { size, found } => {
                let bush = text.parse().map_err(|fault| {
                    let error = bad_bush(fault, self.place(word));
                    let is_second_word = self.declared.is_none() && self.games == 0 && found == 0;
                    if is_second_word && size.place.line == word.line && !resembles_bush(&text) {
                        error.hint(format!(
                            "`{}` is a number, so this line is a title only if a count of games \
                             follows it",
                            size.number
                        ))
                    } else {
                        error
                    }
                })?;
                self.state = State::InGame {
                    size,
                    found: found + 1,
                };
                return Ok(Some(bush));
            }
        };
        Ok(None)
    }

    fn end(&self) -> Result<(), Error> {
        match (&self.state, &self.declared) {
            (State::InGame { size, found }, _) => Err(self.too_few_bushes(size, *found)),
            (_, Some(Count { number, place })) if self.games < *number => {
                let message = format!(
                    "{} declared, {} found",
                    counted(*number, "game"),
                    self.games
                );
                Err(Error::new(ErrorKind::TooFewGames, message)
                    .at(place.clone())
                    .hint("the end of the input may have been lost in copying"))
            }
            _ => Ok(()),
        }
    }

    fn game_size(&self, word: Word) -> Result<Count, Error> {
        let text = self.filter.scanner.text(word);
        if self.games > 0 && !starts_with_number(&text) && resembles_bush(&text) {
            let declared = counted(self.last_game_size, "bush");
            let message = format!("{declared} declared, more found, in game {}", self.games);
            return Err(Error::new(ErrorKind::TooManyBushes, message)
                .at(self.place(word))
                .hint("correct the game's count, or put the next game's count before this bush"));
        }
        let size = self.count(word)?;
        match &self.declared {
            Some(Count { number, place }) if self.games == *number => {
                let message = format!("{} declared, more found", counted(*number, "game"));
                Err(Error::new(ErrorKind::TooManyGames, message)
                    .at(size.place)
                    .hint(format!("the count of games is on line {}", place.line)))
            }
            _ => Ok(size),
        }
    }

    fn count(&self, word: Word) -> Result<Count, Error> {
        let text = self.filter.scanner.text(word);
        let place = self.place(word);
        if !is_count(&text) {
            return Err(expected_count(&text).at(place));
        }
        match text.parse() {
            Ok(number) => Ok(Count { number, place }),
            Err(_) => {
                let message = format!("this count is too large; the limit is {}", u64::MAX);
                Err(Error::new(ErrorKind::CountTooLarge, message).at(place))
            }
        }
    }

    fn too_few_bushes(&self, size: &Count, found: u64) -> Error {
        let declared = counted(size.number, "bush");
        let game = self.games + 1;
        let message = format!("{declared} declared, {found} found, in game {game}");
        let error = Error::new(ErrorKind::TooFewBushes, message).at(size.place.clone());
        match (&self.declared, game) {
            (None, 1) => error.hint("a first number followed by a bush counts bushes, not games"),
            _ => error,
        }
    }

    fn take_first_number_as_count(&mut self) {
        match mem::replace(&mut self.state, State::BetweenGames) {
            State::FirstNumber(count) => self.declared = Some(count),
            other => self.state = other,
        }
    }

    fn count_games(&mut self, games: u64, last_game_size: u64) {
        self.games += games;
        self.last_game_size = last_game_size;
        self.state = State::BetweenGames;
    }

    fn games_left(&self) -> u64 {
        self.declared
            .as_ref()
            .map_or(u64::MAX, |count| count.number - self.games)
    }

    fn place(&self, word: Word) -> Place {
        self.filter.scanner.place(word)
    }
}

fn expected_count(word: &str) -> Error {
    let found = quoted(word);
    let hint = if word.contains('\0') {
        NUL_HINT
    } else if starts_with_number(word) {
        "a count is digits alone, with no sign, and a space or a line break after it"
    } else if resembles_bush(word) {
        "each game starts with the count of its bushes, and a word that could be a bush is \
         skipped as a title only above a count of games"
    } else {
        "text below the data must come after a closing ``` or `answer:`"
    };
    Error::new(
        ErrorKind::ExpectedCount,
        format!("expected a count, found {found}"),
    )
    .hint(hint)
}

fn is_zero(word: &str) -> bool {
    word.bytes().all(|byte| byte == b'0')
}

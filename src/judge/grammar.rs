//! The grammar of judge input, word by word, as `docs/input.md` states it. Every command
//! reads games through it, so all accept and refuse the same input.

use super::start::{Start, StartFinder};
use crate::bush::Bush;
use crate::spelling::bad_bush;
use crate::text::character::is_count;
use crate::text::error::{Error, ErrorKind};
use crate::text::note::Note;
use crate::text::phrase::{counted, quoted};
use crate::text::place::Place;
use crate::text::scanner::{Scanner, Word};
use crate::text::skipped::Skipped;

pub enum Event {
    Bush(Bush),
    EndOfGame,
}

struct Count {
    number: u64,
    place: Place,
}

#[derive(Default)]
enum State {
    #[default]
    FindingStart,
    /// This many words are to be skipped, and then comes the count of games.
    Above(usize),
    BetweenGames,
    InGame {
        size: Count,
        found: u64,
    },
    /// The data has ended, and text has followed it.
    Below,
}

#[derive(Default)]
pub struct Grammar {
    pub scanner: Scanner,
    start_finder: StartFinder,
    state: State,
    /// The count of games, if the input has one.
    declared: Option<Count>,
    games: u64,
    last_game_size: u64,
    above: Skipped,
    /// The count that the text above the data ends in, if it does.
    count_above: Option<Count>,
    below: Skipped,
}

impl Grammar {
    /// Takes the first word as a game's size, whatever follows.
    pub fn expect_no_count(&mut self) {
        self.begin(Start::AtFirstGame);
    }

    /// The next event, or `None` if that takes more text or the input has ended.
    pub fn event(&mut self) -> Result<Option<Event>, Error> {
        if let State::FindingStart = self.state {
            match self.start_finder.find(&mut self.scanner)? {
                Some(start) => self.begin(start),
                None => return Ok(None),
            }
        }
        loop {
            if let State::InGame { size, found } = &self.state
                && *found == size.number
            {
                self.count_games(1, size.number);
                return Ok(Some(Event::EndOfGame));
            }
            let Some(word) = self.scanner.word()? else {
                if self.scanner.has_ended() {
                    self.check_end()?;
                }
                return Ok(None);
            };
            if let Some(bush) = self.read(word)? {
                return Ok(Some(Event::Bush(bush)));
            }
        }
    }

    /// Takes `games` whole games that were read elsewhere, if they may come
    /// next. The caller then steps the scanner over their text.
    pub fn admit_games(&mut self, games: u64, last_game_size: u64) -> bool {
        let fits = self.scanner.is_drained()
            && matches!(self.state, State::BetweenGames)
            && self.games_left() >= games;
        if fits {
            self.count_games(games, last_game_size);
        }
        fits
    }

    /// As [`Self::admit_games`], for some of the bushes of a game.
    pub fn admit_bushes(&mut self, bushes: u64) -> bool {
        match &mut self.state {
            State::InGame { size, found }
                if self.scanner.is_drained() && size.number - *found >= bushes =>
            {
                *found += bushes;
                true
            }
            _ => false,
        }
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::from_iter(self.above.note());
        notes.extend(self.below.note());
        if self.declared.is_none() && self.games > 0 {
            notes.push(Note::NoCount { games: self.games });
        }
        notes
    }

    fn begin(&mut self, start: Start) {
        self.scanner.rewind();
        self.state = match start {
            Start::AtCountOfGames { skipped_words } => State::Above(skipped_words),
            Start::AtFirstGame => State::BetweenGames,
        };
    }

    /// Returns the word as a bush, if it is one.
    fn read(&mut self, word: Word) -> Result<Option<Bush>, Error> {
        let has_all_games = self.games_left() == 0;
        match &mut self.state {
            State::FindingStart => unreachable!("the start is found before any word is read"),
            State::Above(0) => {
                (self.above).end_before(word.line, || self.scanner.place(word));
                let declared = self.count(word)?;
                self.refuse_lost_first_game(&declared)?;
                self.declared = Some(declared);
                self.state = State::BetweenGames;
            }
            State::Above(words) => {
                *words -= 1;
                let is_last = *words == 0;
                self.above.add(word.line, || self.scanner.place(word));
                // The count may touch its label, as in `input:2`.
                let text = self.scanner.text(word);
                if is_last && let Some(Ok(number)) = text.rsplit(':').next().map(str::parse) {
                    let place = self.scanner.place(word);
                    self.count_above = Some(Count { number, place });
                }
            }
            State::BetweenGames if has_all_games => {
                self.check_word_after_data(word)?;
                self.state = State::Below;
                self.skip_below(word)?;
            }
            State::BetweenGames => {
                self.refuse_bush_between_games(word)?;
                let size = self.count(word)?;
                self.state = State::InGame { size, found: 0 };
            }
            State::InGame { size, found } => {
                let text = self.scanner.text(word);
                if is_count(&text) {
                    return Err(too_few_bushes(size, *found, self.games + 1));
                }
                *found += 1;
                let report = |fault| bad_bush(fault, self.scanner.place(word));
                return text.parse().map(Some).map_err(report);
            }
            State::Below => self.skip_below(word)?,
        }
        Ok(None)
    }

    /// If the first game has lost its only bush, its count looks like the count of games, and the
    /// true count looks like the end of a title. The games that are left would then add up.
    fn refuse_lost_first_game(&self, declared: &Count) -> Result<(), Error> {
        let is_one_more = |above: &&Count| above.number.checked_sub(1) == Some(declared.number);
        let Some(Count { number, place }) = self.count_above.as_ref().filter(is_one_more) else {
            return Ok(());
        };
        let message = format!(
            "`{number}` could be the count of games, and the `{}` on line {} the count of a first \
             game that has lost its bushes",
            declared.number, declared.place.line
        );
        Err(Error::new(ErrorKind::Ambiguous, message)
            .at(place.clone())
            .hint("put the first game's bushes back; or, if this is only a title, delete it"))
    }

    /// The word after the last game must not look like more data.
    fn check_word_after_data(&self, word: Word) -> Result<(), Error> {
        self.refuse_bush_between_games(word)?;
        let text = self.scanner.text(word);
        let declared = counted(self.games, "game");
        if is_count(&text) {
            let message = format!("{declared} declared, more found");
            let error = self.error(ErrorKind::TooManyGames, word, message);
            return Err(error.hint(self.count_of_games_hint()));
        }
        if !word.starts_line && !text.contains(':') {
            let message = format!("{} follows the last of {declared}", quoted(&text));
            return Err(self.error(ErrorKind::DataAfterEnd, word, message).hint(
                "it may be a damaged bush that is not counted; if it is other text, put it on a \
                 line of its own",
            ));
        }
        Ok(())
    }

    fn skip_below(&mut self, word: Word) -> Result<(), Error> {
        self.below.add(word.line, || self.scanner.place(word));
        if !self.is_bush(word) {
            return Ok(());
        }
        let message = "there are more games after the answers or other text that ended the data";
        let error = self.error(ErrorKind::DataAfterEnd, word, message);
        Err(error.hint("give one input at a time"))
    }

    fn refuse_bush_between_games(&self, word: Word) -> Result<(), Error> {
        if !self.is_bush(word) {
            return Ok(());
        }
        if self.games > 0 {
            let declared = counted(self.last_game_size, "bush");
            let message = format!("{declared} declared, more found, in game {}", self.games);
            return Err(self
                .error(ErrorKind::TooManyBushes, word, message)
                .hint("correct the game's count, or put the next game's count before this bush"));
        }
        // With no count at all, the error that follows says that one was expected.
        let Some(Count { number, place }) = &self.declared else {
            return Ok(());
        };
        let message = format!("`{number}` could count games or bushes, since a bush follows it");
        Err(Error::new(ErrorKind::Ambiguous, message)
            .at(place.clone())
            .hint(format!(
                "for {}, start each with the count of its bushes; for one game of {}, put `1` on \
                 a line above this",
                counted(*number, "game"),
                counted(*number, "bush")
            )))
    }

    fn check_end(&self) -> Result<(), Error> {
        match (&self.state, &self.declared) {
            (State::InGame { size, found }, _) => Err(too_few_bushes(size, *found, self.games + 1)),
            (_, Some(Count { number, place })) if self.games < *number => {
                let declared = counted(*number, "game");
                let message = format!("{declared} declared, {} found", self.games);
                Err(Error::new(ErrorKind::TooFewGames, message)
                    .at(place.clone())
                    .hint("the end of the input may have been lost in copying"))
            }
            (_, None) if self.games == 0 => Err(self.above.no_data()),
            _ => Ok(()),
        }
    }

    fn count(&self, word: Word) -> Result<Count, Error> {
        let text = self.scanner.text(word);
        if !is_count(&text) {
            let message = format!("expected a count, found {}", quoted(&text));
            return Err(self
                .error(ErrorKind::ExpectedCount, word, message)
                .hint(format!(
                    "game {} must start with the count of its bushes, in digits alone; {}",
                    self.games + 1,
                    self.count_of_games_hint()
                )));
        }
        let place = self.scanner.place(word);
        match text.parse() {
            Ok(number) => Ok(Count { number, place }),
            Err(_) => {
                let message = format!("this count is too large; the limit is {}", u64::MAX);
                Err(Error::new(ErrorKind::CountTooLarge, message).at(place))
            }
        }
    }

    fn count_of_games_hint(&self) -> String {
        match &self.declared {
            Some(Count { number, place }) => {
                format!(
                    "the count of games is the `{number}` on line {}",
                    place.line
                )
            }
            None => "other text is skipped only if the data starts with a count of games".into(),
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

    fn is_bush(&self, word: Word) -> bool {
        self.scanner.text(word).parse::<Bush>().is_ok()
    }

    fn error(&self, kind: ErrorKind, word: Word, message: impl std::fmt::Display) -> Error {
        Error::new(kind, message).at(self.scanner.place(word))
    }
}

fn too_few_bushes(size: &Count, found: u64, game: u64) -> Error {
    let declared = counted(size.number, "bush");
    let message = format!("{declared} declared, {found} found, in game {game}");
    Error::new(ErrorKind::TooFewBushes, message).at(size.place.clone())
}

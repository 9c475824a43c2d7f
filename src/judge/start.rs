//! Finding where the data starts, below any title or label.
//!
//! It starts at the first line that holds only a count, or at the two counts before the first
//! bush, whichever comes first. Either way its first word is the count of games. That count makes
//! it safe to skip the words above: had a game been among them, too few would be found.
//! An input with nothing to skip may leave that count out.

use crate::bush::Bush;
use crate::bush::alphabet::code;
use crate::spelling::{ParseBushError, bad_bush};
use crate::text::character::is_count;
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::quoted;
use crate::text::scanner::{Scanner, Word};
use crate::text::skipped::{MOST_BYTES_ABOVE, Skipped, too_much_above};

pub const EXPECTED: &str = "expected a count of games, then for each game a count and that many \
                            bushes, as in `1 2 BR............. R..............`";

pub enum Start {
    /// At the count of games, after this many words.
    AtCountOfGames { skipped_words: usize },
    /// The input has no count of games. Its first word counts the bushes beside it.
    AtFirstGame,
}

#[derive(Default)]
pub struct StartFinder {
    words_read: usize,
    /// The latest word that is no count.
    latest_text: Option<Word>,
    /// The word just read, if it is a count.
    count: Option<Word>,
    /// How many words precede the count that would be the count of games if a bush came next.
    /// That is usually the count before the latest one, but games of no bushes may come between.
    words_before_count_of_games: Option<usize>,
    /// The fault of the first word that may be a damaged bush, to report if no start is found.
    damaged_bush: Option<Error>,
    text: Skipped,
}

impl StartFinder {
    /// Reads on. Gives `None` if it needs more text.
    pub fn find(&mut self, scanner: &mut Scanner) -> Result<Option<Start>, Error> {
        loop {
            let word = scanner.word()?;
            if let Some(count) = self.count
                && count.starts_line
                && scanner.line() > count.line
                // A count of no games cannot show that one was skipped.
                && (self.latest_text.is_none() || !is_zero(scanner, count))
            {
                return Ok(Some(self.start_after(self.words_read - 1)));
            }
            let is_past_limit = scanner.bytes_read() > MOST_BYTES_ABOVE;
            let Some(word) = word.filter(|_| !is_past_limit) else {
                if is_past_limit || scanner.has_ended() {
                    return self.without_bush(is_past_limit).map(Some);
                }
                return Ok(None);
            };
            if is_count(&scanner.text(word)) {
                self.read_count(scanner, word);
            } else {
                let Err(fault) = scanner.text(word).parse::<Bush>() else {
                    return self.before_bush(scanner, word).map(Some);
                };
                self.refuse_or_remember_damage(scanner, word, fault)?;
                self.text.add(word.line, || scanner.place(word));
                self.latest_text = Some(word);
                self.count = None;
                self.words_before_count_of_games = None;
            }
            self.words_read += 1;
        }
    }

    /// If there have been only counts, nothing is skipped.
    fn start_after(&self, words: usize) -> Start {
        let skipped_words = if self.latest_text.is_some() { words } else { 0 };
        Start::AtCountOfGames { skipped_words }
    }

    fn read_count(&mut self, scanner: &Scanner, count: Word) {
        if let Some(previous) = self.count.replace(count)
            && (self.words_before_count_of_games.is_none() || !is_zero(scanner, previous))
        {
            self.words_before_count_of_games = Some(self.words_read - 1);
        }
    }

    /// Beside a count, a word that has more than half of a bush's 15 characters is refused as a
    /// damaged bush. A shorter one, such as `BR`, may be part of a title, so its error is only
    /// kept.
    fn refuse_or_remember_damage(
        &mut self,
        scanner: &Scanner,
        word: Word,
        fault: ParseBushError,
    ) -> Result<(), Error> {
        let text = scanner.text(word);
        let bush_characters = text.bytes().filter_map(code).count();
        let is_beside_count = self.count.is_some() && !word.starts_line;
        if is_beside_count && 2 * bush_characters >= text.len().min(15) {
            let error = bad_bush(fault, scanner.place(word));
            if 2 * bush_characters > 15 {
                return Err(self.damaged_bush.take().unwrap_or(error));
            }
            self.damaged_bush.get_or_insert(error);
        }
        Ok(())
    }

    fn before_bush(&mut self, scanner: &Scanner, bush: Word) -> Result<Start, Error> {
        if let Some(words) = self.words_before_count_of_games {
            return Ok(self.start_after(words));
        }
        let Some(text) = self.latest_text else {
            return Ok(Start::AtFirstGame);
        };
        Err(self.damaged_bush.take().unwrap_or_else(|| {
            let message = format!(
                "expected two counts before the first bush, on line {}, and found {}",
                bush.line,
                quoted(&scanner.text(text))
            );
            Error::new(ErrorKind::ExpectedCount, message)
                .at(scanner.place(text))
                .hint(
                    "text above the data needs a count of games after it, and then the first \
                     game's count of bushes; a count is digits alone",
                )
        }))
    }

    /// The input has ended, or reached the limit, with no start. Counts alone can still be games
    /// that have no bushes.
    fn without_bush(&mut self, is_past_limit: bool) -> Result<Start, Error> {
        if self.latest_text.is_none() && self.words_read > 0 {
            return Ok(self.start_after(0));
        }
        if is_past_limit {
            return Err(too_much_above().hint(EXPECTED));
        }
        let no_data = || self.text.no_data().hint(EXPECTED);
        Err(self.damaged_bush.take().unwrap_or_else(no_data))
    }
}

fn is_zero(scanner: &Scanner, count: Word) -> bool {
    scanner.text(count).parse() == Ok(0_u8)
}

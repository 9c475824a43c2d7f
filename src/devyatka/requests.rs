//! Reading judge input for all three problems.

use std::collections::VecDeque;
use std::str::FromStr;

use super::card::Card;
use super::deal::{Deal, Side};
use super::discovery::Discovery;
use super::hands::{Colon, Label, PartialDeal};
use crate::text::character::{is_count, is_gap, visible};
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::{Line, Lines};
use crate::text::note::Note;
use crate::text::parser::{Parser, reader};
use crate::text::place::Place;
use crate::text::skipped::{MOST_BYTES_ABOVE, Skipped, too_much_above};

const EXPECTED: &str =
    "expected two lines of 18 cards, Alice's first, or a number of deals to find";

/// A title may say "as", which reads as the ace of spades. A hand has far more cards than this.
const MOST_CARDS_IN_TEXT: usize = 4;

/// What judge input asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// The result of this deal (problem D1).
    Solve(Deal),
    /// This many deals of different importance (D2 and D3). It is the only
    /// request of its input, and at most [`Discovery::KNOWN_IMPORTANCES`].
    Find(usize),
}

reader! {
    /// The requests of an input, read as they are asked for.
    Requests(Reader) -> Request
}

impl Requests<'_> {
    /// What was skipped; complete after the last request.
    pub fn notes(&self) -> Vec<Note> {
        let Paste { above, below, .. } = &self.0.parser.paste;
        above.note().into_iter().chain(below.note()).collect()
    }
}

/// Reads two lines of 18 cards, Alice's first, in any form that judge input may have.
impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Deal, Error> {
        let (kind, message) = match Requests::new(text.as_bytes()).0.only()? {
            Some(Request::Solve(deal)) => return Ok(deal),
            Some(_) => (ErrorKind::UnknownCard, "expected a deal, found a number"),
            None => (ErrorKind::MoreThanOne, "expected one deal, found more"),
        };
        Err(Error::new(kind, message))
    }
}

#[derive(Default)]
struct Reader {
    lines: Lines,
    paste: Paste,
}

impl Parser for Reader {
    type Item = Request;

    fn push(&mut self, text: &[u8]) {
        self.lines.push(text);
    }

    fn item(&mut self) -> Result<Option<Request>, Error> {
        while self.paste.deals.is_empty()
            && let Some(line) = self.lines.next()?
        {
            let text = &visible(line.text);
            self.paste.read_line(Line { text, ..line })?;
        }
        match self.paste.deals.pop_front() {
            None if self.lines.has_ended() => self.paste.finish(),
            deal => Ok(deal.map(Request::Solve)),
        }
    }
}

/// The deals or the number that an input holds, and the text around them.
#[derive(Default)]
struct Paste {
    has_data: bool,
    deal: PartialDeal,
    /// Those that are complete, and have not yet been asked for.
    deals: VecDeque<Deal>,
    /// How many deals to find. It is given out at the end, once it is known to stand alone.
    number: Option<(usize, Place)>,
    bytes_above: usize,
    above: Skipped,
    below: Skipped,
}

impl Paste {
    fn read_line(&mut self, line: Line) -> Result<(), Error> {
        if !self.has_data {
            self.bytes_above += line.text.len() + 1;
            if self.bytes_above > MOST_BYTES_ABOVE {
                return Err(too_much_above().hint(EXPECTED));
            }
        }
        let text = line.text.trim_matches(|next| is_gap(next) || next == '`');
        if is_count(text) && self.deal.is_empty() && self.below.first_line().is_none() {
            return self.read_number(line, text);
        }
        // A word with a colon is a label, and what is before and after it is read apart.
        for part in line.text.split_inclusive(':') {
            let is_between_words = |next: char| is_gap(next) || next.is_ascii_punctuation();
            let words = part.split(is_between_words);
            let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
            let label = words.pop_if(|last| part.ends_with(':') && last.parse::<Card>().is_err());
            self.read_words(line, &words, Colon::Absent)?;
            self.read_words(line, label.as_slice(), Colon::Present)?;
        }
        Ok(())
    }

    fn read_words(&mut self, line: Line, words: &[&str], colon: Colon) -> Result<(), Error> {
        let Some(&first) = words.first() else {
            return Ok(());
        };
        let cards = words.iter().filter(|word| word.parse::<Card>().is_ok());
        let is_hand = cards.take(MOST_CARDS_IN_TEXT + 1).count() > MOST_CARDS_IN_TEXT;
        let mentions = |side: Side| {
            words
                .iter()
                .any(|word| side.name().eq_ignore_ascii_case(word))
        };
        let named = [Side::Alice, Side::Bob]
            .into_iter()
            .find(|&side| words.len() == 1 && mentions(side));
        match (self.below.first_line(), named) {
            (Some(end), _) if is_hand => {
                let message = format!("there are more cards after the text on line {end}");
                let error = line.error(ErrorKind::DataAfterEnd, first, message);
                return Err(error.hint("give one input at a time, with no text between its deals"));
            }
            (Some(_), _) => self.below.add(line.number, || line.place(first)),
            (None, Some(side)) => self.deal.add_label(Label {
                side,
                colon,
                place: line.place(first),
            })?,
            (None, None) if is_hand || !self.deal.is_empty() => {
                self.refuse_number()?;
                self.has_data = true;
                self.deals.extend(self.deal.add_hand(line, words)?);
            }
            (None, None) if self.has_data => self.below.add(line.number, || line.place(first)),
            (None, None) if mentions(Side::Bob) && !mentions(Side::Alice) => {
                let message = "this text names Bob, so the first hand could be his";
                let error = line.error(ErrorKind::Ambiguous, first, message);
                return Err(error.hint("write `Bob:` if it is, or else delete the text"));
            }
            (None, None) => self.above.add(line.number, || line.place(first)),
        }
        Ok(())
    }

    fn read_number(&mut self, line: Line, number: &str) -> Result<(), Error> {
        let place = line.place(number);
        if self.has_data {
            return Err(number_is_not_alone(place));
        }
        let count = Discovery::check_count(number.parse().unwrap_or(usize::MAX));
        self.number = Some((count.map_err(|error| error.at(place.clone()))?, place));
        self.has_data = true;
        Ok(())
    }

    fn refuse_number(&mut self) -> Result<(), Error> {
        match self.number.take() {
            Some((_, place)) => Err(number_is_not_alone(place)),
            None => Ok(()),
        }
    }

    fn finish(&mut self) -> Result<Option<Request>, Error> {
        self.deal.check_end()?;
        if !self.has_data {
            return Err(self.above.no_data().hint(EXPECTED));
        }
        Ok(self.number.take().map(|(count, _)| Request::Find(count)))
    }
}

fn number_is_not_alone(place: Place) -> Error {
    let message = "a number asks for deals, and must stand alone";
    let error = Error::new(ErrorKind::UnknownCard, message).at(place);
    error.hint("deals to solve need no count before them")
}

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

// This declares a struct with the field `items`.
reader! {
    /// The requests of an input, read as they are asked for.
    Requests(Reader) -> Request
}

impl Requests<'_> {
    /// What was skipped; complete after the last request.
    pub fn notes(&self) -> Vec<Note> {
        let Paste { above, below, .. } = &self.items.parser.paste;
        above.note().into_iter().chain(below.note()).collect()
    }
}

/// Reads two lines of 18 cards, Alice's first, in any form that judge input may have.
impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Deal, Error> {
        let (kind, message) = match Requests::new(text.as_bytes()).items.only()? {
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
        // The words between the last card and a colon are a label, which is read apart.
        for part in line.text.split_inclusive(':') {
            let is_between_words = |next: char| is_gap(next) || next.is_ascii_punctuation();
            let words = part.split(is_between_words);
            let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
            let mut label_start = words.len();
            if part.ends_with(':') {
                let last_card = words.iter().rposition(|word| cards_in(word) > 0);
                label_start = last_card.map_or(0, |index| index + 1);
            }
            self.read_words(line, &words[..label_start], Colon::Absent)?;
            self.read_words(line, &words[label_start..], Colon::Present)?;
        }
        Ok(())
    }

    fn read_words(&mut self, line: Line, words: &[&str], colon: Colon) -> Result<(), Error> {
        let Some(&first) = words.first() else {
            return Ok(());
        };
        let cards = words.iter().map(|word| cards_in(word));
        let is_hand =
            cards.clone().all(|count| count > 0) || cards.sum::<usize>() > MOST_CARDS_IN_TEXT;
        let players = if is_hand {
            Vec::new()
        } else {
            players_named(words)
        };
        let named = match players[..] {
            [side] if words.len() == 1 || colon == Colon::Present => Some(side),
            _ => None,
        };
        match (self.below.first_line(), named) {
            (Some(end), _) if is_hand => {
                let message = format!("there are more cards after the text on line {end}");
                let error = line.error_at(ErrorKind::DataAfterEnd, first, message);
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
                self.above.end_before(line.number, || line.place(first));
                self.deals.extend(self.deal.add_hand(line, words)?);
            }
            (None, None) if self.has_data => self.below.add(line.number, || line.place(first)),
            (None, None) if players.first() == Some(&Side::Bob) => {
                let message = "this text names Bob first, so the first hand could be his";
                let error = line.error_at(ErrorKind::Ambiguous, first, message);
                return Err(error
                    .hint("delete the text, and write `Bob:` before the first hand if it is his"));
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

/// How many cards `word` is, with nothing between them. It is 0 if the word has anything else.
fn cards_in(word: &str) -> usize {
    if word.parse::<Card>().is_ok() {
        return 1;
    }
    let mut cards = 0;
    let mut rest = word;
    while !rest.is_empty() {
        // The longest card is `10`, a symbol and a variation selector.
        let is_card = |&end: &usize| {
            rest.get(..end)
                .is_some_and(|one| one.parse::<Card>().is_ok())
        };
        let Some(end) = (2..=8).rev().find(is_card) else {
            return 0;
        };
        rest = &rest[end..];
        cards += 1;
    }
    cards
}

/// The players whose names are in `words`, in English or in Russian, in the order that they come.
fn players_named(words: &[&str]) -> Vec<Side> {
    // A Russian name changes its ending, so only its stem is looked for.
    const NAMES: [(Side, [&str; 2]); 2] = [
        (Side::Alice, ["alice", "алис"]),
        (Side::Bob, ["bob", "боб"]),
    ];
    let text = words.join(" ").to_lowercase();
    let mut found = Vec::from_iter(NAMES.into_iter().filter_map(|(side, names)| {
        Some((side, names.iter().filter_map(|name| text.find(name)).min()?))
    }));
    found.sort_by_key(|&(_, start)| start);
    found.into_iter().map(|(side, _)| side).collect()
}

fn number_is_not_alone(place: Place) -> Error {
    let message = "a number asks for deals, and must stand alone";
    let error = Error::new(ErrorKind::UnknownCard, message).at(place);
    error.hint("deals to solve need no count before them")
}

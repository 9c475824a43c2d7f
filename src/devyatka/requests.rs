//! Reading judge input for all three problems.

use std::str::FromStr;

use super::card::{Card, DECK, ParseCardError};
use super::deal::{Deal, HAND_SIZE, Side};
use super::discovery::Discovery;
use crate::text::boilerplate::{BoilerplateFilter, Item};
use crate::text::error::{Error, ErrorKind};
use crate::text::format::Format;
use crate::text::marker::Marker;
use crate::text::note::Note;
use crate::text::number::is_count;
use crate::text::parser::{Parser, reader};
use crate::text::phrase::{NUL_HINT, counted, quoted_closely};
use crate::text::place::Place;
use crate::text::scanner::Word;

const SIDES: [Side; 2] = [Side::Alice, Side::Bob];

static FORMAT: Format = Format {
    names: &["alice", "bob"],
    resembles_data: holds_card,
    datum: "card",
    is_data: holds_card,
    // A title may say "as" a few times, and a hand has far more cards than this.
    most_data_words: 4,
    // A deal must have all 36 cards, and a number must stand alone.
    begins_checked_data: |first, second| {
        holds_card(first) && holds_card(second) || is_count(first) && second.is_empty()
    },
    is_whole_input: is_count,
    remedy: "put the cards on lines of their own",
    answers: &["Alice", "Bob"],
    bad_beginning: unknown_card,
    expected: "expected two lines of 18 cards, Alice's first, or a number of deals to find",
};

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
        self.0.parser.filter.notes()
    }
}

/// Reads two lines of 18 cards, Alice's first, in any form that judge input may have.
impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Deal, Error> {
        let (kind, message) = match Requests::new(text.as_bytes()).0.only()? {
            Some(Request::Solve(deal)) => return Ok(deal),
            Some(_) => (ErrorKind::UnknownCard, "expected a deal, found a number"),
            None => (ErrorKind::TooManyGames, "expected one deal, found more"),
        };
        Err(Error::new(kind, message))
    }
}

struct Hand {
    label: Option<Side>,
    /// Of its first card, or of its label until it has one.
    place: Place,
    cards: u64,
    size: u64,
    /// Reported once both hands are in, when the missing card is known.
    repeat: Option<(Card, Place)>,
}

struct Reader {
    filter: BoilerplateFilter,
    has_begun: bool,
    has_hand: bool,
    number: Option<(usize, Place)>,
    hand: Option<Hand>,
    first_hand: Option<Hand>,
}

impl Default for Reader {
    fn default() -> Reader {
        Reader {
            filter: BoilerplateFilter::new(&FORMAT),
            has_begun: false,
            has_hand: false,
            number: None,
            hand: None,
            first_hand: None,
        }
    }
}

impl Parser for Reader {
    type Item = Request;

    fn push(&mut self, text: &[u8]) {
        self.filter.scanner.push(text);
    }

    fn item(&mut self) -> Result<Option<Request>, Error> {
        while let Some(item) = self.filter.item()? {
            if let Some(deal) = self.step(item)? {
                return Ok(Some(Request::Solve(deal)));
            }
        }
        let number = self.number.take_if(|_| self.filter.scanner.has_ended());
        Ok(number.map(|(count, _)| Request::Find(count)))
    }

    /// Whether the input could end here, or is faulty whatever follows.
    fn is_satisfied(&self) -> bool {
        match &self.hand {
            Some(hand) => {
                hand.size > 0 && (self.first_hand.is_some() || hand.size != HAND_SIZE.into())
            }
            None => self.has_begun || self.filter.holds_whole_input(),
        }
    }
}

impl Reader {
    fn step(&mut self, item: Item) -> Result<Option<Deal>, Error> {
        let Item::Word(word) = item else {
            let deal = self.close_hand()?;
            return self
                .first_hand
                .take()
                .map_or(Ok(deal), |hand| Err(half_a_deal(hand)));
        };
        if let Some((_, place)) = self.number.take() {
            return Err(Error::new(
                ErrorKind::UnknownCard,
                "a number asks for deals, and must stand alone",
            )
            .at(place)
            .hint("deals to solve need no count before them"));
        }
        let is_first = !self.has_begun;
        self.has_begun = true;
        if is_first && is_count(&self.filter.scanner.text(word)) {
            return self.read_number(word).map(|()| None);
        }
        let label = match word.marker {
            Some(Marker::Name(index)) => Some(SIDES[index]),
            _ => None,
        };
        let is_open =
            |hand: &Hand| label.is_none() && (hand.size == 0 || hand.place.line == word.line);
        let mut deal = None;
        if !self.hand.as_ref().is_some_and(is_open) {
            deal = self.close_hand()?;
            self.open_hand(label, word)?;
        }
        if label.is_none() {
            self.add_card(word)?;
        }
        Ok(deal)
    }

    fn read_number(&mut self, word: Word) -> Result<(), Error> {
        let place = self.filter.scanner.place(word);
        let count =
            Discovery::check_count(self.filter.scanner.text(word).parse().unwrap_or(usize::MAX));
        self.number = Some((count.map_err(|error| error.at(place.clone()))?, place));
        Ok(())
    }

    fn open_hand(&mut self, label: Option<Side>, word: Word) -> Result<(), Error> {
        let place = self.filter.scanner.place(word);
        if let (Some(side), Some(first)) = (label, &self.first_hand)
            && first.label.unwrap_or(Side::Alice) == side
        {
            let message = format!(
                "half a deal: this is {side}'s hand, and so is the one on line {}",
                first.place.line
            );
            return Err(Error::new(ErrorKind::HalfDeal, message)
                .at(place)
                .hint("a first hand with no label is Alice's"));
        }
        self.hand = Some(Hand {
            label,
            place,
            cards: 0,
            size: 0,
            repeat: None,
        });
        Ok(())
    }

    fn add_card(&mut self, word: Word) -> Result<(), Error> {
        let Some(hand) = &mut self.hand else {
            return Ok(());
        };
        let text = self.filter.scanner.text(word);
        let place = || self.filter.scanner.place(word);
        let Ok(card) = text.parse::<Card>() else {
            let error = unknown_card(&text).at(place());
            let may_be_title = hand.size == 1 && hand.label.is_none() && !self.has_hand;
            return Err(match Card::each(hand.cards).next() {
                Some(first) if may_be_title => error.hint(format!(
                    "{ParseCardError}; this line is not skipped as a title, because its first \
                     word could be {first}"
                )),
                _ => error,
            });
        };
        let dealt = hand.cards | self.first_hand.as_ref().map_or(0, |first| first.cards);
        if hand.size == 0 {
            hand.place = place();
        }
        if dealt & card.bit() != 0 && hand.repeat.is_none() {
            hand.repeat = Some((card, place()));
        }
        hand.cards |= card.bit();
        hand.size += 1;
        // A line may never end, so stop counting somewhere.
        if hand.size > 1000 {
            return Err(wrong_size("over 1000 cards", hand));
        }
        Ok(())
    }

    fn close_hand(&mut self) -> Result<Option<Deal>, Error> {
        let Some(second) = self.hand.take() else {
            return Ok(None);
        };
        self.has_hand = true;
        if second.size != HAND_SIZE.into() {
            return Err(wrong_size(&counted(second.size, "card"), &second));
        }
        let Some(first) = self.first_hand.take() else {
            self.first_hand = Some(second);
            return Ok(None);
        };
        if let Some((card, place)) = first.repeat.or(second.repeat) {
            let missing = Card::each(DECK & !(first.cards | second.cards));
            let missing: Vec<String> = missing.map(|card| card.to_string()).collect();
            let verb = if missing.len() == 1 { "is" } else { "are" };
            let message = format!(
                "{card} is dealt twice, and {} {verb} missing",
                missing.join(", ")
            );
            return Err(Error::new(ErrorKind::RepeatedCard, message).at(place));
        }
        let alice = if first.label == Some(Side::Bob) {
            second.cards
        } else {
            first.cards
        };
        Ok(Some(Deal { alice }))
    }
}

/// Also finds a card among punctuation, as in `[9H]` or `Ann:9H`.
fn holds_card(word: &str) -> bool {
    let mut pieces = word.split(|character: char| character.is_ascii_punctuation());
    pieces.any(|piece| piece.parse::<Card>().is_ok())
}

fn unknown_card(word: &str) -> Error {
    let error = Error::new(
        ErrorKind::UnknownCard,
        format!("unknown card {}", quoted_closely(word)),
    );
    error.hint(if word.contains('\0') {
        NUL_HINT.into()
    } else {
        ParseCardError.to_string()
    })
}

fn wrong_size(cards: &str, hand: &Hand) -> Error {
    let message = format!("this hand has {cards} where {HAND_SIZE} are needed");
    Error::new(ErrorKind::WrongHandSize, message)
        .at(hand.place.clone())
        .hint("each hand is one line")
}

fn half_a_deal(hand: Hand) -> Error {
    let side = hand.label.unwrap_or(Side::Alice);
    let message = format!(
        "half a deal: this is {side}'s hand, and {}'s is missing",
        side.opponent()
    );
    Error::new(ErrorKind::HalfDeal, message).at(hand.place)
}

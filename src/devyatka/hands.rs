//! Making a deal of two hands, which may be labelled with their players' names.

use super::card::{Card, DECK, ParseCardError};
use super::deal::{Deal, HAND_SIZE, Side};
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::{counted, quoted_closely};
use crate::text::place::Place;

/// Whether a colon follows a word.
#[derive(PartialEq)]
pub enum Colon {
    Present,
    Absent,
}

/// A player's name before a hand.
pub struct Label {
    pub side: Side,
    /// Without one, the name could also be the answer to an earlier deal.
    pub colon: Colon,
    pub place: Place,
}

/// What has been read of a deal.
#[derive(Default)]
pub struct PartialDeal {
    first: Option<Hand>,
    /// The label of the hand that comes next.
    label: Option<Label>,
    /// The first card that was dealt twice. It is reported once the missing card is known too.
    repeat: Option<(Card, Place)>,
}

struct Hand {
    label: Option<Label>,
    cards: u64,
    place: Place,
}

impl Hand {
    /// Whose it is, if it comes first.
    fn side(&self) -> Side {
        self.label.as_ref().map_or(Side::Alice, |label| label.side)
    }
}

impl PartialDeal {
    pub fn is_empty(&self) -> bool {
        self.first.is_none() && self.label.is_none()
    }

    pub fn add_label(&mut self, label: Label) -> Result<(), Error> {
        self.refuse_unused_label()?;
        let side = label.side;
        if let Some(first) = self.first.as_ref().filter(|first| first.side() == side) {
            let line = first.place.line;
            let message =
                format!("half a deal: this is {side}'s hand, and so is the one on line {line}");
            let error = Error::new(ErrorKind::HalfDeal, message).at(label.place);
            return Err(error.hint("a first hand with no label is Alice's"));
        }
        self.label = Some(label);
        Ok(())
    }

    /// Returns the deal, if this hand completes it. There must be at least one of the `words`.
    pub fn add_hand(&mut self, line: Line, words: &[&str]) -> Result<Option<Deal>, Error> {
        let hand = Hand {
            cards: self.read_cards(line, words)?,
            label: self.label.take(),
            place: line.place(words[0]),
        };
        let Some(first) = self.first.take() else {
            self.first = Some(hand);
            return Ok(None);
        };
        if let Some((card, place)) = self.repeat.take() {
            let missing = Card::each(DECK & !(first.cards | hand.cards));
            let missing = Vec::from_iter(missing.map(|card| card.to_string()));
            let verb = if missing.len() == 1 { "is" } else { "are" };
            let missing = missing.join(", ");
            let message = format!("{card} is dealt twice, and {missing} {verb} missing");
            return Err(Error::new(ErrorKind::RepeatedCard, message).at(place));
        }
        if let (Some(label), None) | (None, Some(label)) = (&first.label, &hand.label)
            && label.colon == Colon::Absent
        {
            let side = label.side;
            let message = format!("`{side}` could label the hand below it, or be an answer");
            return Err(Error::new(ErrorKind::Ambiguous, message)
                .at(label.place.clone())
                .hint(format!("write `{side}:` for a label, or else delete it")));
        }
        let alice = match first.side() {
            Side::Alice => first.cards,
            Side::Bob => hand.cards,
        };
        Ok(Some(Deal { alice }))
    }

    /// Fails unless the input may end here.
    pub fn check_end(&mut self) -> Result<(), Error> {
        self.refuse_unused_label()?;
        let Some(hand) = self.first.take() else {
            return Ok(());
        };
        let side = hand.side();
        let other = side.opponent();
        let message = format!("half a deal: this is {side}'s hand, and {other}'s is missing");
        Err(Error::new(ErrorKind::HalfDeal, message).at(hand.place))
    }

    fn read_cards(&mut self, line: Line, words: &[&str]) -> Result<u64, Error> {
        let other_hand = self.first.as_ref().map_or(0, |first| first.cards);
        let mut cards = 0;
        for word in words {
            let card: Card = word.parse().map_err(|fault: ParseCardError| {
                let message = format!("unknown card {}", quoted_closely(word));
                let error = line.error_at(ErrorKind::UnknownCard, word, message);
                error.hint(format!("{fault}, and cards have spaces between them"))
            })?;
            if (cards | other_hand) & card.bit() != 0 {
                self.repeat.get_or_insert_with(|| (card, line.place(word)));
            }
            cards |= card.bit();
        }
        if words.len() != HAND_SIZE as usize {
            let found = counted(words.len() as u64, "card");
            let message = format!("this hand has {found} where {HAND_SIZE} are needed");
            let error = line.error_at(ErrorKind::WrongHandSize, words[0], message);
            return Err(error.hint("each hand is one line"));
        }
        Ok(cards)
    }

    fn refuse_unused_label(&mut self) -> Result<(), Error> {
        let Some(Label { side, place, .. }) = self.label.take() else {
            return Ok(());
        };
        let error = Error::new(ErrorKind::HalfDeal, format!("no hand follows `{side}`"));
        Err(error
            .at(place)
            .hint("if it is an answer, delete it, or put a label such as `Output:` before it"))
    }
}

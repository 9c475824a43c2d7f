//! The 36 cards. A set of them is a `u64` with nine bits a suit, from the six up.

use std::fmt;
use std::str::FromStr;

const RANKS: [char; 9] = ['6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A'];
const SUITS: [char; 4] = ['C', 'D', 'S', 'H'];
const SYMBOLS: [[char; 2]; 4] = [['♣', '♧'], ['♦', '♢'], ['♠', '♤'], ['♥', '♡']];

pub(super) const DECK: u64 = (1 << 36) - 1;

/// A rank from `6789TJQKA` and a suit from `CDSH`, written as `TH`.
///
/// ```
/// use hackenbush::devyatka::Card;
///
/// let card: Card = "TH".parse()?;
/// assert_eq!((card.rank(), card.suit()), ('T', 'H'));
/// # Ok::<(), hackenbush::devyatka::ParseCardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(super) u8);

impl Card {
    /// The deck, by suit and then rank.
    pub fn all() -> impl Iterator<Item = Card> {
        Card::each(DECK)
    }

    /// One of `6789TJQKA`.
    pub fn rank(self) -> char {
        RANKS[usize::from(self.0 % 9)]
    }

    /// One of `CDSH`.
    pub fn suit(self) -> char {
        SUITS[usize::from(self.0 / 9)]
    }

    pub(super) fn bit(self) -> u64 {
        1 << self.0
    }

    /// The card that must be on the table first; none for a nine.
    pub(super) fn support(self) -> Option<Card> {
        match self.0 % 9 {
            ..3 => Some(Card(self.0 + 1)),
            3 => None,
            _ => Some(Card(self.0 - 1)),
        }
    }

    pub(super) fn each(mut set: u64) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let card = Card(set.trailing_zeros() as u8);
            set &= set.checked_sub(1)?;
            Some(card)
        })
    }
}

/// A text that is not a [`Card`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseCardError;

/// Also takes lower case, `10` for `T`, and suit symbols such as `♥`.
impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        // Chat programs add a variation selector to make a symbol an emoji.
        let mut characters = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
        let suit = characters
            .next_back()
            .ok_or(ParseCardError)?
            .to_ascii_uppercase();
        let rank = match characters.as_str().as_bytes() {
            b"10" => 'T',
            &[rank] => rank.to_ascii_uppercase().into(),
            _ => return Err(ParseCardError),
        };
        let suit = (0..4).find(|&index| SUITS[index] == suit || SYMBOLS[index].contains(&suit));
        let rank = RANKS.iter().position(|&known| known == rank);
        let (suit, rank) = suit.zip(rank).ok_or(ParseCardError)?;
        Ok(Card((9 * suit + rank) as u8))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter([self.rank(), self.suit()]))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Card({self})")
    }
}

impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a card is a rank from `6789TJQKA` and a suit from `CDSH`, such as `TH`")
    }
}

impl std::error::Error for ParseCardError {}

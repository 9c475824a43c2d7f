//! A game in progress, and the rules of play.

use std::fmt;

use super::card::Card;
use super::deal::{Deal, Side};

/// A deal, the cards on the table, and whose turn it is. Passes are forced, so
/// they are made at once: the mover can always play, unless the game is over.
///
/// ```
/// use hackenbush::devyatka::{Card, Deal, Position, Side};
///
/// // Alice has all the clubs and diamonds.
/// let deal = Deal::new(Card::all().filter(|card| "CD".contains(card.suit()))).unwrap();
/// let start = Position::new(deal, Side::Alice);
/// assert!(start.play("TC".parse()?).is_err());
/// assert_eq!(start.play("9C".parse()?)?.mover(), Side::Bob);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) deal: Deal,
    pub(super) table: u64,
    mover: Side,
}

/// Why a card cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalPlay {
    /// A hand is empty.
    GameOver,
    /// It is on the table.
    AlreadyPlayed,
    /// This card must be on the table first.
    Needs(Card),
    /// It is this side's turn, and the card is the other's.
    TurnOf(Side),
}

impl Position {
    /// The start of the game, after `first` has passed if they have no nine.
    pub fn new(deal: Deal, first: Side) -> Position {
        Position {
            deal,
            table: 0,
            mover: first,
        }
        .after_any_pass()
    }

    /// The cards as they were dealt.
    pub fn deal(self) -> Deal {
        self.deal
    }

    /// Who plays the next card.
    pub fn mover(self) -> Side {
        self.mover
    }

    /// Who holds `card`, or `None` if it is on the table.
    pub fn holder(self, card: Card) -> Option<Side> {
        (self.table & card.bit() == 0).then(|| self.deal.owner(card))
    }

    /// The margin, if a hand is empty.
    pub fn result(self) -> Option<i8> {
        let [alice, bob] = [Side::Alice, Side::Bob].map(|side| self.held(side).count_ones() as i8);
        (alice == 0 || bob == 0).then_some(bob - alice)
    }

    /// Each card the mover may play, and the position it leads to.
    pub fn moves(self) -> impl Iterator<Item = (Card, Position)> {
        Card::all().filter_map(move |card| Some((card, self.play(card).ok()?)))
    }

    /// The position after the mover plays `card`.
    ///
    /// # Errors
    /// The reason, if that is against the rules.
    pub fn play(self, card: Card) -> Result<Position, IllegalPlay> {
        match (self.holder(card), self.missing_support(card)) {
            _ if self.result().is_some() => Err(IllegalPlay::GameOver),
            (None, _) => Err(IllegalPlay::AlreadyPlayed),
            (_, Some(support)) => Err(IllegalPlay::Needs(support)),
            (Some(holder), _) if holder != self.mover => Err(IllegalPlay::TurnOf(self.mover)),
            _ => {
                let table = self.table | card.bit();
                let mover = self.mover.opponent();
                Ok(Position {
                    table,
                    mover,
                    ..self
                }
                .after_any_pass())
            }
        }
    }

    fn missing_support(self, card: Card) -> Option<Card> {
        card.support()
            .filter(|&support| self.holder(support).is_some())
    }

    fn held(self, side: Side) -> u64 {
        self.deal.hand(side) & !self.table
    }

    fn after_any_pass(mut self) -> Position {
        if !Card::each(self.held(self.mover)).any(|card| self.missing_support(card).is_none()) {
            self.mover = self.mover.opponent();
        }
        self
    }
}

impl fmt::Display for IllegalPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is already over"),
            Self::AlreadyPlayed => f.write_str("it is already on the table"),
            Self::Needs(support) => write!(f, "{support} is not on the table"),
            Self::TurnOf(mover) => {
                write!(
                    f,
                    "it is {}'s card, and {mover} can play and so must",
                    mover.opponent()
                )
            }
        }
    }
}

impl std::error::Error for IllegalPlay {}

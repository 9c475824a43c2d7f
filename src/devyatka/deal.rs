//! Who holds what, and how it comes out.

use std::fmt;

use super::card::{Card, DECK};

pub(super) const HAND_SIZE: u32 = 18;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Wants the margin high.
    Alice,
    /// Wants the margin low.
    Bob,
}

impl Side {
    /// The other player.
    pub fn opponent(self) -> Side {
        match self {
            Side::Alice => Side::Bob,
            Side::Bob => Side::Alice,
        }
    }

    /// `margin` as this side sees it, with higher better: negated for Bob.
    pub fn view(self, margin: i8) -> i8 {
        match self {
            Side::Alice => margin,
            Side::Bob => margin.saturating_neg(),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Side::Alice => "Alice",
            Side::Bob => "Bob",
        }
    }

    /// The winner of a game that ends with `margin`.
    pub fn winning(margin: i8) -> Side {
        if margin > 0 { Side::Alice } else { Side::Bob }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The deck split into two hands of 18. Prints as two lines, Alice's first.
///
/// ```
/// use hackenbush::devyatka::{Card, Deal, Side};
///
/// // Alice has all the clubs and diamonds.
/// let deal = Deal::new(Card::all().filter(|card| "CD".contains(card.suit()))).unwrap();
/// assert_eq!(deal.owner("9S".parse()?), Side::Bob);
/// # Ok::<(), hackenbush::devyatka::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal {
    pub(super) alice: u64,
}

impl Deal {
    /// Gives Alice these cards and Bob the rest, if they are 18 different ones.
    pub fn new(alice: impl IntoIterator<Item = Card>) -> Option<Deal> {
        let add = |hand: u64, card: Card| (hand & card.bit() == 0).then_some(hand | card.bit());
        let alice = alice.into_iter().try_fold(0, add)?;
        (alice.count_ones() == HAND_SIZE).then_some(Deal { alice })
    }

    /// Who was dealt `card`.
    pub fn owner(self, card: Card) -> Side {
        if self.alice & card.bit() == 0 {
            Side::Bob
        } else {
            Side::Alice
        }
    }

    pub(super) fn hand(self, side: Side) -> u64 {
        match side {
            Side::Alice => self.alice,
            Side::Bob => DECK & !self.alice,
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [alice, bob] = [Side::Alice, Side::Bob].map(|side| {
            let cards: Vec<String> = Card::each(self.hand(side))
                .map(|card| card.to_string())
                .collect();
            cards.join(" ")
        });
        write!(f, "{alice}\n{bob}")
    }
}

/// The margins of a deal under perfect play. They are never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Margins {
    /// The margin when Alice plays first.
    pub alice_first: i8,
    /// The margin when Bob plays first.
    pub bob_first: i8,
}

impl Margins {
    pub(super) fn from_fn(margin_with_first: impl Fn(Side) -> i8) -> Margins {
        Margins {
            alice_first: margin_with_first(Side::Alice),
            bob_first: margin_with_first(Side::Bob),
        }
    }

    /// How much it matters who plays first: the distance between the margins.
    pub fn importance(self) -> u8 {
        self.alice_first.abs_diff(self.bob_first)
    }
}

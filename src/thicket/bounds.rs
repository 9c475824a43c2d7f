//! What has been proved of a value.

use std::fmt;

use super::dyadic::Dyadic;
use crate::bush::player::Player;
use crate::game::outcome::Outcome;

/// A longer fraction is rounded for a message.
const MOST_SHOWN_BITS: usize = 40;

/// What has been proved of a value: it is from `low` to `high`.
///
/// ```
/// use hackenbush::thicket::{Bounds, Solver};
///
/// let show = |bounds: &Bounds| match bounds.outcome() {
///     Some(outcome) => eprintln!("the outcome is {outcome}, and the value is {bounds}"),
///     None => eprintln!("the value is {bounds}"),
/// };
/// let value = Solver::new().with_watcher(show).value(&"BRRB".parse()?)?;
/// assert_eq!(value.to_string(), "3/8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// It is at least this.
    pub low: Dyadic,
    /// It is at most this.
    pub high: Dyadic,
    /// Whether it is also proved not to be `low` itself.
    pub low_is_strict: bool,
    /// Whether it is also proved not to be `high` itself.
    pub high_is_strict: bool,
}

/// One end of [`Bounds`]: the worst that a value can be for one of the players.
#[derive(Clone)]
pub struct Bound {
    pub value: Dyadic,
    pub is_strict: bool,
}

impl Bounds {
    /// Who wins, if the bounds are enough to tell.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.low.outcome(), self.high.outcome()) {
            (low, high) if low == high => Some(low),
            (Outcome::Second, _) if self.low_is_strict => Some(Outcome::Blue),
            (_, Outcome::Second) if self.high_is_strict => Some(Outcome::Red),
            _ => None,
        }
    }

    pub(super) fn new(low: Bound, high: Bound) -> Bounds {
        Bounds {
            low: low.value,
            high: high.value,
            low_is_strict: low.is_strict,
            high_is_strict: high.is_strict,
        }
    }

    pub(super) fn exactly(value: Dyadic) -> Bounds {
        Bounds {
            low: value.clone(),
            high: value,
            low_is_strict: false,
            high_is_strict: false,
        }
    }

    pub(super) fn is_exact(&self) -> bool {
        self.low == self.high
    }

    pub(super) fn worst_for(&self, player: Player) -> Bound {
        match player {
            Player::Blue => Bound {
                value: self.low.clone(),
                is_strict: self.low_is_strict,
            },
            Player::Red => Bound {
                value: self.high.clone(),
                is_strict: self.high_is_strict,
            },
        }
    }

    /// The tighter of the two at each end.
    pub(super) fn narrow(&mut self, other: Bounds) {
        if (&other.low, other.low_is_strict) > (&self.low, self.low_is_strict) {
            self.low = other.low;
            self.low_is_strict = other.low_is_strict;
        }
        if (&other.high, !other.high_is_strict) < (&self.high, !self.high_is_strict) {
            self.high = other.high;
            self.high_is_strict = other.high_is_strict;
        }
    }
}

/// Prints `more than 0 and at most 3/2`. A long fraction is rounded outwards, so that the text
/// stays short and true.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let low = self.low.rounded_down(MOST_SHOWN_BITS);
        let high = self.high.rounded_up(MOST_SHOWN_BITS);
        if low == high {
            return write!(f, "{low}");
        }
        let above = if self.low_is_strict || low != self.low {
            "more than"
        } else {
            "at least"
        };
        let below = if self.high_is_strict || high != self.high {
            "less than"
        } else {
            "at most"
        };
        write!(f, "{above} {low} and {below} {high}")
    }
}

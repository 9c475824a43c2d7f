//! The two players, who are also the two colours.

use std::fmt;
use std::str::FromStr;

/// A player, and the colour of the branches that player may cut.
///
/// ```
/// use hackenbush::Player;
///
/// assert_eq!(Player::Blue.opponent(), Player::Red);
/// assert_eq!("red".parse::<Player>()?.letter(), 'R');
/// # Ok::<(), hackenbush::ParsePlayerError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Wants the value high.
    Blue,
    /// Wants the value low.
    Red,
}

impl Player {
    /// The other player.
    pub fn opponent(self) -> Player {
        match self {
            Player::Blue => Player::Red,
            Player::Red => Player::Blue,
        }
    }

    /// `B` or `R`.
    pub fn letter(self) -> char {
        match self {
            Player::Blue => 'B',
            Player::Red => 'R',
        }
    }
}

/// Prints `Blue` or `Red`.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Player::Blue => "Blue",
            Player::Red => "Red",
        })
    }
}

/// Reads `Blue` or `Red`, or the initial, in any case.
impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Player, ParsePlayerError> {
        let is_among = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(text));
        if is_among(["blue", "b"]) {
            Ok(Player::Blue)
        } else if is_among(["red", "r"]) {
            Ok(Player::Red)
        } else {
            Err(ParsePlayerError)
        }
    }
}

/// A text that is not a [`Player`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParsePlayerError;

impl fmt::Display for ParsePlayerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a player is `Blue` or `Red`, or `B` or `R`")
    }
}

impl std::error::Error for ParsePlayerError {}

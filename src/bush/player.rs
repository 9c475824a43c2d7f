//! The two players, who are also the two colours.

use std::fmt;

/// A player, and the colour of the branches that player may cut.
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

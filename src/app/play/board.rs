//! What a match needs to know of a position.

use crate::app::cli::failure::Failure;
use crate::app::explanation::model::{self, Piece};
use crate::app::explanation::number::Number;
use crate::bush::player::Player;

pub trait Board: Sized {
    /// Says which edge is cut.
    type Cut: Copy;

    /// What is cut, in the plural.
    const EDGES: &str;

    /// As in a puzzle, with no values.
    fn pieces(&self) -> Vec<Piece>;

    fn value(&self) -> Number;

    /// `None` if the player has nothing to cut.
    fn best_cut(&self, player: Player) -> Option<Self::Cut>;

    fn describe(&self, cut: Self::Cut) -> model::Cut;

    fn after(&self, cut: Self::Cut) -> Result<Self, Failure>;

    /// What to type for a cut, with a legal example, as in "an edge, such as `b3`". The
    /// example must not give the best cut away.
    fn how_to_cut(&self, player: Player) -> String;

    /// The cut that `text` names, or why it is not legal. Gives `None` if it names no cut at all.
    fn parse_cut(&self, text: &str, player: Player) -> Option<Result<Self::Cut, String>>;
}

/// Checks that `player` may cut an edge of `owner`'s. `typed` is the colour that they gave it, if
/// they gave one.
pub fn check_owner(
    edge: &str,
    owner: Player,
    typed: Option<Player>,
    player: Player,
) -> Result<(), String> {
    match typed {
        Some(typed) if typed != owner => Err(format!("{edge} is {owner}'s, not {typed}'s.")),
        _ if owner != player => Err(format!("{edge} is {owner}'s, and you are {player}.")),
        _ => Ok(()),
    }
}

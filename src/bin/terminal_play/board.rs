//! What a match needs to know of a position.

use std::io;

use hackenbush::Player;

use crate::cli::failure::Failure;
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::drawing::sentences::DescribedCut;

pub trait Board: Sized {
    /// Says which edge is cut.
    type Cut: Copy;

    /// What is cut, in the plural.
    const EDGES: &str;

    fn draw(&self, output: &mut Output, screen: &Screen) -> io::Result<()>;

    fn value(&self) -> String;

    /// `None` if the player has nothing to cut.
    fn best_cut(&self, player: Player) -> Option<Self::Cut>;

    fn describe(&self, cut: Self::Cut) -> DescribedCut;

    fn after(&self, cut: Self::Cut) -> Result<Self, Failure>;

    /// What to type for a cut, with a legal example, as in "an edge, such as `b3`". The
    /// example must not give the best cut away.
    fn how_to_cut(&self, player: Player) -> String;

    /// The cut that `text` names, or why it is not legal. Gives `None` if it names no cut at all.
    fn parse_cut(&self, text: &str, player: Player) -> Option<Result<Self::Cut, String>>;
}

/// Checks that `player` may cut an edge of `owner`'s, which they called `typed` if they gave a colour.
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

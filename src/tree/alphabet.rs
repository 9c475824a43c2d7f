//! The characters of tree notation.

use crate::bush::player::Player;

const BLUE_LETTERS: &str = "BbLl";
const RED_LETTERS: &str = "Rr";

/// Green edges are refused, but with a message of their own.
pub const GREEN_LETTERS: &str = "Gg";

pub const PUNCTUATION: &str = "+(),;";
pub const MINUS: &str = "-\u{2212}";

/// What a judge's bush has for a missing branch, with Markdown's escape.
const MISSING: &str = "*.\\";

/// Whether `character` can be part of a sum of trees.
pub fn is_notation(character: char) -> bool {
    let sets = [
        BLUE_LETTERS,
        RED_LETTERS,
        GREEN_LETTERS,
        PUNCTUATION,
        MINUS,
        MISSING,
        " ",
    ];
    sets.iter().any(|set| set.contains(character))
}

/// The colour that a letter of the notation stands for.
pub fn colour(letter: char) -> Option<Player> {
    match letter {
        _ if BLUE_LETTERS.contains(letter) => Some(Player::Blue),
        _ if RED_LETTERS.contains(letter) => Some(Player::Red),
        _ => None,
    }
}

//! The characters of tree notation.

pub const BLUE_LETTERS: &str = "BbLl";
pub const RED_LETTERS: &str = "Rr";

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

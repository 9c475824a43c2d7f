//! Guessing whether a word is a damaged bush or only part of a title.

use crate::bush::alphabet::{ESCAPED_STAR, code};
use crate::bush::key::MISSING;

/// Whether `word` could be a bush or a damaged one, and so must not be skipped.
pub fn resembles_bush(word: &str) -> bool {
    let word = word.replace(ESCAPED_STAR, "*");
    let code_of = |character| u8::try_from(character).ok().and_then(code);
    let is_foreign = |character| code_of(character).is_none();
    let length = word.chars().count();
    if word
        .chars()
        .all(|character| code_of(character) == Some(MISSING))
    {
        // A much shorter run of dots or stars is an ellipsis, and a much longer one a ruled line.
        return (10..=20).contains(&length);
    }
    let native: usize = word.split(is_foreign).map(str::len).sum();
    (native == length && length >= 2)
        || (native >= 7 && 2 * native >= length)
        || word.split(is_foreign).any(|run| run.len() >= 12)
}

//! Cutting a line into words or cells. Each is a slice of the line, so that an error can point
//! at it.

use std::borrow::Cow;

use crate::text::character::is_gap;

pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '“' | '”' | '„' | '‘' | '’')
}

pub fn is_opening(character: char) -> bool {
    matches!(character, '(' | '[' | '{')
}

pub fn is_closing(character: char) -> bool {
    matches!(character, ')' | ']' | '}')
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// The words before any comment.
pub fn words(text: &str) -> Vec<&str> {
    words_between(text, is_gap)
}

/// What is in quotes or brackets stays together, to the end of `text` if they are never closed. A
/// closing bracket that has no partner is a word of its own.
pub fn words_between(mut text: &str, is_gap: impl Fn(char) -> bool + Copy) -> Vec<&str> {
    let mut words = Vec::with_capacity(4);
    loop {
        text = text.trim_start_matches(is_gap);
        if text.is_empty() || is_comment(text) {
            return words;
        }
        let mut depth = 0;
        let ends_word = |next: char| {
            depth += i32::from(is_opening(next)) - i32::from(is_closing(next));
            depth < 0 || depth == 0 && is_gap(next)
        };
        let passed = plain_length(text) + quoted_length(text, is_gap);
        let length = text[passed..].find(ends_word);
        let (word, rest) = text.split_at(length.map_or(text.len(), |more| (passed + more).max(1)));
        words.push(word);
        text = rest;
    }
}

/// The cells of a row as in CSV, empty ones included, without the spaces around them.
pub fn cells(mut text: &str, delimiter: char) -> Vec<&str> {
    let mut cells = Vec::with_capacity(4);
    loop {
        text = text.trim_start_matches(' ');
        let quoted = if text.starts_with('"') {
            quoted_length(text, is_gap)
        } else {
            0
        };
        let length = text
            .bytes()
            .skip(quoted)
            .position(|byte| byte == delimiter as u8)
            .map(|more| quoted + more);
        cells.push(text[..length.unwrap_or(text.len())].trim());
        let Some(length) = length else { return cells };
        text = &text[length + 1..];
    }
}

pub fn is_quoted(word: &str) -> bool {
    word.strip_prefix(is_quote)
        .is_some_and(|rest| rest.ends_with(is_quote))
}

/// `word` without the quotes round it, or any padding in them.
pub fn unquoted(word: &str) -> &str {
    if is_quoted(word) {
        word.trim_matches(is_quote).trim()
    } else {
        word
    }
}

/// The name of the vertex that `word` spells.
pub fn name(word: &str) -> Cow<'_, str> {
    let name = unquoted(word);
    if name.starts_with(is_opening) {
        // Programs differ in how they space a tuple.
        name.replace(", ", ",").into()
    } else if name.len() < word.len() && name.contains('"') {
        name.replace("\"\"", "\"").into()
    } else {
        name.into()
    }
}

/// How many ASCII letters and digits `text` begins with. Most words have nothing else.
pub fn plain_length(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_alphanumeric).count()
}

/// The length of the quoted string that `text` begins with, or 0. A quote that is doubled, or that
/// a word goes on after, does not close it.
fn quoted_length(text: &str, is_gap: impl Fn(char) -> bool) -> usize {
    let Some(opening) = text.chars().next().filter(|first| is_quote(*first)) else {
        return 0;
    };
    let may_close = |next: char| match opening {
        '"' | '\'' => next == opening,
        _ => is_quote(next),
    };
    let mut rest = &text[opening.len_utf8()..];
    while let Some((_, after)) = rest.split_once(may_close) {
        if after.starts_with(|next| is_gap(next) || is_closing(next)) {
            return text.len() - after.len();
        }
        rest = after.strip_prefix(opening).unwrap_or(after);
    }
    text.len()
}

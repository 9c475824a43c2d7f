//! Cutting a line into words or cells. Each is a slice of the line, so that an error can point
//! at it.

use std::borrow::Cow;

use crate::text::character::is_gap;

pub const OPENING_BRACKETS: [char; 3] = ['(', '[', '{'];
pub const CLOSING_BRACKETS: [char; 3] = [')', ']', '}'];

pub fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// The text after `title:`, if `text` starts with that.
pub fn after_title_label(text: &str) -> Option<&str> {
    let (label, title) = text.trim_start().split_at_checked("title:".len())?;
    label.eq_ignore_ascii_case("title:").then_some(title)
}

/// The title, if `text` starts with `title:` and a space. Such a line can be nothing else, while
/// `title:a b R` is an edge.
pub fn title_line(text: &str) -> Option<&str> {
    after_title_label(text).filter(|title| title.starts_with(is_gap))
}

/// The words before any comment.
pub fn words(text: &str) -> Vec<&str> {
    words_between(text, is_gap)
}

/// What is in quotes or brackets stays together, to the end of `text` if they are never closed. A
/// closing bracket that has no partner is a word of its own.
pub fn words_between(mut text: &str, is_separator: impl Fn(char) -> bool + Copy) -> Vec<&str> {
    let mut words = Vec::with_capacity(4);
    loop {
        text = text.trim_start_matches(is_separator);
        if text.is_empty() || is_comment(text) {
            return words;
        }
        let mut depth = 0;
        let ends_word = |next: char| {
            depth += i32::from(OPENING_BRACKETS.contains(&next));
            depth -= i32::from(CLOSING_BRACKETS.contains(&next));
            depth < 0 || depth == 0 && is_separator(next)
        };
        let passed = plain_length(text) + quoted_length(text, is_separator);
        let length = text[passed..].find(ends_word);
        let (word, rest) = text.split_at(length.map_or(text.len(), |more| (passed + more).max(1)));
        words.push(word);
        text = rest;
    }
}

/// The cells of a row as in CSV, empty ones included, without the spaces around them. With no
/// `delimiter` they are its words.
pub fn cells(mut text: &str, delimiter: Option<char>) -> Vec<&str> {
    let Some(delimiter) = delimiter else {
        return words(text);
    };
    let mut cells = Vec::with_capacity(8);
    loop {
        text = text.trim_start_matches(' ');
        // Only a double quote at its start quotes a cell, so `5" nail` and `'tis` are whole cells.
        let quoted = match text.starts_with('"') {
            true => quoted_length(text, |next| is_gap(next) || next == delimiter),
            false => 0,
        };
        let mut rest = text[quoted..].bytes();
        let Some(more) = rest.position(|byte| byte == delimiter as u8) else {
            cells.push(text.trim_ascii());
            return cells;
        };
        cells.push(text[..quoted + more].trim_ascii());
        text = &text[quoted + more + 1..];
    }
}

/// `word` without one pair of enclosing quotes.
#[inline]
pub fn unquoted(word: &str) -> &str {
    let mut after_first = word.chars();
    let inside = closing_quotes(&mut after_first)
        .and_then(|quotes| after_first.as_str().strip_suffix(quotes));
    inside.unwrap_or(word)
}

/// The name of the vertex that `word` spells.
#[inline]
pub fn name(word: &str) -> Cow<'_, str> {
    let name = unquoted(word);
    if name.starts_with(OPENING_BRACKETS) {
        // Programs differ in how they space a tuple.
        name.replace(", ", ",").into()
    } else if word.starts_with('"') && name.contains('"') {
        name.replace("\"\"", "\"").into()
    } else {
        name.into()
    }
}

/// How many ASCII letters and digits `text` begins with. Most words have nothing else.
pub fn plain_length(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_alphanumeric).count()
}

/// Takes the next character. If that is a quote, gives the quotes that can close it.
fn closing_quotes(characters: &mut std::str::Chars) -> Option<&'static [char]> {
    match characters.next()? {
        '"' => Some(&['"']),
        '\'' => Some(&['\'']),
        '“' | '”' | '„' => Some(&['”', '“']),
        '‘' | '’' => Some(&['’']),
        _ => None,
    }
}

/// The length of the quoted string that `text` begins with, or 0. A quote that is doubled, or that
/// a word goes on after, does not close it.
fn quoted_length(text: &str, is_separator: impl Fn(char) -> bool) -> usize {
    let mut after_first = text.chars();
    let Some(quotes) = closing_quotes(&mut after_first) else {
        return 0;
    };
    let mut rest = after_first.as_str();
    while let Some((_, after)) = rest.split_once(quotes) {
        if after.starts_with(&is_separator) || after.starts_with(CLOSING_BRACKETS) {
            return text.len() - after.len();
        }
        rest = after.strip_prefix(quotes).unwrap_or(after);
    }
    text.len()
}

/// The indices of the `names` that are just one of the `wanted` words. Case and punctuation do not
/// count, so `Node 1` is `node1`.
pub fn names_equal_to(names: &[&str], wanted: &[&str]) -> Vec<usize> {
    let is_wanted = |&index: &usize| wanted.contains(&&*name_words(names[index]).concat());
    (0..names.len()).filter(is_wanted).collect()
}

/// Also those that have such a word in them, as `From node` has `from`. A single letter is too
/// common to count there.
pub fn names_with(names: &[&str], wanted: &[&str]) -> Vec<usize> {
    let is_wanted = |&index: &usize| {
        let words = name_words(names[index]);
        let counts = |word: &&String| word.len() > 1 || words.len() == 1;
        (words.iter().filter(counts)).any(|word| wanted.contains(&word.as_str()))
    };
    (0..names.len()).filter(is_wanted).collect()
}

/// The words of the name of a column or a key, in lower case.
pub fn name_words(name: &str) -> Vec<String> {
    let words = name.split([' ', '\n', '_', '-', '.', '/', '(', ')', '*']);
    let words = words.filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

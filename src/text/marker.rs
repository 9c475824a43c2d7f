//! Labels and code fences, which may touch the data without a space.

use super::character::{self, is_separator};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// Three or more backticks or tildes.
    Fence,
    /// `Example:`, `input:` or `input data:`, which mean nothing.
    Heading,
    /// `answer:`, which ends the data.
    Answer,
    /// A label that is part of the data, by its index among the dialect's.
    Name(usize),
}

const LABELS: [(&str, Marker); 4] = [
    ("example", Marker::Heading),
    ("input", Marker::Heading),
    ("input data", Marker::Heading),
    ("answer", Marker::Answer),
];

/// The ways Markdown marks bold text, and none.
const BOLD: [&str; 4] = ["**", "__", r"\*\*", ""];

/// The marker that `text` begins with, and its length in bytes. The first word
/// of `text` is `word_length` bytes long.
pub fn find(text: &[u8], word_length: usize, names: &[&str]) -> Option<(Marker, usize)> {
    let &first = text.first()?;
    if matches!(first, b'`' | b'~') {
        let length = text.iter().take_while(|&&byte| byte == first).count();
        return (length >= 3).then_some((Marker::Fence, length));
    }
    // Only to turn bushes away quickly: a label has a colon, or goes on after `input`.
    let word = text.get(..word_length).unwrap_or(text);
    if !word.contains(&b':') && !matches!(word.last(), Some(b't' | b'T')) {
        return None;
    }
    let (bold, inside) = BOLD
        .iter()
        .find_map(|bold| Some((bold, strip(text, bold)?)))?;
    let names = (0..)
        .zip(names)
        .map(|(index, &name)| (name, Marker::Name(index)));
    LABELS.into_iter().chain(names).find_map(|(label, marker)| {
        let rest = strip(inside, label)?;
        let ending = |first, second| strip(strip(rest, first)?, second);
        let rest = ending(":", bold).or_else(|| ending(bold, ":"))?;
        Some((marker, text.len() - rest.len()))
    })
}

/// What follows `pattern`, in any case; a space in it is any run of separators.
fn strip<'a>(mut text: &'a [u8], pattern: &str) -> Option<&'a [u8]> {
    let separator = |text| character::first(text).filter(|&(found, _)| is_separator(found));
    for expected in pattern.bytes() {
        if expected == b' ' {
            separator(text)?;
            while let Some((_, length)) = separator(text) {
                text = &text[length..];
            }
        } else {
            text.first()
                .filter(|byte| byte.eq_ignore_ascii_case(&expected))?;
            text = &text[1..];
        }
    }
    Some(text)
}

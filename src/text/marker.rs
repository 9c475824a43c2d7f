//! Labels and code fences, which may touch the data without a space.

use super::character::{self, is_invisible, is_line_break, is_separator};
use super::fence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// Three or more backticks or tildes.
    Fence,
    /// A label such as `Example:` or `input:`, or the language of a fence. It means nothing.
    Heading,
    /// `answer:`, which ends the data.
    Answer,
    /// A label such as `Output:`, which ends the data if that has begun.
    Output,
    /// A label that is part of the data, by its index among the format's.
    Name(usize),
}

const LABELS: [(&str, Marker); 2] = [("example", Marker::Heading), ("answer", Marker::Answer)];

/// These head a sample on a judge's page, and need no colon if they end their line.
const PAGE_LABELS: [(&str, Marker); 10] = [
    ("input", Marker::Heading),
    ("input data", Marker::Heading),
    ("входные данные", Marker::Heading),
    ("ввод", Marker::Heading),
    ("output", Marker::Output),
    ("output data", Marker::Output),
    ("выходные данные", Marker::Output),
    ("вывод", Marker::Output),
    (BUTTONS[0], Marker::Heading),
    (BUTTONS[1], Marker::Heading),
];

/// The button beside such a label, which a selection takes along.
const BUTTONS: [&str; 2] = ["copy", "скопировать"];

/// The ways Markdown marks bold text, and none.
const BOLD: [&str; 4] = ["**", "__", r"\*\*", ""];

/// The marker that `text` begins with, and its length in bytes. The first word
/// of `text` is `word_length` bytes long.
#[inline]
pub fn find(text: &[u8], word_length: usize, names: &[&str]) -> Option<(Marker, usize)> {
    if let Some(length) = fence::length(text) {
        return Some((Marker::Fence, length));
    }
    // A quick way to rule out counts and bushes: the first word of every label has a colon,
    // the `p` of `input`, `output` or `copy`, or a letter beyond ASCII.
    let word = text.get(..word_length).unwrap_or(text);
    if !word
        .iter()
        .any(|byte| matches!(byte, b':' | b'p' | b'P' | 0x80..))
    {
        return None;
    }
    find_label(text, names)
}

fn find_label(text: &[u8], names: &[&str]) -> Option<(Marker, usize)> {
    let (bold, inside) = BOLD
        .iter()
        .find_map(|bold| Some((bold, strip(text, bold)?)))?;
    let with_colon = |label| {
        let rest = strip(inside, label)?;
        let ending = |first, second| strip(strip(rest, first)?, second);
        let rest = ending(":", bold).or_else(|| ending(bold, ":"))?;
        Some(to_end_of_line(rest).unwrap_or(rest))
    };
    let alone = |label| to_end_of_line(strip(strip(inside, label)?, bold)?);
    let names = (0..)
        .zip(names)
        .map(|(index, &name)| (name, Marker::Name(index)));
    let mut labels = LABELS.into_iter().chain(PAGE_LABELS).chain(names);
    let (marker, rest) = labels
        .find_map(|(label, marker)| Some((marker, with_colon(label)?)))
        .or_else(|| {
            PAGE_LABELS
                .into_iter()
                .find_map(|(label, marker)| Some((marker, alone(label)?)))
        })?;
    Some((marker, text.len() - rest.len()))
}

/// What follows any button, if nothing else is left of the line.
fn to_end_of_line(text: &[u8]) -> Option<&[u8]> {
    let rest = BUTTONS
        .iter()
        .find_map(|button| strip(past_blanks(text), button))
        .unwrap_or(text);
    past_blanks(rest)
        .first()
        .is_none_or(is_line_break)
        .then_some(rest)
}

fn past_blanks(text: &[u8]) -> &[u8] {
    character::skip(text, |character| {
        is_separator(character) || is_invisible(character)
    })
}

/// What follows `pattern`, in any case; a space in it is any run of separators.
fn strip<'a>(mut text: &'a [u8], pattern: &str) -> Option<&'a [u8]> {
    for expected in pattern.chars() {
        text = character::skip(text, is_invisible);
        text = match character::first(text)? {
            (found, _) if expected == ' ' && is_separator(found) => past_blanks(text),
            (found, length) if found.to_lowercase().eq([expected]) => &text[length..],
            _ => return None,
        };
    }
    Some(text)
}

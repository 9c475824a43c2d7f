//! Byte-order marks that a program garbled by reading them in the wrong encoding.

use super::character;

/// A byte-order mark as other code pages show it: KOI8, the Macintosh's, ISO 8859's, Thai
/// and East Asian ones; Windows-1252 twice over; and UTF-16's own marks.
const GARBLED: [&str; 22] = [
    "О╩©",
    "Ôªø",
    "пїњ",
    "ÔĽŅ",
    "ďťż",
    "īģŋ",
    "яЛП",
    "๏ปฟ",
    "・ｿ",
    "?ｻｿ",
    "\u{fffd}ｻｿ",
    "锘?",
    "锘\u{fffd}",
    "癤?",
    "癤\u{fffd}",
    "嚜?",
    "嚜\u{fffd}",
    "Ã¯Â»Â¿",
    "ÿþ",
    "þÿ",
    "яю",
    "юя",
];

/// The length of the garbled byte-order marks that `text` begins with.
pub fn garbled_marks(text: &[u8]) -> usize {
    let mut rest = text;
    while let Some(length) = garbled_mark(character::skip(rest, character::is_invisible)) {
        rest = &character::skip(rest, character::is_invisible)[length..];
    }
    text.len() - rest.len()
}

fn garbled_mark(text: &[u8]) -> Option<usize> {
    if let Some(known) = GARBLED
        .iter()
        .find(|known| text.starts_with(known.as_bytes()))
    {
        return Some(known.len());
    }
    // Each of the first four characters, and where it ends.
    let mut end = 0;
    let characters = [(); 4].map(|()| {
        let (character, length) = character::first(&text[end..]).unwrap_or(('\n', 0));
        end += length;
        (character, end)
    });
    let [(first, _), (second, _), (third, end), _] = characters;
    // DOS's code pages agree on the last two bytes, and Windows's on the middle one.
    if !first.is_ascii() && ((second, third) == ('╗', '┐') || second == '»' && !third.is_ascii())
    {
        return Some(end);
    }
    // A code page that lacks the characters leaves a `?` for each or for all, or three stray bytes.
    let lost = |mark: char| {
        characters
            .iter()
            .take_while(|&&(character, _)| character == mark)
            .count()
    };
    let count = match (lost('?'), lost(char::REPLACEMENT_CHARACTER)) {
        (count @ 1..=3, _) | (_, count @ 3) => count,
        _ => return None,
    };
    characters[count]
        .0
        .is_ascii_graphic()
        .then_some(characters[count - 1].1)
}

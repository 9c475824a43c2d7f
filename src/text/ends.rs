//! What other programs leave at the two ends of a text.

use super::character;

/// Ctrl-Z, with which DOS ended a file.
const END_OF_FILE: u8 = 0x1A;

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

/// Takes a final Ctrl-Z off `text`, which is the end of the input, unless it has been `read`.
pub fn drop_end_of_file(text: &mut Vec<u8>, read: usize) {
    if text[read.min(text.len())..].ends_with(&[END_OF_FILE]) {
        text.pop();
    }
}

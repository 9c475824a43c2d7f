//! Characters in text that is mostly UTF-8.

/// The first character of `text` and its length in bytes. Every no-break space
/// reads as a space, and any other stray byte as U+FFFD.
#[inline]
pub fn first(text: &[u8]) -> Option<(char, usize)> {
    let &byte = text.first()?;
    Some(if byte.is_ascii() {
        (byte.into(), 1)
    } else {
        beyond_ascii(text)
    })
}

#[inline]
fn beyond_ascii(text: &[u8]) -> (char, usize) {
    match decoded(text) {
        Some(space @ ('\u{a0}' | '\u{2007}' | '\u{202f}')) => (' ', space.len_utf8()),
        Some(character) => (character, character.len_utf8()),
        // The no-break space of Windows-1252.
        None if text[0] == 0xA0 => (' ', 1),
        None => (char::REPLACEMENT_CHARACTER, 1),
    }
}

/// The character of two to four bytes that `text` begins with. std can only check a
/// whole text, which is several times slower.
#[inline]
fn decoded(text: &[u8]) -> Option<char> {
    let length = text[0].leading_ones() as usize;
    let mut code = u32::from(text[0]) & 0x7F >> length;
    for &byte in text.get(1..length)? {
        if byte & 0xC0 != 0x80 {
            return None;
        }
        code = code << 6 | u32::from(byte & 0x3F);
    }
    char::from_u32(code).filter(|character| length > 1 && character.len_utf8() == length)
}

/// Every character of `text`, as [`first`] reads it.
pub fn all(mut text: &[u8]) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let (character, length) = first(text)?;
        text = &text[length..];
        Some(character)
    })
}

/// The ASCII characters that separate words within a line. Every table of them is
/// derived from here.
pub const SEPARATORS: [u8; 4] = *b" \t,;";

/// Whether `character` separates words within a line.
#[inline]
pub const fn is_separator(character: char) -> bool {
    const SET: u128 = {
        let (mut set, mut index) = (0, 0);
        while index < SEPARATORS.len() {
            set |= 1 << SEPARATORS[index];
            index += 1;
        }
        set
    };
    character.is_ascii() && SET >> character as u32 & 1 == 1
}

#[inline]
pub const fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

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

fn beyond_ascii(text: &[u8]) -> (char, usize) {
    let chunk = text[..text.len().min(4)].utf8_chunks().next();
    match chunk.and_then(|chunk| chunk.valid().chars().next()) {
        Some(space @ ('\u{a0}' | '\u{2007}' | '\u{202f}')) => (' ', space.len_utf8()),
        Some(character) => (character, character.len_utf8()),
        // The no-break space of Windows-1252.
        None if text[0] == 0xA0 => (' ', 1),
        None => (char::REPLACEMENT_CHARACTER, 1),
    }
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

//! Characters in text that is mostly UTF-8.

/// The first character of `text` and its length in bytes. Every space beyond ASCII
/// reads as a plain one, and any other stray byte as U+FFFD.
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
        Some(space) if space.is_whitespace() => (' ', space.len_utf8()),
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
pub const SEPARATORS: [u8; 6] = *b" \t\x0B\x0C,;";

/// Whether `character` separates words within a line.
#[inline]
pub const fn is_separator(character: char) -> bool {
    const SET: u128 = {
        let mut set = 0;
        let mut index = 0;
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

/// Whether `character` only steers the layout of text: a soft hyphen, a zero-width space
/// or joiner, a direction mark, or a byte-order mark. These are read as if they were not there.
#[inline]
pub const fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
            | '\u{fff9}'..='\u{fffb}' | '\u{e0001}'..='\u{e007f}'
    )
}

/// Whether an invisible `character` is needed to spell some words or emoji: a joiner, a direction
/// mark, or a tag of a flag. A title keeps these.
pub const fn is_part_of_spelling(character: char) -> bool {
    matches!(
        character,
        '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200c}'..='\u{200f}' | '\u{e0020}'..='\u{e007f}'
    )
}

/// The characters of `text` that are not invisible.
pub fn visible(text: &[u8]) -> impl Iterator<Item = char> {
    all(text).filter(|&character| !is_invisible(character))
}

/// `text` after the characters that `is_skipped` picks.
pub fn skip(mut text: &[u8], is_skipped: impl Fn(char) -> bool) -> &[u8] {
    while let Some((_, length)) = first(text).filter(|&(character, _)| is_skipped(character)) {
        text = &text[length..];
    }
    text
}

//! The kinds of character that every reader knows.

use std::borrow::Cow;

/// The ASCII characters that separate words within a line. Every table of them is
/// derived from here.
pub const SEPARATORS: [u8; 6] = *b" \t\x0B\x0C,;";

/// Whether `character` is one of the [`SEPARATORS`], a line break, or any other space.
#[inline]
pub fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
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

/// `text` without its invisible characters, and with every space beyond ASCII made a plain one.
pub fn visible(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let is_wide_space = |character: char| character.is_whitespace() && !character.is_ascii();
    let text = text.replace(is_invisible, "");
    text.replace(is_wide_space, " ").into()
}

/// Whether `word` is one or more ASCII digits, and nothing else.
pub fn is_count(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

//! Pieces of messages.

use std::fmt;

/// A user's text, with whatever a terminal would act on or hide escaped.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `escape_debug` keeps a combining mark that follows a letter, but would escape these.
        const KEPT: [char; 3] = ['\\', '\'', '"'];
        self.0.split_inclusive(KEPT).try_for_each(|part| {
            let text = part.strip_suffix(KEPT).unwrap_or(part);
            write!(f, "{}{}", text.escape_debug(), &part[text.len()..])
        })
    }
}

/// A character, with its code point unless it is plain ASCII.
pub struct Described(pub char);

impl fmt::Display for Described {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", Escaped(&self.0.to_string()))?;
        if !self.0.is_ascii_graphic() {
            write!(f, " (U+{:04X})", u32::from(self.0))?;
        }
        Ok(())
    }
}

/// `1 bush`, `2 bushes`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with(['h', 's']) => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// [`quoted`], and then its first letter or digit beyond ASCII, which may only look like one that
/// is.
pub fn quoted_closely(word: &str) -> String {
    match word
        .chars()
        .find(|letter| letter.is_alphanumeric() && !letter.is_ascii())
    {
        Some(letter) => format!("{}, which has {}", quoted(word), Described(letter)),
        None => quoted(word),
    }
}

/// A user's word in backticks: escaped, and cut short if it is long.
pub fn quoted(word: &str) -> String {
    format!("`{}`", shortened(word))
}

/// A user's word, escaped, and cut short if it is long.
pub fn shortened(word: &str) -> String {
    match word.char_indices().nth(32) {
        Some((cut, _)) => format!("{}…", Escaped(&word[..cut])),
        None => Escaped(word).to_string(),
    }
}

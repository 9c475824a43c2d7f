//! Markdown's code fences, for every reader.

pub const fn is_fence_byte(byte: u8) -> bool {
    matches!(byte, b'`' | b'~')
}

/// The length of the fence that `text` begins with: three or more backticks, or tildes.
pub fn length(text: &[u8]) -> Option<usize> {
    let &first = text.first().filter(|&&byte| is_fence_byte(byte))?;
    let length = text.iter().take_while(|&&byte| byte == first).count();
    (length >= 3).then_some(length)
}

/// Whether `word`, which touches the end of a fence, names the language of a code block.
///
/// Data may touch a fence too, so a word that could be data is not skipped. The exceptions are
/// the tags of R and Ruby at the end of a line, which are spelt like red and blue.
pub fn is_language(word: &str, ends_line: bool, could_be_data: bool) -> bool {
    word.starts_with(char::is_alphabetic)
        && (!could_be_data || ends_line && matches!(word, "r" | "R" | "rb"))
}

/// `line` without the fence that it ends in, if it does.
pub fn strip_closing(line: &str) -> Option<&str> {
    let line = line.trim_end();
    let rest = line.trim_end_matches(['`', '~']);
    length(&line.as_bytes()[rest.len()..]).map(|_| rest)
}

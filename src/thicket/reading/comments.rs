//! What starts a comment.

pub const COMMENT_MARKS: [&str; 2] = ["#", "//"];

/// The index of the mark that `text` begins with.
pub fn comment_mark(text: &str) -> Option<usize> {
    COMMENT_MARKS.iter().position(|mark| text.starts_with(mark))
}

pub fn without_comment(text: &str) -> &str {
    let start = COMMENT_MARKS
        .iter()
        .filter_map(|mark| text.find(mark))
        .min();
    &text[..start.unwrap_or(text.len())]
}

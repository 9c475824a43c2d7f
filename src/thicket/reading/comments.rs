//! What starts a comment.

const MARKS: [&str; 2] = ["#", "//"];

/// The mark that `text` begins with.
pub fn comment_mark(text: &str) -> Option<&'static str> {
    MARKS.into_iter().find(|mark| text.starts_with(mark))
}

pub fn without_comment(text: &str) -> &str {
    let start = MARKS.iter().filter_map(|mark| text.find(mark)).min();
    &text[..start.unwrap_or(text.len())]
}

//! Telling titles, trees and edges apart.

use super::comments::{COMMENT_MARKS, comment_mark, without_comment};
use super::edge_line::plain_edge;
use super::tokens::{Line, is_bracket};
use crate::tree::alphabet::is_notation;

/// The text after `title:`.
pub fn title(text: &str) -> Option<&str> {
    let (label, title) = text.trim_start().split_at_checked("title:".len())?;
    label.eq_ignore_ascii_case("title:").then(|| title.trim())
}

/// Whether it has only the characters of tree notation, before any comment.
pub fn is_in_notation(line: Line) -> bool {
    let text = without_comment(line.text);
    // In `b #1 R`, the second word is a name.
    let names_with_mark = plain_edge(line).is_some_and(|[_, to, _]| {
        comment_mark(to.raw).is_some() && !COMMENT_MARKS.contains(&to.raw)
    });
    text.chars()
        .all(|character| is_notation(character) || character == '\t')
        && text.contains(|character: char| character.is_alphabetic() || "*.".contains(character))
        && !names_with_mark
}

/// Whether a line that is not all in notation is meant as edges, and not as a faulty tree.
pub fn resembles_edges(line: Line) -> bool {
    let text = without_comment(line.text).trim();
    let is_literal = text.starts_with(is_bracket) && !text.starts_with('(')
        || text.contains(" = ")
        || text.contains(" {");
    let has_quotes_or_digits =
        text.contains(|character: char| character.is_ascii_digit() || "'\"".contains(character));
    let has_several_words = Line { text, ..line }.words().nth(1).is_some();
    is_literal
        || plain_edge(line).is_some()
        || has_several_words
            && !text.contains('*')
            && (has_quotes_or_digits || !text.contains(['(', ')', '+']))
}

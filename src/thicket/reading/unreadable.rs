//! What to say of a line of text that is neither trees nor an edge.

use super::colour::is_colour;
use super::placement::HOW_TO_BEND;
use super::sum::without_comment;
use super::words::is_comment;
use crate::text::character::is_gap;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::counted;
use crate::tree::alphabet::is_notation;

pub const EXPECTED: &str = "expected trees such as `BRRB + B(R,B)`, or a line `from to colour` \
                            for each edge, such as `0 a blue`";

/// Whether a line that cannot be read was probably meant as a sum of trees.
pub fn resembles_trees(line: Line, words: &[&str]) -> bool {
    let text = without_comment(line.text);
    let letters = Vec::from_iter(text.matches(char::is_alphabetic));
    let colours = text.matches(|next: char| next.is_alphabetic() && is_notation(next));
    let has_operator = text.contains(['(', '+', '*']) || text.contains(" - ");
    // `0 b` and `1 2 0` are more likely to be faulty edges.
    let is_like_edge = words.len() > 1
        && !has_operator
        && (letters.is_empty() || words.iter().any(|word| is_colour(word)));
    // CGSuite's `:{name}` is not read, but gets its own message.
    text.contains(":{")
        || text.chars().all(|next| is_notation(next) || next == '\t')
        || 2 * colours.count() >= letters.len()
            && !is_like_edge
            && !is_other_format(line)
            && !text.contains('#')
}

pub fn cause(line: Line, words: &[&str]) -> Error {
    if let Some(error) = name_like_comment(line).filter(|_| words.len() < 3) {
        return error;
    }
    let neither = "this is neither trees nor an edge list";
    let neither = line.error(ErrorKind::UnsupportedFormat, neither);
    let hint = match words {
        _ if is_other_format(line) => {
            return neither.hint(format!(
                "{EXPECTED}; DOT, XML, JSON objects and program code are not read"
            ));
        }
        [_, _] => "give both ends and the colour; a list needs no counts above it",
        [_, _, _, "via", ..] => HOW_TO_BEND,
        [_, _, _, _, ..] if words.iter().any(|word| is_colour(word)) => {
            "a name with spaces needs quotes, and more columns need a header, such as \
             `from to colour weight`; a remark after an edge needs `#` before it"
        }
        _ => return neither.hint(EXPECTED),
    };
    let found = counted(words.len() as u64, "word");
    let message = format!("an edge is three words, `from to colour`, and this line has {found}");
    line.error(ErrorKind::BadEdge, message).hint(hint)
}

/// For a line that is too short for an edge, if it has a word such as `#1`.
pub fn name_like_comment(line: Line) -> Option<Error> {
    let mut words = line.text.split(is_gap);
    let word = words.find(|word| is_comment(word) && word.ends_with(char::is_alphanumeric))?;
    let message = "this starts a comment, which leaves too few words for an edge";
    let error = line.error_at(ErrorKind::BadEdge, word, message);
    Some(error.hint("a name that starts with `#` or `//` needs quotes"))
}

/// Whether the line has the punctuation of DOT, XML, JSON or a program.
fn is_other_format(line: Line) -> bool {
    let marks = ["{", "<", "=", "/*", " -- ", "->", "add_edge"];
    marks.iter().any(|mark| line.text.contains(mark))
}

pub fn header_below_data(line: Line) -> Error {
    let message = "this header comes after data, which may or may not belong to its table";
    line.error(ErrorKind::Ambiguous, message)
        .hint("move it to the top, or put its table in a file of its own")
}

pub fn edges_beside_trees(line: Line) -> Error {
    let message = "trees and an edge list meet here, and could be one position or two";
    line.error(ErrorKind::Ambiguous, message)
        .hint("for two, put a blank line between them; for one, write the trees as edges")
}

//! What to say of a line that is not what its block needs.

use super::sum::without_comment;
use super::words::words;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::counted;
use crate::tree::alphabet::is_notation;

pub const EXPECTED: &str = "expected trees such as `BRRB + B(R,B)`, or a line `from to colour` \
                            for each edge, such as `0 a blue`";

const COMMENT_HINT: &str = "a word that starts with `#` or `//` starts a comment, so such a name \
                            needs quotes";

/// Whether a line that cannot be read was probably meant as trees.
pub fn resembles_trees(line: Line) -> bool {
    let text = without_comment(line.text).trim();
    let in_sum = text.matches(|next: char| is_notation(next) || next.is_ascii_digit());
    let has_operator = text.contains(['(', '+', '*']) || text.contains(" - ");
    // CGSuite's `:{name}` is not read, but gets its own message.
    text.contains(":{")
        || 2 * in_sum.count() >= text.len()
            && (has_operator || !text.contains([' ', '\t', ',', ';']))
}

/// For the first line of a block.
pub fn neither(line: Line) -> Error {
    let message = "this is neither trees nor an edge list";
    let error = line.error(ErrorKind::UnsupportedFormat, line.text, message);
    if has_marked_name(line) {
        return error.hint(COMMENT_HINT);
    }
    error.hint(format!(
        "{EXPECTED}, with no counts above and with letters for colours. Other text needs `title:` \
         or `#` before it, a name with spaces needs quotes, and more columns need a header. DOT, \
         XML and JSON objects are not read, and the judge's input is for `hackenbush`"
    ))
}

pub fn not_an_edge(line: Line) -> Error {
    let found = counted(words(line.text).len() as u64, "word");
    let message = format!("an edge is `from to colour`, three words, and this line has {found}");
    let error = line.error(ErrorKind::BadEdge, line.text, message);
    if has_marked_name(line) {
        return error.hint(COMMENT_HINT);
    }
    error.hint(
        "put a blank line between an edge list and trees, quotes round a name with spaces, and a \
         header above more columns; in JSON or Python, write each edge on one line, as \
         `[0, 1, \"blue\"]`",
    )
}

pub fn broken_row(line: Line, text: &str) -> Error {
    let message = "this could be a remark, or an edge that has lost its other cells";
    let error = line.error(ErrorKind::Ambiguous, text, message);
    error.hint("put `#` before a remark, or fill in the row")
}

pub fn not_trees(line: Line) -> Error {
    let message = "expected trees, as on the line above";
    let error = line.error(ErrorKind::BadNotation, line.text, message);
    error.hint("put a blank line between trees and an edge list")
}

pub fn above_header(line: Line) -> Error {
    let message = "this edge is above the header, so it may or may not belong to the table";
    let error = line.error(ErrorKind::Ambiguous, line.text, message);
    error.hint("move the header to the top, or put `title: …` above it to start a new position")
}

fn has_marked_name(line: Line) -> bool {
    words(line.text).len() == 1 && (line.text.contains('#') || line.text.contains("//"))
}

//! Better words for the error of a line of text that is nearly something else.

use super::bare_edges::ListLine;
use super::colour::is_colour;
use super::sum::{self, without_comment};
use super::text_line::TextLine;
use super::unreadable::EXPECTED;
use crate::text::character::is_gap;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;

/// If `line` would be read without its first word or its last, the error names that word. Otherwise
/// it may suggest `title:`.
pub fn reworded(line: Line, error: Error) -> Error {
    // Such an error already gives both readings.
    if error.kind() == ErrorKind::Ambiguous {
        return error;
    }
    let advice = error.advice().unwrap_or(EXPECTED);
    let text = without_comment(line.text).trim_matches(is_gap);
    // In `B(R,B` the first word belongs to what follows it.
    let first = text
        .split_once(is_gap)
        .filter(|(word, _)| word.ends_with(')') || !word.contains('('));
    let last = text.rsplit_once(is_gap).map(|(rest, word)| (word, rest));
    // In `BBR - 1 1/2` the last word belongs to the number before it.
    let last = last.filter(|(_, rest)| !rest.ends_with(char::is_numeric));
    for (word, rest) in first.into_iter().chain(last) {
        let what = match TextLine::read(Line { text: rest, ..line }) {
            // A word that is data itself, as `0` and `BR` are, is no label or remark.
            _ if sum::read(Line { text: word, ..line }).is_ok() => continue,
            Ok(TextLine::ListLine(ListLine::Edge([.., colour]))) if is_colour(colour) => "an edge",
            // A lone letter is as likely to be the end of a faulty edge.
            Ok(TextLine::Trees(_)) if rest.len() > 1 => "trees",
            _ => continue,
        };
        let message = format!("this line would be {what} without its {}", quoted(word));
        return line.error_at(error.kind(), word, message).hint(format!(
            "delete that if it is only a label or a remark. Otherwise, {}; {advice}",
            error.message()
        ));
    }
    if error.kind() == ErrorKind::BadNotation || text.rsplit(is_gap).take(1).any(is_colour) {
        return error;
    }
    let advice = format!("{advice}. If this line is a title, put `title:` before it");
    error.hint(advice)
}

//! Recognising formats that are not read, so that the message can say what the input is.

use super::tokens::Line;
use crate::text::error::{Error, ErrorKind};
use crate::text::number::is_count;

const EDGE_LIST: &str =
    "write an edge list: a line `from to colour` for each edge, such as `0 a blue`";

/// The error for a line that begins a position and is DOT, or has only counts.
pub fn foreign_format(line: Line) -> Option<Error> {
    let words = Vec::from_iter(line.words().take(4).map(|word| word.raw));
    let keyword = words.first()?.split('{').next()?;
    let opens_graph = matches!(keyword, "graph" | "digraph" | "strict")
        && (line.text.contains('{') || words.len() < 3 && !line.text.contains('['));
    if opens_graph || matches!(words.get(1), Some(&("--" | "->"))) {
        let error = line.error(
            ErrorKind::UnsupportedFormat,
            line.whole(),
            "this looks like DOT, the language of Graphviz, which is not read",
        );
        return Some(error.hint(EDGE_LIST));
    }
    if is_count(words[0])
        && (words.len() == 1 || words.len() == 2 && is_count(words[1]) || words[1].contains('*'))
    {
        let error = line.error(
            ErrorKind::BadNotation,
            line.whole(),
            "this looks like a judge's input, which starts with counts",
        );
        let error = error.hint(
            "give edges with no counts, and with letters for colours, as in `0 1 B` and `1 2 \
             R`; games of bushes are for `hackenbush`",
        );
        return Some(json(line).unwrap_or(error));
    }
    None
}

/// The error for a line that could not be read, if it looks like a part of a JSON document.
pub fn json(line: Line) -> Option<Error> {
    let text = line.text.trim();
    // A pretty-printer puts each item of a triple on a line of its own.
    let is_lone_item = text.ends_with(',') && line.words().nth(1).is_none();
    (text.starts_with(['{', '[', '"']) && text.contains("\":")
        || is_lone_item
        || text == "{"
        || text == "[{")
        .then(|| {
            let error = line.error(
                ErrorKind::UnsupportedFormat,
                line.whole(),
                "this looks like JSON, which is read only as a list of triples, each whole on a \
                 line, such as `[0, 1, \"blue\"]`",
            );
            error.hint(format!("convert it to that, or {EDGE_LIST}"))
        })
}

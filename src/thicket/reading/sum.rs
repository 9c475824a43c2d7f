//! A position on one line: a sum of trees, of copies of them, and of numbers.

use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::Position;
use crate::tree::notation::NotationParser;
use crate::tree::sum::Dialect;
use crate::tree::two_readings;

const ANY_TREES: Dialect = Dialect {
    most_edges: Position::MOST_EDGES,
    stalk: |number| match number.parse::<Dyadic>() {
        Ok(value) => Ok(value.stalk()),
        Err(fault) => Err(fault.to_string()),
    },
};

pub fn read(line: Line) -> Result<Position, Error> {
    let mut parser = NotationParser::new(line.number, line.text);
    let terms = parser.terms(&ANY_TREES).map_err(|error| {
        let has_only_numbers =
            line.text.contains(char::is_numeric) && !line.text.contains(char::is_alphabetic);
        if error.kind() == ErrorKind::BadNotation && has_only_numbers {
            with_hint_for_numbers(error)
        } else {
            error
        }
    })?;
    Ok(Position::from_iter(parser.trees(terms)?))
}

/// As [`read`], for a line of a file, which may end in a comment.
pub fn read_line(line: Line) -> Result<Position, Error> {
    let text = without_comment(line.text);
    two_readings::check_line_of_file(line, text.trim())?;
    let position = read(Line { text, ..line })?;
    Ok(Position {
        line: Some(line.number),
        ..position
    })
}

/// After `0`, a comment needs a space after its mark, since `0 #1 blue` is meant as an edge.
pub fn without_comment(text: &str) -> &str {
    let start = text.find('#').into_iter().chain(text.find("//")).min();
    match text.split_at(start.unwrap_or(text.len())) {
        (sum, comment)
            if sum.trim() == "0" && !comment.trim_start_matches(['#', '/']).starts_with(' ') =>
        {
            text
        }
        (sum, _) => sum,
    }
}

/// A line of numbers is more likely a count, or an edge with a number for its colour, than a sum.
fn with_hint_for_numbers(error: Error) -> Error {
    let hint = "an edge list has no counts above it, and letters for colours, as in `0 1 blue`";
    error.hint(hint).command_line_hint(format!(
        "{hint}; the judge's input is for `hackenbush`; `thicket stalk 3/8` gives the stalk of a \
         value"
    ))
}

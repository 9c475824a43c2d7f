//! A position on one line: a sum of trees, of copies of them, and of numbers.

use super::edge_list::too_many_edges;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::Position;
use crate::tree::notation::NotationParser;
use crate::tree::{Tree, two_readings};

pub fn read(line: Line) -> Result<Position, Error> {
    if line.text.trim() == "0" {
        return Ok(Position::default());
    }
    let mut parser = NotationParser::new(line.number, line.text);
    let mut trees = Vec::new();
    let mut edges = 0_usize;
    let mut has_tree = false;
    let mut number_before = None;
    loop {
        let sign = parser.sign();
        // `BR + 2 BR` could mean two copies.
        if let (Some(number), None) = (number_before.take(), sign) {
            return Err(stray_number(line, number));
        }
        let number = parser.number();
        let copies = parser.copies(number);
        let summand = if number.is_empty() || copies.is_some() {
            has_tree = true;
            parser.trees_of_summand()?
        } else if sign.is_some() {
            number_before = Some(number);
            vec![stalk(line, number)?]
        } else {
            return Err(stray_number(line, number));
        };
        let copies = copies.unwrap_or(1);
        for tree in summand.into_iter().filter(|tree| tree.branches().len() > 0) {
            edges = edges.saturating_add(tree.branches().len().saturating_mul(copies));
            if edges > Position::MOST_EDGES {
                return Err(too_many_edges(line));
            }
            let tree = if sign == Some('-') { -tree } else { tree };
            trees.extend(std::iter::repeat_n(tree, copies));
        }
        if !parser.has_more()? {
            return match has_tree {
                true => Ok(Position::from_iter(trees)),
                false => Err(stray_number(line, number)),
            };
        }
    }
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

fn stalk(line: Line, number: &str) -> Result<Tree, Error> {
    let value = number.parse::<Dyadic>();
    value
        .map(|value| value.stalk())
        .map_err(|fault| line.error_at(ErrorKind::BadNotation, number, fault))
}

fn stray_number(line: Line, number: &str) -> Error {
    let message = format!(
        "the number {} is not clearly a term of a sum",
        quoted(number)
    );
    let error = line.error_at(ErrorKind::BadNotation, number, message);
    if line.text.contains(char::is_alphabetic) {
        return error.hint(
            "copies are written `8*BRRB`. A value is one fraction, such as `3/2` for one and a \
             half, and comes after the trees with `+` or `-`, as in `BRRB - 3/8`",
        );
    }
    let hint = "an edge list has no counts above it, and letters for colours, as in `0 1 blue`";
    error.hint(hint).command_line_hint(format!(
        "{hint}; the judge's input is for `hackenbush`; `thicket stalk 3/8` gives the stalk of a \
         value"
    ))
}

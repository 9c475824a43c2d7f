//! A position on one line: a sum of trees, of copies of them, and of numbers.

use super::edge_list::too_many_edges;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::Position;
use crate::tree::Tree;
use crate::tree::notation::NotationParser;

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
            return Err(lone_number(line, number));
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
            return Err(lone_number(line, number));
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
                false => Err(lone_number(line, number)),
            };
        }
    }
}

/// As [`read`], for a line of a file, which may end in a comment.
pub fn read_line(line: Line) -> Result<Position, Error> {
    let text = without_comment(line.text);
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
        (sum, comment) if sum.trim() == "0" && !comment.starts_with("# ") => text,
        (sum, _) => sum,
    }
}

fn stalk(line: Line, number: &str) -> Result<Tree, Error> {
    let value = number.parse::<Dyadic>();
    value
        .map(|value| value.stalk())
        .map_err(|fault| line.error(ErrorKind::BadNotation, number, fault))
}

fn lone_number(line: Line, number: &str) -> Error {
    let message = format!(
        "the number {} is not clearly a term of a sum",
        quoted(number)
    );
    line.error(ErrorKind::BadNotation, number, message).hint(
        "if it is a count, delete it, or write `8*BRRB` for eight copies; if it is a value, put it \
         after the trees, with `+` or `-`, as in `BRRB - 3/8`",
    )
}

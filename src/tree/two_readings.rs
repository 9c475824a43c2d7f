//! Notation that could mean two things. Each error says how to write either.

use std::ops::Range;

use super::Tree;
use super::alphabet::{MINUS, colour};
use crate::bush::Bush;
use crate::text::character::is_gap;
use crate::text::error::{Error, ErrorKind};
use crate::text::lines::Line;
use crate::text::phrase::quoted;

fn is_colour(letter: char) -> bool {
    colour(letter).is_some()
}

/// Looks at the summand that was read in `span`, together with what follows it.
pub fn check_summand(line: Line, span: Range<usize>) -> Result<(), Error> {
    let (summand, rest) = line.text[span.start..].split_at(span.len());
    let next = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
    let refuse = |part, message: &str, hint: &str| {
        Err(line
            .error_at(ErrorKind::Ambiguous, part, message)
            .hint(hint))
    };

    if summand.ends_with(is_colour) && rest.trim_start().starts_with('(') {
        return refuse(
            next,
            "the trees in these parentheses could stand on the branch before them, or beside it",
            "write `B(R,R)`, with no space, to put them on it, or `B + (R,R)` for a sum",
        );
    }

    let dashed = rest.strip_prefix(|next| MINUS.contains(next));
    let letters_after_dash = dashed.map(|after| after.chars().take_while(|&next| is_colour(next)));
    if summand.len() == 1 && letters_after_dash.map(Iterator::count) == Some(1) {
        let word = line.text[span.start..]
            .split(' ')
            .next()
            .unwrap_or_default();
        let [stalk, difference] =
            ["", " - "].map(|between| quoted(&word.replace(|next| MINUS.contains(next), between)));
        return refuse(
            next,
            "dashes between colours could join them into a stalk, or subtract them",
            &format!("write {stalk} for the stalk, or {difference} for the difference"),
        );
    }

    let is_first = line.text[..span.start].trim_start().is_empty();
    let is_letter_in_parentheses = summand.len() == 3 && summand.starts_with('(');
    let follows_with_no_plus = rest.trim_start().starts_with(|next| next != '+');
    if is_first && is_letter_in_parentheses && follows_with_no_plus {
        return refuse(
            summand,
            &format!("`{summand}` could be a label, or a tree of one edge"),
            &format!(
                "delete it if it is a label, or write `{} +` for the tree",
                &summand[1..2]
            ),
        );
    }
    Ok(())
}

/// Refuses single letters with spaces between them, and tabs. In a file those may not mean a sum.
pub fn check_line_of_file(line: Line, text: &str) -> Result<(), Error> {
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    let is_colour_letter = |word: &str| word.parse().is_ok_and(is_colour);
    if words.clone().all(is_colour_letter) && words.clone().count() > 1 {
        let letters = Vec::from_iter(words);
        let [stalk, sum] = ["", " + "].map(|between| quoted(&letters.join(between)));
        let message = "these letters could be one stalk, or several trees of one edge";
        let hint = format!("write {stalk} for the stalk, or {sum} for the sum");
        return Err(line.error(ErrorKind::Ambiguous, message).hint(hint));
    }
    if text.contains('\t') {
        let message = "a tab between trees could add them, or separate two positions";
        let hint = "write `+` to add trees, or give each position a line of its own";
        return Err(line.error(ErrorKind::Ambiguous, message).hint(hint));
    }
    Ok(())
}

/// For a line of a file that starts with a dash and a space, and goes on with `rest`.
pub fn bullet_or_minus(line: Line, rest: &str) -> Error {
    line.error(
        ErrorKind::Ambiguous,
        "this dash could be a bullet or a minus",
    )
    .hint(format!(
        "write {} for a bullet, or {} to swap the first tree's colours",
        quoted(rest),
        quoted(&format!("-{rest}"))
    ))
}

/// For spaces between colours in parentheses, as in `B(R B)`. The first of them is at `start`.
pub fn space_in_stalk(line: Line, start: usize) -> Error {
    let (before, rest) = line.text.split_at(start);
    let after = rest.trim_start_matches(|next: char| is_colour(next) || next.is_whitespace());
    let words = Vec::from_iter(rest[..rest.len() - after.len()].split_whitespace());
    let [stalk, siblings] = ["", ","]
        .map(|between| quoted(format!("{before}{between}{}{after}", words.join(between)).trim()));
    let space = &rest[..rest.len() - rest.trim_start().len()];
    let message = "this space could be within one stalk, or between two trees";
    line.error_at(ErrorKind::Ambiguous, space, message)
        .hint(format!(
            "write {stalk} for a stalk, or {siblings} for trees side by side"
        ))
}

/// For a word of 15 colours.
pub fn bush_or_stalk(line: Line, span: Range<usize>) -> Error {
    let word = &line.text[span];
    let bush = Tree::from(word.parse::<Bush>().unwrap_or_default());
    let (stem, rest) = word.split_at(1);
    let message = "a word of 15 letters could be a judge's bush or a stalk";
    line.error_at(ErrorKind::Ambiguous, word, message)
        .hint(format!(
            "write `{bush}` for the bush, or `{stem}({rest})` for the stalk"
        ))
}

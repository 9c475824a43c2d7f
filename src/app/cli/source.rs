//! Whether operands name a file or spell a position.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::slice;

use super::failure::Failure;
use crate::bush::Bush;
use crate::bush::numeral::Numeral;
use crate::spelling::ParseBushError;
use crate::text::character::visible;
use crate::text::error::Error;
use crate::text::phrase::quoted;
use crate::tree::alphabet::{MINUS, is_notation};

pub const QUOTING_HINT: &str = "the shell turns an unquoted `R**************` into file names; \
quote a bush, or write `.` for `*`";

pub enum Source<'a> {
    /// Standard input, for `-` or none.
    File(Option<&'a OsStr>),
    Notation,
}

/// A lone operand is a file if one of that name exists, or if it does not look like notation.
/// A bush in the judge's 15 characters is never a file.
pub fn of(operands: &[OsString]) -> Source<'_> {
    match operands {
        [] => Source::File(None),
        [only] if only == "-" || !is_bush(only) && (is_file(only) || !resembles_notation(only)) => {
            Source::File(Some(only))
        }
        _ => Source::Notation,
    }
}

/// The files that the operands name, for a command that reads several, or `None` if they are
/// notation. Standard input is `-`.
pub fn files(operands: &[OsString]) -> Option<Vec<&OsStr>> {
    if let Source::File(file) = of(operands) {
        return Some(vec![file.unwrap_or(OsStr::new("-"))]);
    }
    let is_a_file = |operand| matches!(of(slice::from_ref(operand)), Source::File(_));
    // `B - R` is notation even if there are files called `B` and `R`.
    let is_in_notation = |operand: &OsString| operand.to_string_lossy().chars().all(is_notation);
    let are_files = operands.iter().all(is_a_file) && !operands.iter().all(is_in_notation);
    are_files.then(|| operands.iter().map(OsString::as_os_str).collect())
}

/// Parses the operands as one text, so that a shell may split it anywhere.
pub fn parse<T>(
    operands: &[OsString],
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Failure> {
    let words: Vec<_> = operands.iter().map(|word| word.to_string_lossy()).collect();
    parse(&visible(&words.join(" "))).map_err(|error| {
        let files = Vec::from_iter(operands.iter().filter(|word| is_file(word)));
        match files[..] {
            [first, second, ..] => {
                let [first, second] = [first, second].map(|file| quoted(&file.to_string_lossy()));
                Failure::new(format_args!(
                    "only one file is read, and both {first} and {second} are files"
                ))
                .hint(format_args!(
                    "give one at a time; if you typed no file names, {QUOTING_HINT}"
                ))
            }
            [_] if operands.len() > 1 => Failure::from(error)
                .hint("a file cannot be given together with other arguments")
                .hint(QUOTING_HINT),
            _ => error.into(),
        }
    })
}

/// Whether `word` is a position, although it could be taken for an option, as `-BR` could, or for a
/// command.
pub fn is_position(word: &str) -> bool {
    match word.strip_prefix('-') {
        Some(rest) => !rest.starts_with('-') && rest.chars().all(is_notation),
        None => resembles_notation(OsStr::new(word)),
    }
}

/// Whether most of `operand` is what positions are written in, and it has no folder or extension.
pub fn resembles_notation(operand: &OsStr) -> bool {
    let operand = operand.to_string_lossy();
    // The numbers in a sum such as `8*BRRB - 3/8` are no part of a path.
    let operand = visible(&operand);
    let parts = operand.split(|next| " +*".contains(next) || MINUS.contains(next));
    let text = Vec::from_iter(parts.filter(|part| Numeral::read(part).is_none())).join("*");
    let native = text
        .chars()
        .filter(|&character| is_notation(character))
        .count();
    let has_extension = text
        .split_once('.')
        .is_some_and(|(_, rest)| !rest.contains(['.', '*']) && !rest.chars().all(is_notation));
    // CGSuite's `:{name}` is not read, but should get its own message.
    (2 * native >= text.chars().count() || text.contains(":{"))
        && !has_extension
        && !text.contains('/')
}

/// Whether it is 15 bush characters, even if a branch floats.
fn is_bush(operand: &OsStr) -> bool {
    let parsed = operand.to_string_lossy().parse::<Bush>();
    matches!(parsed, Ok(_) | Err(ParseBushError::FloatingBranch { .. }))
}

fn is_file(operand: &OsStr) -> bool {
    let metadata = Path::new(operand).metadata();
    metadata.is_ok_and(|metadata| !metadata.is_dir())
}

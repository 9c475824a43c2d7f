//! The errors for a word that is not the count or the bush that it should be.

use super::likeness::resembles_bush;
use super::spelling::ParseBushError;
use crate::text::error::{Error, ErrorKind};
use crate::text::number::starts_with_number;
use crate::text::phrase::{NUL_HINT, quoted};
use crate::text::place::Place;

pub fn expected_count(word: &str) -> Error {
    let found = quoted(word);
    let hint = if word.contains('\0') {
        NUL_HINT
    } else if starts_with_number(word) {
        "a count is digits alone, with no sign, and a space or a line break after it"
    } else if resembles_bush(word) {
        "each game starts with the count of its bushes, and a word that could be a bush is never skipped as a title"
    } else {
        "text below the data must come after a closing ``` or `answer:`"
    };
    Error::new(
        ErrorKind::ExpectedCount,
        format!("expected a count, found {found}"),
    )
    .hint(hint)
}

pub fn bad_bush(fault: ParseBushError, place: Place) -> Error {
    match fault {
        ParseBushError::ForeignCharacter { character, index } => {
            let error = Error::new(ErrorKind::ForeignCharacter, fault).at(place.narrow(index));
            match character {
                '\0' => error.hint(NUL_HINT),
                'G' | 'g' => error.hint("Red-Blue Hackenbush has no green branches"),
                _ if character.is_alphabetic() && !character.is_ascii() => {
                    error.hint("it may look like a Latin letter, but is not one; type it again")
                }
                _ => error,
            }
        }
        ParseBushError::WrongLength { length } => Error::new(ErrorKind::WrongLength, fault)
            .at(place)
            .hint(if length < 15 {
                "Markdown and chat programs remove `*`, and only the source shows where they stood; \
                 tree notation, such as `BRRB`, has no `*` and is for the command line"
            } else {
                "a bush has one character for each of branches 1 to F, then a space or a line break"
            }),
        ParseBushError::FloatingBranch { .. } => Error::new(ErrorKind::FloatingBranch, fault)
            .at(place)
            .hint("the characters are branches 1 to F, and branch i carries 2i and 2i+1"),
    }
}

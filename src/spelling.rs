//! Reading a bush from its 15 characters.

use std::fmt;
use std::str::FromStr;

use crate::bush::Bush;
use crate::bush::alphabet::{ESCAPED_STAR, code};
use crate::bush::branch::Branch;
use crate::bush::key::{Key, SHIFTS};
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::Described;
use crate::text::place::Place;

/// Why a text is not a [`Bush`]. The causes are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseBushError {
    /// A character is not `R`, `B` or `*`, in any accepted spelling.
    ForeignCharacter {
        /// The first such character.
        character: char,
        /// How many characters precede it.
        index: usize,
    },
    /// There are not exactly 15 characters.
    WrongLength {
        /// How many there are, with `\*` as one.
        length: usize,
    },
    /// A branch stands on a missing branch.
    FloatingBranch {
        /// The first such branch.
        branch: Branch,
    },
}

/// Also takes lower case, and `.` or Markdown's `\*` for `*`.
impl FromStr for Bush {
    type Err = ParseBushError;

    fn from_str(text: &str) -> Result<Bush, ParseBushError> {
        let mut bits = 0;
        let mut length = 0;
        for (index, byte) in text.bytes().enumerate() {
            if let Some(code) = code(byte) {
                length += 1;
                bits |= SHIFTS.get(length).map_or(0, |shift| code << shift);
            } else if !text[index..].starts_with(ESCAPED_STAR) {
                let character = text[index..].chars().next().unwrap_or_default();
                return Err(ParseBushError::ForeignCharacter { character, index });
            }
        }
        if length != 15 {
            return Err(ParseBushError::WrongLength { length });
        }

        let present = (1..16).fold(1, |mask, number| {
            mask | (bits >> SHIFTS[number] & 1) << number
        });
        // Branch 0 is the ground.
        let supported = (1..16).fold(1, |mask, number| {
            mask | (present >> (number / 2) & 1) << number
        });
        match Branch::new((present & !supported).trailing_zeros() as u8) {
            Some(branch) => Err(ParseBushError::FloatingBranch { branch }),
            None => Ok(Bush::from_key(Key(bits))),
        }
    }
}

impl fmt::Display for ParseBushError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ForeignCharacter { character, .. } => write!(
                f,
                "{} cannot be in a bush, which has only `R`, `B` and `*`",
                Described(character)
            ),
            Self::WrongLength { length: 1 } => {
                f.write_str("this bush has 1 character where 15 are needed")
            }
            Self::WrongLength { length } => {
                write!(f, "this bush has {length} characters where 15 are needed")
            }
            Self::FloatingBranch { branch } => {
                let parent = branch.number() / 2;
                write!(f, "branch {branch} stands on missing branch {parent}")
            }
        }
    }
}

impl std::error::Error for ParseBushError {}

/// The report of `fault` in a word at `place`.
pub fn bad_bush(fault: ParseBushError, place: Place) -> Error {
    match fault {
        ParseBushError::ForeignCharacter { character, index } => {
            let error = Error::new(ErrorKind::ForeignCharacter, fault).at(place.narrow(index));
            match character {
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
                "Markdown and chat programs remove `*`, and only the source shows where they \
                 stood; tree notation, such as `BRRB`, has no `*` and is for the command line"
            } else {
                "a bush has one character for each of branches 1 to F, then a space or a line \
                 break"
            }),
        ParseBushError::FloatingBranch { .. } => Error::new(ErrorKind::FloatingBranch, fault)
            .at(place)
            .hint("the characters are branches 1 to F, and branch i carries 2i and 2i+1"),
    }
}

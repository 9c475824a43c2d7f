//! Where games come from: the command line, or a paste.

use std::ffi::{OsStr, OsString};

use hackenbush::{Bush, Game, ParseBushError};

use crate::cli::failure::Failure;
use crate::cli::phrase::quoted;

pub const PROMPT: &str = "Paste the input: a count of games, then each game's count and bushes. \
Then press Enter.\nIf you leave out the count of games, end with {end}.";

pub const QUOTING_HINT: &str = "the shell turns an unquoted `R**************` into file names; \
quote a bush, or write `.` for `*`";

/// Whether `operand` is meant as a bush, even a faulty one, and not as a file.
pub fn is_bush(operand: &OsStr) -> bool {
    let parsed = operand.to_string_lossy().parse::<Bush>();
    !operand.is_empty() && !matches!(parsed, Err(ParseBushError::ForeignCharacter { .. }))
}

pub fn game(operands: &[OsString]) -> Result<Game, Failure> {
    let parse = |(number, operand): (u64, &OsString)| {
        let text = operand.to_string_lossy();
        text.parse::<Bush>().map_err(|fault| {
            let failure = Failure::new(format_args!(
                "{fault}\n --> bush {number}, {}",
                quoted(&text)
            ));
            if is_bush(operand) {
                failure
            } else {
                failure.hint(QUOTING_HINT)
            }
        })
    };
    (1..).zip(operands).map(parse).collect()
}

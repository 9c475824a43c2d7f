//! Where positions come from: the command line, a file or a paste.

use std::io::{self, IsTerminal};

use hackenbush::thicket::{Position, Positions};

use crate::cli::arguments::Arguments;
use crate::cli::failure::Failure;
use crate::cli::source::{self, Source};
use crate::cli::streams;
use crate::cli::streams::Output;

const PROMPT: &str =
    "Type trees, a position to a line, or a line `from to colour` for each edge. End with {end}.";

/// Visits each position with its number, from 1.
pub fn for_each_position(
    arguments: &Arguments,
    output: &mut Output,
    mut visit: impl FnMut(&mut Output, u64, Position) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Source::File(file) = source::of(&arguments.operands) else {
        if arguments.has("--ground") {
            return Err(
                arguments.misuse("--ground is for edge lists, and cannot be used with trees")
            );
        }
        return visit(
            output,
            1,
            source::parse(&arguments.operands, Position::from_notation)?,
        );
    };
    let grounds = arguments
        .values("--ground")
        .map(|name| name.to_string_lossy());
    let mut positions = Positions::new(streams::open(file, PROMPT)?).with_grounds(grounds);
    let is_watched = io::stdout().is_terminal();
    for number in 1.. {
        let position = positions.next();
        streams::tell_notes(positions.take_notes());
        let Some(position) = position else { break };
        visit(output, number, position?)?;
        // Whoever types a position wants its answer before typing the next.
        if is_watched {
            output.flush()?;
        }
    }
    Ok(())
}

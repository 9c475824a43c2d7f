//! Where positions come from: the command line, a file or a paste.

use std::io::{self, IsTerminal};

use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::selection::{self, Visit};
use crate::app::cli::source::{self, Source};
use crate::app::cli::streams::{self, END_KEYS, Output};
use crate::thicket::position::Position;
use crate::thicket::reading::reader::Positions;

/// Visits each position with its number, from 1, or only the one that `--game` names.
pub fn for_each_position(
    arguments: &Arguments,
    output: &mut Output,
    mut visit: impl FnMut(&mut Output, u64, Position) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let is_watched = io::stdout().is_terminal();
    let mut visit = |number, position: Position| {
        // Earlier results must not wait for a long search. Only edge lists can need one.
        if position.has_names() {
            output.flush()?;
        }
        visit(output, number, position)?;
        // Whoever types a position wants its answer before typing the next.
        if is_watched {
            output.flush()?;
        }
        Ok(())
    };
    selection::for_each(arguments, "position", &mut visit, &mut |visit| {
        read(arguments, visit)
    })
}

fn read(arguments: &Arguments, visit: Visit<Position>) -> Result<(), Failure> {
    let Source::File(file) = source::of(&arguments.operands) else {
        if arguments.has("--ground") {
            return Err(
                arguments.misuse("--ground is for edge lists, and cannot be used with trees")
            );
        }
        return visit(
            1,
            source::parse(&arguments.operands, Position::from_notation)?,
        );
    };
    let grounds = arguments
        .values("--ground")
        .map(|name| name.to_string_lossy());
    let prompt = format!(
        "Type trees, a position to a line, or a line `from to colour` for each edge. \
         End with {END_KEYS}."
    );
    let mut positions = Positions::new(streams::open(file, &prompt)?).with_grounds(grounds);
    for number in 1.. {
        let position = positions.next();
        streams::tell_notes(positions.take_notes());
        let Some(position) = position else { break };
        visit(number, position?)?;
    }
    Ok(())
}

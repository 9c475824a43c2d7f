//! Where positions come from: the command line, a file or a paste.

use hackenbush::thicket::{Position, Positions};

use crate::cli::arguments::Arguments;
use crate::cli::failure::Failure;
use crate::cli::source::{self, Source};
use crate::cli::streams;

const PROMPT: &str =
    "Type trees, a position to a line, or a line `from to colour` for each edge. End with {end}.";

/// Visits each position with its number, from 1.
pub fn for_each_position(
    arguments: &Arguments,
    mut visit: impl FnMut(u64, Position) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let ground = arguments.text("--ground");
    let Source::File(file) = source::of(&arguments.operands) else {
        if ground.is_some() {
            return Err(
                arguments.misuse("--ground is for edge lists, and cannot be used with trees")
            );
        }
        return visit(
            1,
            source::parse(&arguments.operands, Position::from_notation)?,
        );
    };
    let mut positions = Positions::new(streams::open(file, PROMPT)?);
    if let Some(name) = ground {
        positions = positions.with_ground(name);
    }
    (1..)
        .zip(positions)
        .try_for_each(|(number, position)| visit(number, position?))
}

//! `devyatka margins`

use super::input;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::Output;
use crate::devyatka::solver::Solver;

pub const COMMAND: Command = Command {
    name: "margins",
    help: "\
Prints a line for each deal: the margin with Alice first, the margin with Bob
first, and the importance, which is the distance between them. A margin is the
number of cards left to the loser, positive when Alice wins.

Usage: devyatka margins [FILE]

Example:
  devyatka deals 13 | devyatka margins
",
    flags: &[],
    options: &[],
    most_operands: 1,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let mut solver = Solver::new();
    input::read_deals(arguments, |deals| {
        for margins in solver.margins(deals) {
            writeln!(
                output,
                "{} {} {}",
                margins.alice_first,
                margins.bob_first,
                margins.importance()
            )?;
        }
        Ok(())
    })
}

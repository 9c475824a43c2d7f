//! The main job.

use std::process::ExitCode;

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::Exit;
use crate::cli::streams::Output;
use crate::input::for_each_position;
use crate::search::Limits;

pub const COMMAND: Command = Command {
    name: "",
    help: "\
Gives the exact value of any Red-Blue Hackenbush position, and who wins it: `B`,
`R`, or `2` for the second player.

Usage: thicket [FILE | TREE...] [--ground NAME] [--timeout SECONDS]
       thicket COMMAND [ARGUMENTS]

Trees given as arguments form one position. Write their colours from the ground
up, as in BRRB, and what a branch carries in parentheses, as in 'B(R,BR,R)'.

FILE, or standard input if there is none or it is `-`, has either a position on
each line, or edge lists: a line `from to colour` for each edge, and a blank line
between positions.

Commands, each with its own --help:
  explain   The pieces, the best cuts and a drawing
  stalk     The stalk that has a given value

Options:
      --ground NAME       The ground of an edge list [default: 0 or ground]
      --timeout SECONDS   Give up the search for a position then [default: 60]
  -h, --help              Print this help
  -V, --version           Print the version

Exit codes: 0 done, 2 error or out of time.

Example:
  thicket lrlrrllr
",
    flags: &[],
    options: &["--ground", "--timeout"],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let limits = Limits::new(arguments)?;
    for_each_position(arguments, output, |output, number, position| {
        let value = limits
            .start(number, &position)
            .run(|solver| solver.value(&position))?;
        Ok(writeln!(output, "{value} {}", value.outcome())?)
    })?;
    Ok(ExitCode::SUCCESS)
}

//! The main job.

use std::process::ExitCode;

use super::input::for_each_position;
use super::search::Limits;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::Output;
use crate::thicket::unsolved::Unsolved;

pub const COMMAND: Command = Command {
    name: "",
    help: "\
Gives the exact value of any Red-Blue Hackenbush position, and who wins it: `B`,
`R`, or `2` for the second player.

Usage: thicket [FILE | TREE...] [--winner] [--keep-going] [--ground NAME]
               [--timeout SECONDS] [--threads N]
       thicket COMMAND [ARGUMENTS]

Trees given as arguments form one position. Write their colours from the ground
up, as in BRRB, and what a branch carries in parentheses, as in 'B(R,BR,R)'.

FILE, or standard input if there is none or it is `-`, has a sum of trees on each
line, or edge lists: a line `from to colour` for each edge, and a blank line after
each position.

Commands, each with its own --help:
  explain   The pieces, the working, the best cuts and a picture
  play      Play it in the terminal, or write a web page that does
  stalk     The stalk that has a given value

Options:
      --winner            Print only who wins, which takes far less search
      --keep-going        Print `?` for what is not solved, go on, and exit 2 at the end
      --ground NAME       A vertex on the ground; may be repeated [default: 0, ground]
      --timeout SECONDS   The time limit for each position [default: 60]
      --threads N         Threads for a long search [default: the cores, up to 16]
  -h, --help              Print this help
  -V, --version           Print the version

Exit codes: 0 done, 2 error or out of time.

Example:
  thicket lrlrrllr
",
    flags: &["--winner", "--keep-going"],
    options: &["--ground", "--timeout", "--threads"],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let limits = Limits::new(arguments)?;
    let wants_value = !arguments.has("--winner");
    let mut code = ExitCode::SUCCESS;
    for_each_position(arguments, output, |output, number, position| {
        let search = limits.start(number, &position);
        let line = if wants_value {
            search
                .solver()
                .value(&position)
                .map(|value| format!("{value} {}", value.outcome()))
        } else {
            search
                .solver()
                .winner(&position)
                .map(|winner| winner.to_string())
        };
        match line {
            Ok(line) => writeln!(output, "{line}")?,
            Err(fault) if arguments.has("--keep-going") => {
                let winner = match &fault {
                    Unsolved::TimedOut(bounds) | Unsolved::OutOfMemory(bounds) => bounds.outcome(),
                    Unsolved::BlockTooLarge { .. } => None,
                };
                let winner = winner.map_or("?".into(), |winner| winner.to_string());
                writeln!(output, "{}{winner}", if wants_value { "? " } else { "" })?;
                output.flush()?;
                code = search.unsolved(&fault).report();
            }
            Err(fault) => return Err(search.unsolved(&fault)),
        }
        Ok(())
    })?;
    Ok(code)
}

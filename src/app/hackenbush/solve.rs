//! The main job.

use super::input;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::source::resembles_notation;
use crate::app::cli::streams::{self, Output};
use crate::judge::solve::{solve, solve_with_threads};

pub const COMMAND: Command = Command {
    name: "",
    help: "\
Says who wins games of Red-Blue Hackenbush (CodeAbbey problem 465).

Usage: hackenbush [FILE] [--threads N]
       hackenbush COMMAND [ARGUMENTS]

Reads FILE, or standard input if there is none or it is `-`: a count of games,
then for each a count and that many bushes. A bush is 15 characters for branches
1 to F, each `R`, `B` or `*` (missing; `.` will do). Prints `R`, `B` or `2` (the
second player wins) for each game.

Commands, each with its own --help:
  explain   Draw games, with their values and best cuts
  table     Print or search the table of values
  gen       Write random judge input
  stress    Run your solution until it fails, and shrink the failure
  check     Compare your answers with ours and explain a wrong one
  play      Play against a perfect opponent

Options:
      --threads N   Threads for a large input [default: the cores, up to 16]
  -h, --help        Print this help
  -V, --version     Print the version

Exit codes: 0 done, 1 `stress` or `check` found a fault, 2 error.

Example:
  echo 1 2 BR............. R.............. | hackenbush
",
    flags: &[],
    options: &["--threads"],
    most_operands: 1,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let threads = arguments.parsed("--threads", "a whole number from 1")?;
    let input = input::open(arguments.operand(0)).map_err(|error| {
        let failure = Failure::from(error);
        match arguments.operand(0) {
            Some(operand) if resembles_notation(operand) => {
                failure.hint("to value a bush, use `hackenbush explain BUSH`")
            }
            _ => failure,
        }
    })?;
    let summary = match threads {
        Some(threads) => solve_with_threads(input, output, threads),
        None => solve(input, output),
    }?;
    streams::tell_notes(summary.notes);
    Ok(())
}

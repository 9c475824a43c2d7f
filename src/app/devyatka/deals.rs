//! `devyatka deals`

use super::search::{DEFAULT_SEED, find};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::Output;

pub const COMMAND: Command = Command {
    name: "deals",
    help: "\
Searches for K deals of pairwise different importance, up to the 27 known, and
prints each as two lines, with a blank line between deals.

Usage: devyatka deals K [--seed S]

Options:
      --seed S   The same seed gives the same deals on any machine [default: 0]

Example:
  devyatka deals 26 --seed 7
",
    flags: &[],
    options: &["--seed"],
    most_operands: 1,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let is_number =
        |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let count = arguments
        .operand(0)
        .and_then(|count| count.to_str())
        .filter(is_number);
    let count = count.ok_or_else(|| arguments.misuse("expected K, a whole number of deals"))?;
    find(
        count.parse().unwrap_or(usize::MAX),
        arguments.seed()?.unwrap_or(DEFAULT_SEED),
        output,
    )
}

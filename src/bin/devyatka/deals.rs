//! `devyatka deals`

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use hackenbush::devyatka::{Discovery, Solver};

use crate::cli::{Arguments, Command, Exit, Output};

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

pub const DEFAULT_SEED: u64 = 0;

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

pub fn find(count: usize, seed: u64, output: &mut Output) -> Exit {
    let (mut discovery, mut solver) = (Discovery::new(count, seed)?, Solver::new());
    let is_watched = io::stderr().is_terminal();
    let show = |status: &str| {
        if is_watched {
            // Progress that cannot be shown is no reason to stop.
            let _ = io::stderr().write_all(format!("\r{status:60}\r").as_bytes());
        }
    };
    while discovery.advance(&mut solver) {
        show(&format!(
            "found {} of {count} importances in {} deals",
            discovery.deals().len(),
            discovery.tried()
        ));
    }
    show("");
    for (index, deal) in discovery.deals().iter().enumerate() {
        writeln!(output, "{}{deal}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(ExitCode::SUCCESS)
}

//! The main job: judge input for any of the three problems.

use super::{input, search};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::Output;
use crate::devyatka::solver::Solver;

pub const COMMAND: Command = Command {
    name: "",
    help: "\
Solves Devyatka, the card game of Codeforces 1769 D1, D2 and D3.

Usage: devyatka [FILE]
       devyatka COMMAND [ARGUMENTS]

Reads FILE, or standard input if there is none or it is `-`. For each two lines
of 18 cards, Alice's first, it prints the winner with Alice first: `Alice` or
`Bob`. A card is a rank from 6789TJQKA and a suit from CDSH. A lone number K
gives what `devyatka deals K` gives.

Commands, each with its own --help:
  margins   Both margins and the importance of each deal
  explain   The margin after each legal card, and an optimal line
  deals     Find deals of pairwise different importance
  gen       Write random deals
  stress    Run your solution to D1 until it fails
  check     Judge your answers to any of the three problems

Options:
  -h, --help      Print this help
  -V, --version   Print the version

Exit codes: 0 done, 1 `stress` or `check` found a fault, 2 error.

Example:
  devyatka deals 3 | devyatka
",
    flags: &[],
    options: &[],
    most_operands: 1,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let mut solver = Solver::new();
    let number = input::read(arguments, |deals| {
        Ok(solver
            .winners(deals)
            .iter()
            .try_for_each(|winner| writeln!(output, "{winner}"))?)
    })?;
    match number {
        Some(count) => search::find(count, search::DEFAULT_SEED, output),
        None => Ok(()),
    }
}

//! `devyatka`: an exact solver for the card game of Codeforces 1769 D1 to D3.
//!
//! Each command is a file, and imports no other command.

mod check;
mod deals;
mod explain;
mod explanation;
mod generate;
mod input;
mod margins;
mod search;
mod solve;
mod stress;

use std::process::ExitCode;

use crate::app::cli::command::Binary;

const BINARY: Binary = Binary {
    name: "devyatka",
    repeatable: &[],
    is_operand: |_| false,
    main_job: solve::COMMAND,
    commands: &[
        margins::COMMAND,
        explain::COMMAND,
        deals::COMMAND,
        generate::COMMAND,
        stress::COMMAND,
        check::COMMAND,
    ],
};

/// Runs `devyatka` with the arguments of this process.
pub fn main() -> ExitCode {
    BINARY.main()
}

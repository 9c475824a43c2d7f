//! `hackenbush`: looks values up and sums them.
//!
//! Each command is a file, and imports no other command.

mod board;
mod check;
mod cut_list;
mod explain;
mod explanation;
mod generate;
mod histogram;
mod input;
mod json;
mod play;
mod rows;
mod solve;
mod stress;
mod stress_test;
mod table;

use std::process::ExitCode;

use crate::app::cli::command::Binary;
use crate::app::cli::source::is_position;

const BINARY: Binary = Binary {
    name: "hackenbush",
    repeatable: &[],
    is_operand: is_position,
    main_job: solve::COMMAND,
    commands: &[
        explain::COMMAND,
        table::COMMAND,
        generate::COMMAND,
        stress::COMMAND,
        check::COMMAND,
        play::COMMAND,
    ],
};

/// Runs `hackenbush` with the arguments of this process.
pub fn main() -> ExitCode {
    BINARY.main()
}

//! `hackenbush`: looks values up and sums them.
//!
//! Each command is a file, and imports no other command.

mod board;
mod check;
mod close_games;
mod explain;
mod explanation;
mod histogram;
mod input;
mod json;
mod play;
mod random_input;
mod rows;
mod sample;
mod solve;
mod stress;
mod stress_test;
mod table;

use std::process::ExitCode;

use crate::app::cli::command::Binary;

const BINARY: Binary = Binary {
    name: "hackenbush",
    main_job: solve::COMMAND,
    commands: &[
        explain::COMMAND,
        table::COMMAND,
        random_input::COMMAND,
        stress::COMMAND,
        check::COMMAND,
        play::COMMAND,
    ],
};

/// Runs `hackenbush` with the arguments of this process.
pub fn main() -> ExitCode {
    BINARY.main()
}

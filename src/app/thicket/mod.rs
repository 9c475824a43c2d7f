//! `thicket`: the exact value of any Red-Blue Hackenbush position.
//!
//! Each command is a file, and imports no other command.

mod answer;
mod board;
mod cut_list;
mod dot;
mod draw;
#[cfg(hackenbush_engine)]
mod engine;
mod explain;
mod explanation;
mod generate;
mod input;
mod job;
mod json;
mod layout;
mod page;
mod play;
mod puzzles;
mod stalk;
mod steps;
mod value;
mod working;

use std::process::ExitCode;

use crate::app::cli::command::Binary;
use crate::app::cli::source::is_position;

const BINARY: Binary = Binary {
    name: "thicket",
    repeatable: &["--ground"],
    is_operand: is_position,
    main_job: value::COMMAND,
    commands: &[
        explain::COMMAND,
        play::COMMAND,
        draw::COMMAND,
        generate::COMMAND,
        stalk::COMMAND,
    ],
};

/// Runs `thicket` with the arguments of this process.
pub fn main() -> ExitCode {
    BINARY.main()
}

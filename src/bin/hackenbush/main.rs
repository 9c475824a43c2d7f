//! `hackenbush`: looks values up and sums them.
//!
//! Each command is a file, and imports no other command.

mod check;
#[path = "../cli/mod.rs"]
mod cli;
#[path = "../drawing/mod.rs"]
mod drawing;
mod explain;
mod explanation;
mod operands;
mod play;
mod random_input;
mod sample;
mod solve;
mod table;

fn main() -> std::process::ExitCode {
    let commands = [
        &explain::COMMAND,
        &table::COMMAND,
        &random_input::COMMAND,
        &check::COMMAND,
        &play::COMMAND,
    ];
    cli::dispatch::main(&solve::COMMAND, &commands)
}

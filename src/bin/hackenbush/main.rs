//! `hackenbush`: looks values up and sums them.
//!
//! Each command is a file, and imports no other command.

mod board;
mod check;
#[path = "../cli/mod.rs"]
mod cli;
mod close_games;
#[path = "../drawing/mod.rs"]
mod drawing;
mod explain;
mod explanation;
mod histogram;
mod input;
mod play;
mod random_input;
mod rows;
#[path = "../runner/mod.rs"]
mod runner;
mod sample;
mod solve;
mod stress;
mod stress_test;
mod table;
#[path = "../terminal_play/mod.rs"]
mod terminal_play;

fn main() -> std::process::ExitCode {
    let commands = [
        &explain::COMMAND,
        &table::COMMAND,
        &random_input::COMMAND,
        &stress::COMMAND,
        &check::COMMAND,
        &play::COMMAND,
    ];
    cli::dispatch::main(&solve::COMMAND, &commands)
}

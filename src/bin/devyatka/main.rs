//! `devyatka`: an exact solver for the card game of Codeforces 1769 D1 to D3.
//!
//! Each command is a file, and imports no other command.

mod analysis;
mod check;
#[path = "../cli/mod.rs"]
mod cli;
mod deals;
mod explain;
mod explanation;
mod input;
mod margins;
mod random_input;
#[path = "../runner/mod.rs"]
mod runner;
mod search;
mod solve;
mod stress;

fn main() -> std::process::ExitCode {
    cli::dispatch::main(
        &solve::COMMAND,
        &[
            &margins::COMMAND,
            &explain::COMMAND,
            &deals::COMMAND,
            &random_input::COMMAND,
            &stress::COMMAND,
            &check::COMMAND,
        ],
    )
}

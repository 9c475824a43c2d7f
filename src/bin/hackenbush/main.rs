//! `hackenbush`: looks values up and sums them.

mod check;
#[path = "../cli/mod.rs"]
mod cli;
mod explain;
mod generate;
mod operands;
mod play;
mod sample;
mod solve;
mod table;

fn main() -> std::process::ExitCode {
    let commands = [
        &explain::COMMAND,
        &table::COMMAND,
        &generate::COMMAND,
        &check::COMMAND,
        &play::COMMAND,
    ];
    cli::main(&solve::COMMAND, &commands)
}

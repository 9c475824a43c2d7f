//! `hackenbush`: looks values up and sums them.

#[path = "../cli/mod.rs"]
mod cli;
mod solve;

fn main() -> std::process::ExitCode {
    cli::main(&solve::COMMAND, &[])
}

//! `devyatka`: an exact solver for the card game of Codeforces 1769 D1 to D3.

mod analysis;
#[path = "../cli/mod.rs"]
mod cli;
mod deals;
mod explain;
mod input;
mod margins;
mod solve;

fn main() -> std::process::ExitCode {
    cli::main(
        &solve::COMMAND,
        &[&margins::COMMAND, &explain::COMMAND, &deals::COMMAND],
    )
}

//! `thicket`: the exact value of any Red-Blue Hackenbush position.
//!
//! Each command is a file, and imports no other command.

#[path = "../cli/mod.rs"]
mod cli;
#[path = "../drawing/mod.rs"]
mod drawing;
mod explain;
mod explanation;
mod input;
mod search;
mod stalk;
mod value;

fn main() -> std::process::ExitCode {
    cli::dispatch::main(&value::COMMAND, &[&explain::COMMAND, &stalk::COMMAND])
}

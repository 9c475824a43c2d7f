//! `thicket`: the exact value of any Red-Blue Hackenbush position.
//!
//! Each command is a file, and imports no other command.

mod allocator;
mod board;
#[path = "../cli/mod.rs"]
mod cli;
#[path = "../drawing/mod.rs"]
mod drawing;
mod explain;
mod explanation;
mod input;
mod layout;
mod numbers;
mod page;
mod play;
mod remains;
mod search;
mod stalk;
#[path = "../terminal_play/mod.rs"]
mod terminal_play;
mod value;

fn main() -> std::process::ExitCode {
    cli::dispatch::main(
        &value::COMMAND,
        &[&explain::COMMAND, &play::COMMAND, &stalk::COMMAND],
    )
}

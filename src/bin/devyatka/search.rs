//! Finding deals of different importance, and printing them.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use hackenbush::devyatka::{Discovery, Solver};

use crate::cli::failure::Exit;
use crate::cli::streams::Output;

pub const DEFAULT_SEED: u64 = 0;

pub fn find(count: usize, seed: u64, output: &mut Output) -> Exit {
    let (mut discovery, mut solver) = (Discovery::new(count, seed)?, Solver::new());
    let is_watched = io::stderr().is_terminal();
    let show = |status: &str| {
        if is_watched {
            // Progress that cannot be shown is no reason to stop.
            let _ = io::stderr().write_all(format!("\r{status:60}\r").as_bytes());
        }
    };
    while discovery.advance(&mut solver) {
        show(&format!(
            "found {} of {count} importances in {} deals",
            discovery.deals().len(),
            discovery.tried()
        ));
    }
    show("");
    for (index, deal) in discovery.deals().iter().enumerate() {
        writeln!(output, "{}{deal}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(ExitCode::SUCCESS)
}

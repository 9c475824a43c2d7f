//! Finding deals of different importance, and printing them.

use std::process::ExitCode;

use hackenbush::devyatka::{Discovery, Solver};

use crate::cli::failure::Exit;
use crate::cli::progress::Progress;
use crate::cli::streams::Output;

pub const DEFAULT_SEED: u64 = 0;

pub fn find(count: usize, seed: u64, output: &mut Output) -> Exit {
    let (mut discovery, mut solver) = (Discovery::new(count, seed)?, Solver::new());
    let mut progress = Progress::new();
    while discovery.advance(&mut solver) {
        let (found, tried) = (discovery.deals().len(), discovery.tried());
        progress.show(&format!(
            "found {found} of {count} importances in {tried} deals"
        ));
    }
    drop(progress);
    for (index, deal) in discovery.deals().iter().enumerate() {
        writeln!(output, "{}{deal}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(ExitCode::SUCCESS)
}

//! Finding deals of different importance, and printing them.

use crate::app::cli::failure::Exit;
use crate::app::cli::progress::Progress;
use crate::app::cli::streams::Output;
use crate::devyatka::discovery::Discovery;
use crate::devyatka::solver::Solver;

pub const DEFAULT_SEED: u64 = 0;

pub fn find(count: usize, seed: u64, output: &mut Output) -> Exit {
    let mut discovery = Discovery::new(count, seed)?;
    let mut solver = Solver::new();
    let mut progress = Progress::new();
    while discovery.advance(&mut solver) {
        let found = discovery.deals().len();
        let tried = discovery.tried();
        progress.show(&format!(
            "found {found} of {count} importances in {tried} deals"
        ));
    }
    drop(progress);
    for (index, deal) in discovery.deals().iter().enumerate() {
        writeln!(output, "{}{deal}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(())
}

//! Running the solver with a time limit and a line of progress.

use std::time::Duration;

use hackenbush::thicket::{Bounds, Position, Solver, Unsolved};

use crate::cli::arguments::Arguments;
use crate::cli::failure::Failure;
use crate::cli::progress::Progress;
use crate::cli::streams::Output;

pub struct Search {
    timeout: Duration,
}

impl Search {
    pub fn new(arguments: &Arguments) -> Result<Search, Failure> {
        arguments.timeout(60).map(|timeout| Search { timeout })
    }

    pub fn run<T>(
        &self,
        output: &mut Output,
        number: u64,
        position: &Position,
        solve: impl FnOnce(&mut Solver) -> Result<T, Unsolved>,
    ) -> Result<T, Failure> {
        // Earlier results must not wait for a long search. Trees need none.
        let edges = position.edges();
        if edges
            .iter()
            .all(|edge| (edge.from.max(edge.to) as usize) < edges.len())
        {
            output.flush()?;
        }
        let mut progress = None;
        let show = move |Bounds { low, high, .. }: &Bounds| {
            let status = format!("position {number}: a part with cycles is worth {low} to {high}");
            progress.get_or_insert_with(Progress::new).show(&status);
        };
        let solved = solve(&mut Solver::new().with_timeout(self.timeout).with_watcher(show));
        solved.map_err(|fault| match fault {
            Unsolved::TimedOut(_) => {
                let seconds = self.timeout.as_secs_f64();
                failure(number, position, fault).hint(format_args!(
                    "it had {seconds} s; --timeout SECONDS gives it more"
                ))
            }
            _ => failure(number, position, fault),
        })
    }
}

/// A fault of a whole position.
pub fn failure(number: u64, position: &Position, cause: impl std::fmt::Display) -> Failure {
    let line = position
        .line()
        .map_or(String::new(), |line| format!(", from line {line}"));
    Failure::new(format_args!("{cause}\n --> position {number}{line}"))
}

//! From the command line to an exit code.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::arguments::Command;
use super::failure::Failure;

/// Runs the command that the first argument names, or else the main job.
pub fn main(main_job: &Command, commands: &[&Command]) -> ExitCode {
    let mut words = std::env::args_os().skip(1).peekable();
    let named = |command: &&&Command| words.next_if(|word| word == command.name).is_some();
    let command = commands.iter().find(named).unwrap_or(&main_job);
    let mut output = BufWriter::new(io::stdout().lock());
    let exit = command.execute(words, &mut output);
    // What was written before a failure comes before its report.
    match (exit, output.flush().map_err(Failure::from)) {
        (Ok(code), Ok(()) | Err(Failure::ClosedPipe)) => code,
        (Err(failure), _) | (_, Err(failure)) => failure.report(),
    }
}

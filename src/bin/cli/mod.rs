//! What the two binaries share: arguments, streams and exit codes.

// Each binary uses a part of what is here.
#![allow(dead_code)]

mod arguments;
mod failure;
pub mod json;
#[path = "../../text/phrase.rs"]
pub mod phrase;
#[path = "../../random.rs"]
pub mod random;

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;

use hackenbush::Input;

pub use arguments::{Arguments, Command};
pub use failure::Failure;

// Loading libgcc_s takes longer than solving a judge's input, so link the same
// code statically. The block is empty: nothing here is called.
#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
#[allow(unsafe_code)]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}

pub type Exit = Result<ExitCode, Failure>;
pub type Output = BufWriter<StdoutLock<'static>>;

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

/// Opens the file, or standard input for `-` or none. At a terminal it shows `prompt`.
pub fn open(path: Option<&OsStr>, prompt: &str) -> Result<Input<'static>, Failure> {
    if let Some(path) = path.filter(|&path| path != "-") {
        return Ok(Input::open(path)?);
    }
    if io::stdin().is_terminal() {
        tell(prompt);
    }
    Ok(Input::stdin()?)
}

pub fn tell_notes(notes: impl IntoIterator<Item = impl Display>) {
    for note in notes {
        tell(format_args!("note: {note}"));
    }
}

/// Writes a line to stderr. If that fails there is nowhere left to say so.
pub fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

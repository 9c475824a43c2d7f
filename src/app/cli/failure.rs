//! Ending with an error.

use std::fmt::Display;
use std::io;

use super::streams::tell;
use crate::text::error::{Error, ErrorKind};

pub type Exit = Result<(), Failure>;

pub enum Failure {
    /// Whoever read the output has had enough, which is no fault.
    ClosedPipe,
    Report(String),
    /// All has been said, and only this exit code is left to give.
    Code(u8),
}

impl Failure {
    pub fn new(cause: impl Display) -> Failure {
        Failure::Report(cause.to_string())
    }

    pub fn hint(self, hint: impl Display) -> Failure {
        match self {
            Failure::Report(report) => Failure::Report(format!("{report}\n  = help: {hint}")),
            quiet => quiet,
        }
    }

    /// Returns the exit code.
    pub fn report(self) -> u8 {
        match self {
            Failure::ClosedPipe => 0,
            Failure::Code(code) => code,
            Failure::Report(report) => {
                tell(format_args!("error: {report}"));
                2
            }
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match (error.kind(), error.io_kind()) {
            (ErrorKind::Write, Some(io::ErrorKind::BrokenPipe)) => Failure::ClosedPipe,
            _ => Failure::new(error),
        }
    }
}

/// The library does the reading, so a bare I/O error is a failed write.
impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Failure {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::new(format_args!("cannot write the output: {cause}")),
        }
    }
}

/// Exit 1, after a `report` of the user's fault. A reader who stops early must still learn of it.
pub fn found_fault(report: io::Result<()>) -> Exit {
    match report.map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => Err(Failure::Code(1)),
        Err(failure) => Err(failure),
    }
}

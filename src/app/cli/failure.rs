//! Ending with an error.

use std::fmt::{self, Display};
use std::io;
use std::rc::Rc;
use std::time::Duration;

use super::streams::tell;
use crate::text::error::{Error, ErrorKind};

pub type Exit = Result<(), Failure>;

pub enum Failure {
    /// Whoever read the output has closed the pipe, which is no fault.
    ClosedPipe,
    Report(Box<Report>),
    /// The failure has been printed already, and the command is to exit with this code.
    Code(u8),
}

/// `Display` gives it as the terminal shows it. The web page is given only its cause.
pub struct Report {
    pub cause: Cause,
    /// Advice for someone at the command line.
    hints: Vec<String>,
}

pub enum Cause {
    /// The library has refused the input, or could not read or write.
    Input(Error),
    /// What was asked for could not be done.
    Work {
        kind: Kind,
        message: String,
        subject: Option<Subject>,
    },
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// With the limit that ran out.
    OutOfTime(Duration),
    OutOfMemory,
    Refused,
}

/// The game or the position that a failure is about.
#[derive(Default)]
pub struct Subject {
    /// Such as "position 3".
    pub name: String,
    /// The line on which it begins.
    pub line: Option<u64>,
    pub file: Option<Rc<str>>,
}

impl Failure {
    pub fn new(message: impl Display) -> Failure {
        Failure::of_kind(Kind::Refused, &message, None)
    }

    /// A refusal of the game or the position that has this `heading`.
    pub fn refusal_of(heading: String, message: &str) -> Failure {
        let subject = Subject {
            name: heading,
            ..Subject::default()
        };
        Failure::of_kind(Kind::Refused, &message, Some(subject))
    }

    pub fn of_kind(kind: Kind, message: &dyn Display, subject: Option<Subject>) -> Failure {
        let message = message.to_string();
        Failure::caused_by(Cause::Work {
            kind,
            message,
            subject,
        })
    }

    fn caused_by(cause: Cause) -> Failure {
        Failure::Report(Box::new(Report {
            cause,
            hints: Vec::new(),
        }))
    }

    /// Only the terminal shows it, so it may name options.
    pub fn hint(mut self, hint: impl Display) -> Failure {
        if let Failure::Report(report) = &mut self {
            report.hints.push(hint.to_string());
        }
        self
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

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Input(error) => error.write_for_command_line(f)?,
            Cause::Work {
                kind,
                message,
                subject,
            } => {
                f.write_str(message)?;
                if let Some(subject) = subject {
                    write!(f, "\n --> {subject}")?;
                }
                if let Some(hint) = kind.hint() {
                    write!(f, "\n  = help: {hint}")?;
                }
            }
        }
        (self.hints.iter()).try_for_each(|hint| write!(f, "\n  = help: {hint}"))
    }
}

impl Kind {
    fn hint(self) -> Option<String> {
        match self {
            Kind::OutOfTime(limit) => Some(format!(
                "it had {} s; --timeout SECONDS gives it more",
                limit.as_secs_f64()
            )),
            Kind::OutOfMemory => Some(
                "`ulimit -v` shows any limit of the system's; if there is none, give the part \
                 with cycles fewer edges, or less to carry"
                    .into(),
            ),
            Kind::Refused => None,
        }
    }
}

impl Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        if let Some(line) = self.line {
            write!(f, ", from line {line}")?;
        }
        if let Some(file) = &self.file {
            write!(f, " of {file}")?;
        }
        Ok(())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        match (error.kind(), error.io_kind()) {
            (ErrorKind::Write, Some(io::ErrorKind::BrokenPipe)) => Failure::ClosedPipe,
            _ => Failure::caused_by(Cause::Input(error)),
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

/// Exit 1, for a wrong answer of the user's. `written` is the result of printing it. The exit code
/// holds even if the pipe has been closed.
pub fn found_fault(written: io::Result<()>) -> Exit {
    match written.map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => Err(Failure::Code(1)),
        Err(failure) => Err(failure),
    }
}

//! The contestant's program, and the ways in which it can fail.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use super::process::{OUTPUT_LIMIT, Streams};
use super::watchdog::Watchdog;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::text::error::Error;
use crate::text::phrase::quoted;

/// To detect an erratic program, a failed test is rerun up to `REPEATS` times: at least twice, and
/// then until `REPEAT_TIME` has passed.
const REPEATS: u32 = 20;
const REPEAT_TIME: Duration = Duration::from_secs(5);

pub struct Program {
    /// The program and its arguments.
    words: Vec<OsString>,
    pub timeout: Duration,
    watchdog: Watchdog,
}

pub enum Fault {
    /// The right number of answers, not all of them right.
    Wrong,
    Miscounted,
    Unreadable(Error),
    Endless,
    Crash(ExitStatus),
    TimeOut(Duration),
}

/// An input, with the right answers and the way to read a program's.
pub struct Test<A> {
    pub input: String,
    pub expected: Vec<A>,
    pub read: fn(&[u8]) -> Result<Vec<A>, Error>,
}

pub struct FailedRun<A> {
    pub test: Test<A>,
    pub fault: Fault,
    /// Empty unless they could be read.
    pub answers: Vec<A>,
    pub stderr: Vec<u8>,
}

impl Program {
    /// The one that the operands name, with `--timeout`.
    pub fn new(arguments: &Arguments) -> Result<Program, Failure> {
        if arguments.operands.is_empty() {
            return Err(arguments.misuse("expected `--` and then the program to run"));
        }
        Ok(Program {
            words: arguments.operands.clone(),
            timeout: arguments.timeout()?.unwrap_or(Duration::from_secs(10)),
            watchdog: Watchdog::start(),
        })
    }

    /// Runs it once. Gives `None` if it passes, and an error only if it cannot be started.
    pub fn run<A: PartialEq>(&mut self, test: Test<A>) -> Result<Option<FailedRun<A>>, Failure> {
        self.run_during(test, &mut || {})
    }

    /// As [`Self::run`], and calls `meanwhile` once the program has started.
    pub fn run_during<A: PartialEq>(
        &mut self,
        test: Test<A>,
        meanwhile: &mut dyn FnMut(),
    ) -> Result<Option<FailedRun<A>>, Failure> {
        let streams = Streams::new(test.input.as_bytes()).map_err(|cause| {
            Failure::new(format_args!("cannot write a temporary file: {cause}"))
                .hint("TMPDIR names the folder for it")
        })?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let ran = streams
            .run(command, &mut self.watchdog, self.timeout, meanwhile)
            .map_err(|cause| {
                let name = quoted(&self.words[0].to_string_lossy());
                Failure::new(format_args!("cannot start {name}: {cause}"))
                    .hint("no shell is used: write `-- ./solution` or `-- python3 solution.py`")
            })?;
        let (fault, answers) = match ran.status {
            _ if ran.stdout.len() as u64 > OUTPUT_LIMIT => (Fault::Endless, Vec::new()),
            None => (Fault::TimeOut(self.timeout), Vec::new()),
            Some(status) if !status.success() => (Fault::Crash(status), Vec::new()),
            Some(_) => match (test.read)(&ran.stdout) {
                Err(error) => (Fault::Unreadable(error), Vec::new()),
                Ok(answers) if answers == test.expected => return Ok(None),
                Ok(answers) if answers.len() == test.expected.len() => (Fault::Wrong, answers),
                Ok(answers) => (Fault::Miscounted, answers),
            },
        };
        Ok(Some(FailedRun {
            test,
            fault,
            answers,
            stderr: ran.stderr,
        }))
    }

    /// Whether the program sometimes passes the test that it has failed.
    pub fn is_erratic<A: PartialEq + Clone>(
        &mut self,
        failed: &FailedRun<A>,
    ) -> Result<bool, Failure> {
        let start = Instant::now();
        let Test {
            input,
            expected,
            read,
        } = &failed.test;
        for _ in (0..REPEATS).take_while(|&done| done < 2 || start.elapsed() < REPEAT_TIME) {
            if self
                .run(Test {
                    input: input.clone(),
                    expected: expected.clone(),
                    read: *read,
                })?
                .is_none()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

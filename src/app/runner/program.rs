//! The contestant's program, and the ways in which it can fail.

use std::ffi::OsString;
use std::mem;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use super::process::{Finished, OUTPUT_LIMIT, Streams};
use super::watchdog::Watchdog;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::progress::Progress;
use crate::app::cli::streams::tell_notes;
use crate::text::answers::{Answer, AnswerParser};
use crate::text::error::Error;
use crate::text::parser::Items;
use crate::text::phrase::quoted;

/// To detect an erratic program, a failed test is rerun up to `REPEATS` times: at least twice, and
/// then until `REPEAT_TIME` or three time limits have passed.
const REPEATS: u32 = 20;
const REPEAT_TIME: Duration = Duration::from_secs(5);

/// Off a terminal, where no line of progress is shown, a note breaks any silence this long.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// Whose verdict is to be foretold.
#[derive(Clone, Copy, PartialEq)]
pub enum Judge {
    /// It is given only the answers, so it cannot see how the program ended.
    CodeAbbey,
    Codeforces,
}

pub struct Program {
    /// The program and its arguments.
    words: Vec<OsString>,
    pub timeout: Duration,
    pub progress: Progress,
    judge: Judge,
    watchdog: Watchdog,
    silent_since: Instant,
    has_noted_bad_ending: bool,
}

/// `A` is the type of an answer.
pub enum Fault<A> {
    /// It gave these answers: the right number, but not all of them right. It may have crashed too.
    Wrong(Vec<A>),
    /// It gave this many answers.
    Miscounted(usize),
    /// It printed a word that is no answer.
    WrongForm(Error),
    Endless,
    Crash,
    TimeOut(Duration),
}

/// An input, with its right answers.
#[derive(Clone)]
pub struct Test<A> {
    pub input: String,
    pub expected: Vec<A>,
}

pub struct FailedRun<A> {
    pub test: Test<A>,
    pub fault: Fault<A>,
    pub finished: Finished,
}

/// What further runs show about a failure.
#[derive(Clone, Copy, PartialEq)]
pub enum Conduct {
    /// It fails the same test every time.
    Steady,
    /// It sometimes passes that test.
    Erratic,
    /// It does the same whatever its input is.
    IgnoresInput,
}

impl Program {
    /// The one that the operands name, with `--timeout`.
    pub fn new(arguments: &Arguments, judge: Judge) -> Result<Program, Failure> {
        if arguments.operands.is_empty() {
            return Err(arguments.misuse("expected `--` and then the program to run"));
        }
        Ok(Program {
            words: arguments.operands.clone(),
            timeout: arguments.timeout()?.unwrap_or(Duration::from_secs(10)),
            progress: Progress::new(),
            judge,
            watchdog: Watchdog::start(),
            silent_since: Instant::now(),
            has_noted_bad_ending: false,
        })
    }

    /// Runs it once. Gives `None` if it passes, and an error only if it cannot be started.
    pub fn run<A: Answer>(&mut self, test: Test<A>) -> Result<Option<FailedRun<A>>, Failure> {
        let finished = self.execute(&test.input)?;
        let answers: Result<Vec<A>, _> =
            Items::new(finished.stdout[..].into(), AnswerParser::default()).collect();
        let bad_ending = finished.status.filter(|status| !status.success());
        let fault = match (answers, bad_ending) {
            _ if finished.stdout.len() as u64 > OUTPUT_LIMIT => Fault::Endless,
            _ if finished.status.is_none() => Fault::TimeOut(self.timeout),
            (_, Some(_)) if self.judge == Judge::Codeforces => Fault::Crash,
            (Ok(answers), _) if answers == test.expected => {
                if let Some(status) = bad_ending {
                    self.note_bad_ending(status);
                }
                return Ok(None);
            }
            (Ok(answers), _) if answers.len() == test.expected.len() => Fault::Wrong(answers),
            (_, Some(_)) => Fault::Crash,
            (Ok(answers), None) => Fault::Miscounted(answers.len()),
            (Err(error), None) => Fault::WrongForm(error.in_input("<output>")),
        };
        Ok(Some(FailedRun {
            test,
            fault,
            finished,
        }))
    }

    fn note_bad_ending(&mut self, status: ExitStatus) {
        if !mem::replace(&mut self.has_noted_bad_ending, true) {
            self.progress.show("");
            tell_notes([format_args!(
                "your program gave the right answers, but ended with {status}; the judge sees only \
                 the answers, so such a run passes"
            )]);
        }
    }

    pub fn conduct<A: Answer>(&mut self, failed: &FailedRun<A>) -> Result<Conduct, Failure> {
        self.progress.show("repeating the run that failed");
        let start = Instant::now();
        let time = REPEAT_TIME.min(3 * self.timeout);
        for _ in (0..REPEATS).take_while(|&done| done < 2 || start.elapsed() < time) {
            if self.run(failed.test.clone())?.is_none() {
                return Ok(Conduct::Erratic);
            }
        }
        // A program that crashed or hung may just not have got as far as reading.
        let Finished {
            status, has_read, ..
        } = failed.finished;
        if !has_read && status.is_some_and(|status| status.success()) {
            let without_input = self.execute("")?;
            if without_input.status == status && without_input.stdout == failed.finished.stdout {
                return Ok(Conduct::IgnoresInput);
            }
        }
        Ok(Conduct::Steady)
    }

    fn execute(&mut self, input: &str) -> Result<Finished, Failure> {
        let streams = Streams::new(input.as_bytes()).map_err(|cause| {
            Failure::new(format_args!("cannot write a temporary file: {cause}"))
                .hint("TMPDIR names the folder for it")
        })?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let start = Instant::now();
        let break_silence = || {
            if !self.progress.is_watched && self.silent_since.elapsed() >= LONGEST_SILENCE {
                tell_notes([format_args!(
                    "still at work, {} s into a run: {}",
                    start.elapsed().as_secs(),
                    self.progress.status
                )]);
                self.silent_since = Instant::now();
            }
        };
        streams
            .run(command, &mut self.watchdog, self.timeout, break_silence)
            .map_err(|cause| {
                let name = quoted(&self.words[0].to_string_lossy());
                Failure::new(format_args!("cannot start {name}: {cause}"))
                    .hint("no shell is used: write `-- ./solution` or `-- python3 solution.py`")
            })
    }
}

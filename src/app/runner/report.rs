//! What a contestant is told of a failure: the cause first, and the input last.

use std::io;

use super::program::{Conduct, FailedRun, Fault};
use crate::app::cli::streams::{Output, tell};
use crate::app::drawing::screen::Screen;
use crate::text::answers::Answer;
use crate::text::phrase::{Escaped, counted};

const STDERR_LINES: usize = 10;

/// Of a longer input only the size is given.
const MOST_INPUT_LINES: usize = 60;

/// Gives the verdict at once, since the report may take many more runs.
pub fn announce_failure() {
    tell("Your program has failed a test. Looking into it...");
}

pub struct Report<'a, A> {
    pub failed: &'a FailedRun<A>,
    /// What each answer is about.
    pub noun: &'a str,
    pub conduct: Conduct,
    /// The likely bug, if one was found.
    pub diagnosis: Option<String>,
    /// Writes why our answer is right. It is not used for an erratic failure.
    pub explain: &'a dyn Fn(&mut Output) -> io::Result<()>,
}

impl<A: Answer> Report<'_, A> {
    pub fn write(&self, output: &mut Output) -> io::Result<()> {
        if self.conduct == Conduct::Erratic {
            let advice = match self.failed.fault {
                Fault::TimeOut(_) => "Unless its time is close to --timeout, you",
                _ => "You",
            };
            writeln!(
                output,
                "Erratic: your program fails on the input below in some runs, and passes in \
                 others.\n{advice} might look for uninitialised memory, random numbers or threads."
            )?;
        }
        write_fault(output, self.failed, self.noun)?;
        if self.conduct == Conduct::IgnoresInput {
            writeln!(
                output,
                "It did not read its standard input, and prints the same with no input at all.\n\
                 Does it open a file of its own, as a leftover `freopen` does?"
            )?;
        }
        if let Some(diagnosis) = &self.diagnosis {
            Screen::detect().wrap(output, diagnosis)?;
        }
        write_stderr(output, &self.failed.finished.stderr)?;
        if self.conduct != Conduct::Erratic {
            (self.explain)(output)?;
        }
        let input = &self.failed.test.input;
        match input.lines().count() {
            ..=MOST_INPUT_LINES => write!(output, "\nThe input, ready to rerun:\n\n{input}"),
            lines => writeln!(
                output,
                "\nThe input has {lines} lines; --save FILE writes it."
            ),
        }
    }
}

fn write_fault<A: Answer>(
    output: &mut Output,
    failed: &FailedRun<A>,
    noun: &str,
) -> io::Result<()> {
    let expected = &failed.test.expected;
    let asked = counted(expected.len() as u64, noun);
    if let Some(status) = failed.finished.status.filter(|status| !status.success()) {
        writeln!(output, "Crash: your program ended with {status}.")?;
    }
    match &failed.fault {
        Fault::Wrong(answers) => {
            let index = answers
                .iter()
                .zip(expected)
                .take_while(|(yours, ours)| yours == ours)
                .count();
            let place = if expected.len() > 1 {
                format!(" for {noun} {}", index + 1)
            } else {
                String::new()
            };
            writeln!(
                output,
                "Wrong answer: your program says {}{place}, we say {}.",
                answers[index], expected[index]
            )
        }
        Fault::Miscounted(count) => writeln!(
            output,
            "Wrong number of answers: your program gives {} for {asked}.",
            counted(*count as u64, "answer")
        ),
        Fault::WrongForm(error) => writeln!(output, "Wrong form: {error}"),
        Fault::Endless => writeln!(
            output,
            "Endless output: your program was stopped after a megabyte."
        ),
        Fault::Crash => Ok(()),
        Fault::TimeOut(limit) => writeln!(
            output,
            "Time-out: your program was stopped after {} ms on {asked}.",
            limit.as_millis()
        ),
    }
}

fn write_stderr(output: &mut Output, stderr: &[u8]) -> io::Result<()> {
    let text = String::from_utf8_lossy(stderr);
    let lines = Vec::from_iter(text.trim_end().lines());
    if !lines.is_empty() {
        writeln!(output, "\nThe end of its stderr:")?;
    }
    let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
    last.iter()
        .try_for_each(|line| writeln!(output, "  {}", Escaped(&line.replace('\t', "    "))))
}

//! What a contestant is told of a failure: the cause first, and the input last.

use std::fmt::Display;
use std::io;

use super::program::{FailedRun, Fault};
use crate::app::cli::streams::Output;
use crate::text::phrase::{Escaped, counted};

const STDERR_LINES: usize = 10;

/// Of a longer input only the size is given.
const MOST_INPUT_LINES: usize = 60;

/// Explains a failure that is steady.
pub type Diagnosis<'a> = &'a dyn Fn(&mut Output) -> io::Result<()>;

/// `noun` is what each answer is about. With no `diagnosis` the program is erratic.
pub fn write<A: Display + PartialEq>(
    output: &mut Output,
    failed: &FailedRun<A>,
    noun: &str,
    diagnosis: Option<Diagnosis>,
) -> io::Result<()> {
    if diagnosis.is_none() {
        writeln!(
            output,
            "Erratic: your program fails on the input below in some runs, and passes in \
             others.\nLook for uninitialised memory, random numbers, threads, or a time close to \
             --timeout."
        )?;
    }
    write_cause(output, failed, noun)?;
    write_stderr(output, &failed.stderr)?;
    diagnosis.map_or(Ok(()), |diagnosis| diagnosis(output))?;
    match failed.test.input.lines().count() {
        ..=MOST_INPUT_LINES => write!(
            output,
            "\nThe input, ready to rerun:\n\n{}",
            failed.test.input
        ),
        lines => writeln!(
            output,
            "\nThe input has {lines} lines; --save FILE writes it."
        ),
    }
}

fn write_cause<A: Display + PartialEq>(
    output: &mut Output,
    failed: &FailedRun<A>,
    noun: &str,
) -> io::Result<()> {
    let answers = &failed.answers;
    let expected = &failed.test.expected;
    let asked = counted(expected.len() as u64, noun);
    match &failed.fault {
        Fault::Wrong => {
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
        Fault::Miscounted => writeln!(
            output,
            "Wrong number of answers: your program gives {} for {asked}.",
            counted(answers.len() as u64, "answer")
        ),
        Fault::Unreadable(error) => {
            writeln!(
                output,
                "Unreadable output: {}",
                error.to_string().replacen("--> <input>", "--> <output>", 1)
            )?;
            writeln!(
                output,
                "Print only the answers: remove any prompts, and send debug prints to stderr."
            )
        }
        Fault::Endless => writeln!(
            output,
            "Endless output: your program was stopped after a megabyte."
        ),
        Fault::Crash(status) => writeln!(output, "Crash: your program ended with {status}."),
        Fault::TimeOut(limit) => writeln!(
            output,
            "Time-out: your program was stopped after {} ms on {asked}; --timeout gives it more.",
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

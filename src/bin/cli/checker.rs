//! What every `check` shares: its files, as contest tools pass them, and its tally.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use hackenbush::{Error, Input};

use super::arguments::Arguments;
use super::failure::Failure;
use super::phrase::{counted, quoted};
use super::streams::Output;
use super::streams::{open, tell_notes};

/// The input, the answers to judge, and perhaps the expected ones.
pub fn files<'a>(
    arguments: &'a Arguments,
) -> Result<(&'a OsStr, &'a OsStr, Option<&'a OsStr>), Failure> {
    if arguments
        .operands
        .iter()
        .filter(|&file| file == "-")
        .count()
        > 1
    {
        return Err(arguments.misuse("only one of the files can be standard input"));
    }
    // Kattis passes the expected answers second and a folder third, so every submission would pass.
    if let Some(folder) = arguments.operand(2).filter(|path| Path::new(path).is_dir()) {
        let cause = format!(
            "EXPECTED must be a file, and {} is a folder",
            quoted(&folder.to_string_lossy())
        );
        return Err(Failure::new(cause)
            .hint("the order is INPUT, your ANSWERS, EXPECTED; Kattis's validators have another"));
    }
    match arguments.operand(0).zip(arguments.operand(1)) {
        Some((input, answers)) => Ok((input, answers, arguments.operand(2))),
        None => Err(arguments.misuse("expected two files, the input and your answers")),
    }
}

pub fn open_answers(path: &OsStr) -> Result<Input<'static>, Error> {
    open(
        Some(path),
        "Paste the answers, press Enter, and end with {end}.",
    )
}

/// Someone's answers, held against ours one by one.
pub struct Tally<I> {
    answers: I,
    pub asked: u64,
    answered: u64,
    wrong: u64,
}

impl<T: PartialEq, I: Iterator<Item = Result<T, Error>>> Tally<I> {
    pub fn new(answers: I) -> Tally<I> {
        Tally {
            answers,
            asked: 0,
            answered: 0,
            wrong: 0,
        }
    }

    /// Returns their next answer, if there is one.
    pub fn compare(&mut self, ours: &T) -> Result<Option<T>, Error> {
        let theirs = self.answers.next().transpose()?;
        self.asked += 1;
        self.answered += u64::from(theirs.is_some());
        self.wrong += u64::from(theirs.as_ref().is_some_and(|theirs| theirs != ours));
        Ok(theirs)
    }

    /// Counts any surplus, and says whether all agree.
    pub fn finish(&mut self) -> Result<bool, Error> {
        for surplus in &mut self.answers {
            self.answered += surplus.map(|_| 1)?;
        }
        Ok(self.wrong == 0 && self.answered == self.asked)
    }

    /// `noun` is what was asked about.
    pub fn write_differences(&self, output: &mut Output, noun: &str) -> io::Result<()> {
        let (asked, answered, wrong) = (self.asked, self.answered, self.wrong);
        if answered != asked {
            let fault = if answered < asked {
                "too few"
            } else {
                "too many"
            };
            let (found, expected) = (counted(answered, "answer"), counted(asked, noun));
            writeln!(
                output,
                "{found} for {expected}: {} {fault}.",
                answered.abs_diff(asked)
            )?;
        }
        if wrong > 0 {
            let verb = if wrong == 1 { "differs" } else { "differ" };
            writeln!(
                output,
                "{wrong} of {} {verb} from ours.",
                counted(answered.min(asked), "answer")
            )?;
        }
        Ok(())
    }
}

/// The expected answers, if there are any. They never decide, so any fault in them is only noted.
pub struct SecondOpinion<I>(Option<Tally<I>>);

impl<T: PartialEq, I: Iterator<Item = Result<T, Error>>> SecondOpinion<I> {
    pub fn new(path: Option<&OsStr>, read: fn(Input<'static>) -> I) -> SecondOpinion<I> {
        let input = path.and_then(|path| {
            open_answers(path)
                .inspect_err(|_| doubt("cannot be read"))
                .ok()
        });
        SecondOpinion(input.map(read).map(Tally::new))
    }

    pub fn compare(&mut self, ours: &T) {
        if self
            .0
            .take_if(|tally| tally.compare(ours).is_err())
            .is_some()
        {
            doubt("holds something other than answers");
        }
    }

    pub fn finish(self) {
        if self
            .0
            .is_some_and(|mut tally| !tally.finish().unwrap_or(false))
        {
            doubt("disagrees with our answers");
        }
    }
}

pub fn doubt(fault: &str) {
    tell_notes([format_args!(
        "the expected file {fault}; it has no say in the verdict"
    )]);
}

//! What every `check` shares: its files, as contest tools pass them, and its tally.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use super::arguments::Arguments;
use super::failure::Failure;
use super::streams::{END_KEYS, Output, open, tell_notes};
use crate::text::error::Error;
use crate::text::input::Input;
use crate::text::phrase::{counted, quoted};

pub struct Files<'a> {
    pub input: &'a OsStr,
    /// The answers to judge.
    pub answers: &'a OsStr,
    pub expected: Option<&'a OsStr>,
}

pub fn files(arguments: &Arguments) -> Result<Files<'_>, Failure> {
    let from_stdin = arguments.operands.iter().filter(|&file| file == "-");
    if from_stdin.count() > 1 {
        return Err(arguments.misuse("only one of the files can be standard input"));
    }
    // Kattis passes the expected answers second and a folder third. If we judged those answers,
    // every submission would pass.
    if let Some(folder) = arguments.operand(2).filter(|path| Path::new(path).is_dir()) {
        let cause = format!(
            "EXPECTED must be a file, and {} is a folder",
            quoted(&folder.to_string_lossy())
        );
        return Err(Failure::new(cause)
            .hint("the order is INPUT, your ANSWERS, EXPECTED; Kattis's validators have another"));
    }
    match arguments.operand(0).zip(arguments.operand(1)) {
        Some((input, answers)) => Ok(Files {
            input,
            answers,
            expected: arguments.operand(2),
        }),
        None => Err(arguments.misuse("expected two files, the input and your answers")),
    }
}

pub fn open_answers(path: &OsStr) -> Result<Input<'static>, Error> {
    let prompt = format!("Paste the answers, press Enter, and end with {END_KEYS}.");
    open(Some(path), &prompt, |_| false)
}

/// Someone's answers, held against ours one by one.
pub struct Tally<I> {
    pub answers: I,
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
            surplus?;
            self.answered += 1;
        }
        Ok(self.wrong == 0 && self.answered == self.asked)
    }

    /// `noun` is what was asked about.
    pub fn write_differences(&self, output: &mut Output, noun: &str) -> io::Result<()> {
        let Tally {
            asked,
            answered,
            wrong,
            ..
        } = *self;
        if answered != asked {
            let fault = if answered < asked {
                "too few"
            } else {
                "too many"
            };
            let found = counted(answered, "answer");
            let expected = counted(asked, noun);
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
        match path.map(open_answers) {
            Some(Ok(input)) => return SecondOpinion(Some(Tally::new(read(input)))),
            Some(Err(_)) => doubt("cannot be read"),
            None => {}
        }
        SecondOpinion(None)
    }

    pub fn compare(&mut self, ours: &T) {
        if let Some(tally) = &mut self.0
            && tally.compare(ours).is_err()
        {
            self.0 = None;
            doubt("holds something other than answers");
        }
    }

    pub fn finish(self) {
        if let Some(mut tally) = self.0
            && !tally.finish().unwrap_or(false)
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

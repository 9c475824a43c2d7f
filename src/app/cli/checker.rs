//! What every `check` shares: its files, as contest tools pass them, and the comparison.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use super::arguments::Arguments;
use super::failure::{Exit, Failure, found_fault};
use super::streams::{END_KEYS, Output, open, tell_notes};
use crate::text::answers::{Answer, AnswerParser};
use crate::text::error::{Error, ErrorKind};
use crate::text::parser::Items;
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

/// A file of answers, which is read as far as they are valid.
pub struct AnswerFile<A> {
    answers: Items<'static, AnswerParser<A>>,
    pub count: u64,
    /// The word that ended the reading, if one did. That is a wrong answer, and no error of ours.
    pub bad_word: Option<Error>,
}

impl<A: Answer> AnswerFile<A> {
    pub fn open(path: &OsStr) -> Result<AnswerFile<A>, Error> {
        let prompt = format!("Paste the answers, press Enter, and end with {END_KEYS}.");
        Ok(AnswerFile {
            answers: Items::new(
                open(Some(path), &prompt, |_| false)?,
                AnswerParser::default(),
            ),
            count: 0,
            bad_word: None,
        })
    }

    pub fn next(&mut self) -> Result<Option<A>, Error> {
        match self.answers.next() {
            Some(Ok(answer)) => {
                self.count += 1;
                return Ok(Some(answer));
            }
            Some(Err(error)) if error.kind() == ErrorKind::Read => return Err(error),
            Some(Err(error)) => self.bad_word = Some(error),
            None => {}
        }
        Ok(None)
    }

    /// Reads the rest, to count it.
    pub fn finish(&mut self) -> Result<(), Error> {
        while self.next()?.is_some() {}
        Ok(())
    }
}

/// A question, such as a game, that got a wrong answer.
pub struct Mistake<Q, A> {
    /// From 1.
    pub number: u64,
    pub question: Q,
    pub yours: A,
}

/// How one problem is checked.
pub struct Checker<Q, A> {
    /// What a question is called.
    pub noun: &'static str,
    /// The first mistake of the least size is the one that is shown.
    pub size: fn(&Q) -> (usize, usize),
    pub show: fn(&mut Output, &Mistake<Q, A>) -> io::Result<()>,
}

impl<Q, A: Answer> Checker<Q, A> {
    /// Gives the verdict on the answers to `questions`, each of which comes with our own answer.
    pub fn check(
        &self,
        output: &mut Output,
        files: &Files,
        questions: impl Iterator<Item = Result<(Q, A), Error>>,
    ) -> Exit {
        let mut answers = AnswerFile::open(files.answers)?;
        // This becomes `None` as soon as the file is seen to disagree with us.
        let mut expected = files.expected.and_then(|path| AnswerFile::open(path).ok());
        let mut asked = 0;
        let mut wrong = 0;
        let mut shown: Option<Mistake<Q, A>> = None;
        for item in questions {
            let (question, ours) = item?;
            asked += 1;
            expected.take_if(|file| file.next().ok() != Some(Some(ours)));
            if let Some(yours) = answers.next()?.filter(|&yours| yours != ours) {
                wrong += 1;
                let size = (self.size)(&question);
                if shown
                    .as_ref()
                    .is_none_or(|least| size < (self.size)(&least.question))
                {
                    shown = Some(Mistake {
                        number: asked,
                        question,
                        yours,
                    });
                }
            }
        }
        answers.finish()?;
        expected.take_if(|file| !matches!(file.next(), Ok(None)) || file.bad_word.is_some());
        if files.expected.is_some() && expected.is_none() {
            warn_expected_file_is_wrong();
        }

        let asked_text = counted(asked, self.noun);
        let mut faults = Vec::new();
        if let Some(error) = &answers.bad_word {
            faults.push(format!("Wrong form: {error}"));
        } else if answers.count != asked {
            let found = counted(answers.count, "answer");
            let difference = answers.count.abs_diff(asked);
            let way = if answers.count < asked { "few" } else { "many" };
            faults.push(format!("{found} for {asked_text}: {difference} too {way}."));
        }
        if wrong > 0 {
            let verb = if wrong == 1 { "differs" } else { "differ" };
            let compared = counted(answers.count.min(asked), "answer");
            faults.push(format!("{wrong} of {compared} {verb} from ours."));
        }
        if faults.is_empty() {
            writeln!(output, "The answers agree on {asked_text}.")?;
            return Ok(());
        }
        let report = writeln!(output, "{}", faults.join("\n"));
        match shown {
            Some(mistake) => found_fault(report.and_then(|()| (self.show)(output, &mistake))),
            None => found_fault(report),
        }
    }
}

pub fn warn_expected_file_is_wrong() {
    tell_notes(["the expected file does not hold right answers; it has no say in the verdict"]);
}

//! The contestant's program, and the ways in which it can fail.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use hackenbush::{Answers, Game, Outcome};

use super::process::{self, OUTPUT_LIMIT};
use crate::cli::failure::Failure;
use crate::cli::phrase::quoted;

pub struct Program<'a> {
    /// The program and its arguments.
    pub words: &'a [OsString],
    pub timeout: Duration,
}

pub enum Fault {
    /// An answer for each game, not all of them right.
    Wrong(Vec<Outcome>),
    /// This many answers, which is not the number of games.
    Miscounted(usize),
    Unreadable(hackenbush::Error),
    Endless,
    Crash(ExitStatus),
    TimeOut,
}

/// An input on which the program has failed.
pub struct Case {
    pub games: Vec<Game>,
    pub fault: Fault,
    pub stderr: Vec<u8>,
}

impl Case {
    /// The index of each game that got a wrong answer, and that answer.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, Outcome)> {
        let answers = if let Fault::Wrong(answers) = &self.fault {
            &answers[..]
        } else {
            &[]
        };
        answers
            .iter()
            .copied()
            .enumerate()
            .filter(|&(index, answer)| answer != self.games[index].outcome())
    }
}

pub fn judge_input(games: &[Game]) -> String {
    let lines: String = games.iter().map(|game| format!("{game}\n")).collect();
    format!("{}\n{lines}", games.len())
}

impl Program<'_> {
    /// Runs it once. Gives `None` if all is well, and fails only if it cannot be started.
    pub fn try_on(&self, games: &[Game]) -> Result<Option<Case>, Failure> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let ran =
            process::run(command, judge_input(games).into(), self.timeout).map_err(|cause| {
                Failure::new(format_args!(
                    "cannot start {}: {cause}",
                    quoted(&self.words[0].to_string_lossy())
                ))
                .hint("no shell is used: write `-- ./solution` or `-- python3 solution.py`")
            })?;
        let fault = match ran.status {
            _ if ran.stdout.len() > OUTPUT_LIMIT => Fault::Endless,
            None => Fault::TimeOut,
            Some(status) if !status.success() => Fault::Crash(status),
            Some(_) => match Answers::new(&ran.stdout[..]).collect::<Result<Vec<_>, _>>() {
                Err(error) => Fault::Unreadable(error),
                Ok(answers) if answers.len() != games.len() => Fault::Miscounted(answers.len()),
                Ok(answers) if games.iter().map(Game::outcome).eq(answers.iter().copied()) => {
                    return Ok(None);
                }
                Ok(answers) => Fault::Wrong(answers),
            },
        };
        Ok(Some(Case {
            games: games.to_vec(),
            fault,
            stderr: ran.stderr,
        }))
    }
}

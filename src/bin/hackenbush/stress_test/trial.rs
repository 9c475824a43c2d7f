//! Running the program on games, in runs of a size that it can manage.

use std::fmt::Write;

use hackenbush::{Answers, Game, Outcome};

use super::rounds::Round;
use crate::cli::failure::Failure;
use crate::cli::progress::Progress;
use crate::cli::streams::tell_notes;
use crate::runner::program::{FailedRun, Fault, Program, Test};

/// The sizes of run to fall back to. A right program may have room for few games, or be slow.
const SMALLER_RUNS: [usize; 2] = [2000, 50];

/// Games on which the program has failed.
pub struct Case {
    pub games: Vec<Game>,
    pub run: FailedRun<Outcome>,
}

impl Case {
    /// The index of each game that got a wrong answer.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let FailedRun {
            answers,
            test,
            fault,
            ..
        } = &self.run;
        let count = if matches!(fault, Fault::Wrong) {
            answers.len()
        } else {
            0
        };
        (0..count).filter(|&index| answers[index] != test.expected[index])
    }

    /// The game, if the case is just one with a wrong answer.
    pub fn wrong_game(&self) -> Option<&Game> {
        self.games
            .first()
            .filter(|_| self.games.len() == 1 && matches!(self.run.fault, Fault::Wrong))
    }
}

/// Runs the program once. Gives `None` if it passes.
pub fn try_on(program: &mut Program, games: &[Game]) -> Result<Option<Case>, Failure> {
    let mut input = format!("{}\n", games.len());
    for game in games {
        let _ = writeln!(input, "{game}");
    }
    let expected = games.iter().map(Game::outcome).collect();
    let failed = program.run(Test {
        input,
        expected,
        read: |output| Answers::new(output).collect(),
    })?;
    Ok(failed.map(|run| Case {
        games: games.to_vec(),
        run,
    }))
}

pub struct Trial<'a> {
    program: &'a mut Program,
    progress: Progress,
    passed: usize,
    /// The most games in a run, as far as the program has shown.
    most_games: usize,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a mut Program) -> Trial<'a> {
        Trial {
            program,
            progress: Progress::new(),
            passed: 0,
            most_games: usize::MAX,
        }
    }

    /// Runs the round up to its first failure.
    pub fn run(&mut self, round: &mut Round) -> Result<Option<Case>, Failure> {
        let mut done = 0;
        loop {
            self.progress
                .show(&format!("passed {done} of {} {}", round.count, round.name));
            // The first runs are short, so that a program that always fails leaves little to shrink.
            let size = (1 + 9 * self.passed)
                .min(round.run_size)
                .min(self.most_games);
            let games = Vec::from_iter(round.games.by_ref().take(size));
            if games.is_empty() {
                return Ok(None);
            }
            if let Some(case) = self.run_or_split(&games)? {
                return Ok(Some(case));
            }
            (done, self.passed) = (done + games.len(), self.passed + games.len());
        }
    }

    /// A failure counts only if smaller runs of the same games fail too.
    fn run_or_split(&mut self, games: &[Game]) -> Result<Option<Case>, Failure> {
        let Some(case) = try_on(self.program, games)? else {
            return Ok(None);
        };
        let Some(&smaller) = SMALLER_RUNS.iter().find(|&&size| size < games.len()) else {
            return Ok(Some(case));
        };
        let mut rest = games;
        while !rest.is_empty() {
            let part;
            (part, rest) = rest.split_at(smaller.min(self.most_games).min(rest.len()));
            if let Some(case) = self.run_or_split(part)? {
                return Ok(Some(case));
            }
        }
        // A limit of room fails every time. Repeating a time-out would take long and show nothing.
        let is_time_out = matches!(case.run.fault, Fault::TimeOut(_));
        if !is_time_out && try_on(self.program, games)?.is_none() {
            return Ok(Some(case));
        }
        if smaller < self.most_games {
            self.most_games = smaller;
            self.progress.show("");
            let fault = if is_time_out {
                "is too slow for"
            } else {
                "cannot take"
            };
            tell_notes([format_args!(
                "your program {fault} {} games at once, but passes them in runs of {smaller}; going on with those",
                games.len()
            )]);
        }
        Ok(None)
    }
}

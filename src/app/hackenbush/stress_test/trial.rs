//! Running the program on games, in runs of a size that it can manage.

use std::fmt::Write;
use std::slice;
use std::time::Instant;

use super::rounds::Round;
use crate::app::cli::failure::Failure;
use crate::app::cli::progress::Progress;
use crate::app::cli::streams::tell_notes;
use crate::app::runner::program::{FailedRun, Fault, Program, Reading, Test};
use crate::game::Game;
use crate::game::outcome::Outcome;
use crate::judge::answers::Answers;

/// The judge gives few games, so a right program may have room for no more than 50.
/// A longer run that fails is tried again in runs of these sizes.
const SHORTER_RUNS: [usize; 2] = [2000, 50];

/// Games on which the program has failed.
pub struct Case {
    pub games: Vec<Game>,
    pub run: FailedRun<Outcome>,
}

impl Case {
    /// The index of each game that got a wrong answer. There is none if the fault is another.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let answers = match &self.run.fault {
            Fault::Wrong(answers) => &answers[..],
            _ => &[],
        };
        (0..answers.len()).filter(|&index| answers[index] != self.run.test.expected[index])
    }

    pub fn first_mistake(&self) -> Option<&Game> {
        Some(&self.games[self.mistakes().next()?])
    }
}

/// `outcome` is that of all the games, if it is known; that spares looking their bushes up.
fn test(games: &[Game], outcome: Option<Outcome>) -> Test<Outcome> {
    let mut input = format!("{}\n", games.len());
    for game in games {
        let _ = writeln!(input, "{game}");
    }
    let expected = games
        .iter()
        .map(|game| outcome.unwrap_or_else(|| game.outcome()))
        .collect();
    Test {
        input,
        expected,
        read: |output| {
            let mut answers = Answers::new(output);
            Ok(Reading {
                answers: answers.by_ref().collect::<Result<_, _>>()?,
            })
        },
    }
}

pub struct Trial<'a> {
    pub program: &'a mut Program,
    pub progress: Progress,
    /// How many games have been prepared, in all rounds.
    started: usize,
    /// The most games in a run. It is lowered when a run proves too long for the program.
    most_games: usize,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a mut Program) -> Trial<'a> {
        Trial {
            program,
            progress: Progress::new(),
            started: 0,
            most_games: usize::MAX,
        }
    }

    /// Runs the program once. Gives `None` if it passes.
    pub fn try_on(&mut self, games: &[Game]) -> Result<Option<Case>, Failure> {
        let failed = self.program.run(test(games, None))?;
        Ok(failed.map(|run| Case {
            games: games.to_vec(),
            run,
        }))
    }

    /// The program's answer to `game`, right or wrong, if it gives one.
    pub fn answer(&mut self, game: &Game) -> Result<Option<Outcome>, Failure> {
        Ok(self.answers(slice::from_ref(game))?.pop())
    }

    /// The program's answers, right or wrong, up to the first game to which it gives none.
    pub fn answers(&mut self, games: &[Game]) -> Result<Vec<Outcome>, Failure> {
        let mut answers = Vec::new();
        let mut size = self.most_games.min(SHORTER_RUNS[1]);
        while size > 0 && answers.len() < games.len() {
            let part = &games[answers.len()..games.len().min(answers.len() + size)];
            match self.try_on(part)?.map(|case| case.run.fault) {
                None => answers.extend(part.iter().map(Game::outcome)),
                Some(Fault::Wrong(given)) => answers.extend(given),
                Some(_) => size = part.len() / 2,
            }
        }
        Ok(answers)
    }

    /// Runs the round up to its first failure. Each run is prepared during the one before.
    pub fn run(&mut self, round: &mut Round) -> Result<Option<Case>, Failure> {
        let mut next = prepare(round, &mut self.started, self.most_games);
        while let Some((test, games)) = next.take() {
            self.progress
                .show(&format!("passed {} {}", round.passed, round.name));
            let mut prepare_next = || next = prepare(round, &mut self.started, self.most_games);
            let case = if games.len() > self.most_games {
                prepare_next();
                self.run_in_parts(&games, self.most_games)?
            } else if let Some(run) = self.program.run_during(test, &mut prepare_next)? {
                let games = games.clone();
                self.confirm(Case { games, run })?
            } else {
                None
            };
            if case.is_some() {
                return Ok(case);
            }
            round.passed += games.len();
        }
        Ok(None)
    }

    fn run_in_parts(&mut self, mut games: &[Game], size: usize) -> Result<Option<Case>, Failure> {
        while !games.is_empty() {
            let part;
            (part, games) = games.split_at(size.min(self.most_games).min(games.len()));
            if let Some(case) = self.try_on(part)?
                && let Some(case) = self.confirm(case)?
            {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    /// Gives the failure to report, or `None` if the run was only too long for the program. In that
    /// case the later runs are shorter.
    fn confirm(&mut self, case: Case) -> Result<Option<Case>, Failure> {
        let count = case.games.len();
        let is_time_out = matches!(case.run.fault, Fault::TimeOut(_));
        let shorter = match SHORTER_RUNS.iter().find(|&&size| size < count) {
            Some(&size) => size,
            None if is_time_out && count > 1 => count.div_ceil(2),
            None => return Ok(Some(case)),
        };
        let start = Instant::now();
        if let Some(smaller) = self.run_in_parts(&case.games, shorter)? {
            return Ok(Some(smaller));
        }
        let is_only_too_long = if is_time_out {
            // If the parts together took nowhere near the limit, its speed does not explain the
            // time-out. That is forgiven only in a run that is longer than the judge's.
            start.elapsed() >= self.program.timeout / 2 || count > SHORTER_RUNS[1]
        } else {
            // A program with too little room fails every time. One that now passes is erratic.
            self.try_on(&case.games)?.is_some()
        };
        if !is_only_too_long {
            return Ok(Some(case));
        }
        if shorter < self.most_games {
            self.most_games = shorter;
            self.progress.show("");
            let fault = if is_time_out {
                "is too slow for"
            } else {
                "cannot take"
            };
            tell_notes([format_args!(
                "your program {fault} {count} games at once, but passes them in runs of \
                 {shorter}; going on with those"
            )]);
        }
        Ok(None)
    }
}

/// The round's next run, if it has games left. The first runs of all are short, so that a program
/// that always fails leaves little to shrink.
fn prepare(
    round: &mut Round,
    started: &mut usize,
    most_games: usize,
) -> Option<(Test<Outcome>, Vec<Game>)> {
    let size = (1 + 9 * *started).min(round.run_size).min(most_games);
    let games = Vec::from_iter(round.games.by_ref().take(size));
    *started += games.len();
    (!games.is_empty()).then(|| (test(&games, round.outcome), games))
}

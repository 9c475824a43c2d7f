//! Running the program on games, in runs of a size that it can manage.

use std::fmt::Write;

use super::rounds::Round;
use crate::app::cli::failure::Failure;
use crate::app::cli::progress::Progress;
use crate::app::cli::streams::tell_notes;
use crate::app::runner::program::{FailedRun, Fault, Program, Test};
use crate::game::Game;
use crate::game::outcome::Outcome;
use crate::judge::answers::Answers;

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
        read: |output| Answers::new(output).collect(),
    }
}

/// Runs the program once. Gives `None` if it passes.
pub fn try_on(program: &mut Program, games: &[Game]) -> Result<Option<Case>, Failure> {
    let failed = program.run(test(games, None))?;
    Ok(failed.map(|run| Case {
        games: games.to_vec(),
        run,
    }))
}

pub struct Trial<'a> {
    program: &'a mut Program,
    progress: Progress,
    started: usize,
    /// The most games in a run, as far as the program has shown.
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

    /// Runs the round up to its first failure. Each run is prepared during the one before.
    pub fn run(&mut self, round: &mut Round) -> Result<Option<Case>, Failure> {
        let name = round.name;
        let count = round.count;
        let mut passed = 0;
        let mut prepare = |started: &mut usize, most_games: usize| {
            // The first runs are short, so that a program that always fails leaves little to
            // shrink.
            let size = (1 + 9 * *started).min(round.run_size).min(most_games);
            let games = Vec::from_iter(round.games.by_ref().take(size));
            *started += games.len();
            (!games.is_empty()).then(|| (test(&games, round.outcome), games))
        };
        let mut next = prepare(&mut self.started, self.most_games);
        while let Some((test, games)) = next.take() {
            self.progress
                .show(&format!("passed {passed} of {count} {name}"));
            passed += games.len();
            let mut prepare_next = || next = prepare(&mut self.started, self.most_games);
            let case = if games.len() > self.most_games {
                prepare_next();
                self.run_in_parts(&games, self.most_games)?
            } else if let Some(run) = self.program.run_during(test, &mut prepare_next)? {
                self.confirm(Case { games, run })?
            } else {
                None
            };
            if case.is_some() {
                return Ok(case);
            }
        }
        Ok(None)
    }

    fn run_in_parts(&mut self, mut games: &[Game], size: usize) -> Result<Option<Case>, Failure> {
        while !games.is_empty() {
            let part;
            (part, games) = games.split_at(size.min(self.most_games).min(games.len()));
            if let Some(case) = try_on(self.program, part)?
                && let Some(case) = self.confirm(case)?
            {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    /// Reruns the games in smaller runs. The failure stands if one of those fails, if the run was
    /// already small, or if the program is erratic. Otherwise it goes on with the smaller size.
    fn confirm(&mut self, case: Case) -> Result<Option<Case>, Failure> {
        let games = &case.games;
        let Some(&smaller) = SMALLER_RUNS.iter().find(|&&size| size < games.len()) else {
            return Ok(Some(case));
        };
        if let Some(case) = self.run_in_parts(games, smaller)? {
            return Ok(Some(case));
        }
        // A program with too little room fails every time, so one that now passes is erratic.
        // A time-out is not repeated, since that would take long.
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
                "your program {fault} {} games at once, but passes them in runs of {smaller}; \
                 going on with those",
                games.len()
            )]);
        }
        Ok(None)
    }
}

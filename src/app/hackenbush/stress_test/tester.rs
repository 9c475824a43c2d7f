//! Running the program on games, in runs of a size that it can manage.

use std::fmt::Write;
use std::slice;
use std::time::{Duration, Instant};

use super::series::Series;
use crate::app::cli::failure::Failure;
use crate::app::runner::program::{FailedRun, Fault, Program, Test};
use crate::game::Game;
use crate::game::outcome::Outcome;

/// The judge gives few games, so a right program may have room for no more than this.
const JUDGES_RUN: usize = 50;

/// A longer run that fails is tried again in runs of these sizes.
const SHORTER_RUNS: [usize; 2] = [2000, JUDGES_RUN];

/// Games on which the program has failed.
pub struct FailedGames {
    pub games: Vec<Game>,
    pub run: FailedRun<Outcome>,
}

impl FailedGames {
    /// The index of each game that got a wrong answer. There is none if the fault is another.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let answers = match &self.run.fault {
            Fault::Wrong(answers) => &answers[..],
            _ => &[],
        };
        (0..answers.len()).filter(|&index| answers[index] != self.run.test.expected[index])
    }

    pub fn is_time_out(&self) -> bool {
        matches!(self.run.fault, Fault::TimeOut(_))
    }

    pub fn first_mistake(&self) -> Option<&Game> {
        Some(&self.games[self.mistakes().next()?])
    }

    /// The game and the program's answer, if the failure is a wrong answer to a single game.
    pub fn only_mistake(&self) -> Option<(&Game, Outcome)> {
        match (&self.games[..], &self.run.fault) {
            ([game], Fault::Wrong(answers)) => Some((game, answers[0])),
            _ => None,
        }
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
    Test { input, expected }
}

pub struct Tester<'a> {
    pub program: &'a mut Program,
    /// How many games the program has passed, in all series.
    pub passed: usize,
    /// The most games in a run. It is lowered when a run proves too long for the program.
    pub most_games: usize,
    /// Why it was lowered, as in "is too slow for 2000 games at once".
    pub limitation: Option<String>,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a mut Program) -> Tester<'a> {
        Tester {
            program,
            passed: 0,
            most_games: usize::MAX,
            limitation: None,
        }
    }

    /// An empty `status` wipes the line.
    pub fn show_progress(&mut self, status: &str) {
        self.program.progress.show(status);
    }

    /// Runs the program once. Gives `None` if it passes.
    pub fn try_on(&mut self, games: &[Game]) -> Result<Option<FailedGames>, Failure> {
        let failed = self.program.run(test(games, None))?;
        Ok(failed.map(|run| FailedGames {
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
        let mut size = self.most_games.min(JUDGES_RUN);
        while size > 0 && answers.len() < games.len() {
            let part = &games[answers.len()..games.len().min(answers.len() + size)];
            match self.try_on(part)?.map(|failed| failed.run.fault) {
                None => answers.extend(part.iter().map(Game::outcome)),
                Some(Fault::Wrong(given)) => answers.extend(given),
                Some(_) => size = part.len() / 2,
            }
        }
        Ok(answers)
    }

    /// Runs the series up to its first failure.
    pub fn run(&mut self, series: &mut Series) -> Result<Option<FailedGames>, Failure> {
        self.run_for(series, Duration::MAX)
    }

    /// As [`Self::run`], but it starts no run once `time` has passed. The series can be resumed.
    pub fn run_for(
        &mut self,
        series: &mut Series,
        time: Duration,
    ) -> Result<Option<FailedGames>, Failure> {
        let start = Instant::now();
        while start.elapsed() < time {
            self.show_progress(&format!("passed {} {}", series.passed, series.name));
            // The first runs are short, so that a program that always fails leaves little to
            // shrink.
            let size = (1 + 9 * self.passed)
                .min(series.run_size)
                .min(self.most_games);
            let games = Vec::from_iter(series.games.by_ref().take(size));
            if games.is_empty() {
                break;
            }
            let count = games.len();
            if let Some(run) = self.program.run(test(&games, series.outcome))?
                && let Some(failed) =
                    self.confirm_failure_or_shorten_runs(FailedGames { games, run })?
            {
                return Ok(Some(failed));
            }
            series.passed += count;
            self.passed += count;
        }
        Ok(None)
    }

    fn run_in_parts(
        &mut self,
        mut games: &[Game],
        size: usize,
    ) -> Result<Option<FailedGames>, Failure> {
        while !games.is_empty() {
            let part;
            (part, games) = games.split_at(size.min(self.most_games).min(games.len()));
            if let Some(failed) = self.try_on(part)?
                && let Some(failed) = self.confirm_failure_or_shorten_runs(failed)?
            {
                return Ok(Some(failed));
            }
        }
        Ok(None)
    }

    /// Gives the failure to report, or `None` if the run was only too long for the program. Then
    /// the later runs are shorter.
    fn confirm_failure_or_shorten_runs(
        &mut self,
        failed: FailedGames,
    ) -> Result<Option<FailedGames>, Failure> {
        let count = failed.games.len();
        if let Some(game) = failed.first_mistake().filter(|_| count > 1)
            && let Some(alone) = self.try_on(slice::from_ref(game))?
        {
            return Ok(Some(alone));
        }
        let is_time_out = failed.is_time_out();
        let shorter = match SHORTER_RUNS.iter().find(|&&size| size < count) {
            Some(&size) => size,
            None if is_time_out && count > 1 => count.div_ceil(2),
            None => return Ok(Some(failed)),
        };
        let start = Instant::now();
        if let Some(smaller) = self.run_in_parts(&failed.games, shorter)? {
            return Ok(Some(smaller));
        }
        let is_only_too_long = if is_time_out {
            // If the parts together took nowhere near the limit, its speed does not explain the
            // time-out. That is forgiven only in a run that is longer than the judge's.
            start.elapsed() >= self.program.timeout / 2 || count > JUDGES_RUN
        } else {
            // A program with too little room fails every time. One that now passes is erratic.
            self.try_on(&failed.games)?.is_some()
        };
        if !is_only_too_long {
            return Ok(Some(failed));
        }
        if shorter < self.most_games {
            self.most_games = shorter;
            let fault = if is_time_out {
                "is too slow for"
            } else {
                "fails on"
            };
            self.limitation = Some(format!("{fault} {count} games at once"));
        }
        Ok(None)
    }
}

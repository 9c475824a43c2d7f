//! Running the program on games, and timing it.

use std::fmt::Write;
use std::time::{Duration, Instant};
use std::{mem, slice};

use super::references::References;
use crate::app::cli::failure::Failure;
use crate::app::runner::program::{FailedRun, Fault, Program, Test};
use crate::game::Game;
use crate::game::outcome::Outcome;

/// The judge gives few games, so a right program may have room for no more than this.
pub const JUDGES_RUN: usize = 50;

/// A short limit is at least this, since a busy machine may hold any run up.
const LEAST_LIMIT: Duration = Duration::from_millis(200);

/// What an experiment has found, if anything. It fails only if the program cannot be started.
pub type Found<T> = Result<Option<T>, Failure>;

/// Games on which the program has failed.
pub struct FailedGames {
    pub games: Vec<Game>,
    pub run: FailedRun<Outcome>,
    /// What further runs have shown of the cause.
    pub diagnosis: Option<String>,
}

impl FailedGames {
    /// The index of the first game that got a wrong answer. There is none if the fault is another.
    pub fn first_mistake(&self) -> Option<usize> {
        let Fault::Wrong(answers) = &self.run.fault else {
            return None;
        };
        (0..answers.len()).find(|&index| answers[index] != self.run.test.expected[index])
    }

    pub fn is_time_out(&self) -> bool {
        matches!(self.run.fault, Fault::TimeOut(_))
    }

    /// The game and the program's answer, if the failure is a wrong answer to a single game.
    pub fn only_mistake(&self) -> Option<(&Game, Outcome)> {
        match (&self.games[..], &self.run.fault) {
            ([game], Fault::Wrong(answers)) => Some((game, answers[0])),
            _ => None,
        }
    }
}

pub struct Tester<'a> {
    pub program: &'a mut Program,
    pub references: &'a References,
    /// How many games the program has passed, in all series.
    pub passed: usize,
    /// The most games in a run. It is lowered when a run proves too long for the program.
    pub most_games: usize,
    /// Why it was lowered, as in "is too slow for 2000 games at once".
    pub limitation: Option<String>,
    /// The time of its quickest run, if one has passed.
    start_up: Option<Duration>,
    /// What each game added to that, in the latest run of several games that passed.
    time_per_game: Duration,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a mut Program, references: &'a References) -> Tester<'a> {
        Tester {
            program,
            references,
            passed: 0,
            most_games: usize::MAX,
            limitation: None,
            start_up: None,
            time_per_game: Duration::ZERO,
        }
    }

    /// An empty `status` wipes the line.
    pub fn show_progress(&mut self, status: &str) {
        self.program.progress.show(status);
    }

    /// Runs the program once. Gives `None` if it passes.
    pub fn try_on(&mut self, games: &[Game]) -> Found<FailedGames> {
        let mut input = format!("{}\n", games.len());
        for game in games {
            let _ = writeln!(input, "{game}");
        }
        let expected = games.iter().map(Game::outcome).collect();
        let start = Instant::now();
        if let Some(run) = self.program.run(Test { input, expected })? {
            return Ok(Some(FailedGames {
                games: games.to_vec(),
                run,
                diagnosis: None,
            }));
        }
        let time = start.elapsed();
        let start_up = *self
            .start_up
            .insert(self.start_up.unwrap_or(time).min(time));
        if games.len() > 1 {
            self.time_per_game = (time - start_up) / games.len() as u32;
        }
        Ok(None)
    }

    /// How long it would take for so many `games` in so many `runs`, at its pace so far.
    pub fn expected_time(&self, games: usize, runs: usize) -> Duration {
        self.start_up.unwrap_or_default() * runs as u32 + self.time_per_game * games as u32
    }

    /// Does `work` under a *short limit*: twice what a run of so many `games` should take and a
    /// little more, but at most a quarter of the full limit.
    pub fn with_short_limit<T>(&mut self, games: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let short = (LEAST_LIMIT + 2 * self.expected_time(games, 1)).min(self.program.timeout / 4);
        let full = mem::replace(&mut self.program.timeout, short);
        let result = work(self);
        self.program.timeout = full;
        result
    }

    /// The program's answer to `game`, right or wrong, if it gives one.
    pub fn answer(&mut self, game: &Game) -> Found<Outcome> {
        Ok(self.answers(slice::from_ref(game))?.pop())
    }

    /// The program's answers, right or wrong, up to the first game to which it gives none, or
    /// the first run that times out.
    pub fn answers(&mut self, games: &[Game]) -> Result<Vec<Outcome>, Failure> {
        let mut answers = Vec::new();
        let mut size = self.most_games.min(JUDGES_RUN);
        while size > 0 && answers.len() < games.len() {
            let part = &games[answers.len()..games.len().min(answers.len() + size)];
            match self.try_on(part)?.map(|failed| failed.run.fault) {
                None => answers.extend(part.iter().map(Game::outcome)),
                Some(Fault::Wrong(given)) => answers.extend(given),
                Some(Fault::TimeOut(_)) => break,
                Some(_) => size = part.len() / 2,
            }
        }
        Ok(answers)
    }
}

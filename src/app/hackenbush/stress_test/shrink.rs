//! Cutting a failure down until nothing more can go.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::counterweights::Counterweights;
use super::trial::{Case, try_on};
use crate::app::cli::failure::Failure;
use crate::app::cli::progress::Progress;
use crate::app::hackenbush::sample::{Sizes, branches};
use crate::app::runner::program::Program;
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::bush::value::Value;
use crate::game::Game;
use crate::text::phrase::counted;

/// How many candidates share a run; few enough for any right program.
const BATCH: usize = 50;

pub struct Shrinker<'a> {
    program: &'a mut Program,
    counterweights: &'a Counterweights,

    progress: Progress,
    deadline: Instant,
    pub case: Case,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        program: &'a mut Program,
        counterweights: &'a Counterweights,

        case: Case,
    ) -> Shrinker<'a> {
        // A program that is only slow would take a time-out for nearly every try.
        let deadline = Instant::now() + Duration::from_secs(120).max(12 * program.timeout);
        Shrinker {
            program,
            counterweights,
            progress: Progress::new(),
            deadline,
            case,
        }
    }

    /// Returns whether there was time to finish.
    pub fn shrink(&mut self) -> Result<bool, Failure> {
        let mistakes = Vec::from_iter(
            self.case
                .mistakes()
                .take(3)
                .map(|index| self.case.games[index].clone()),
        );
        for game in mistakes {
            if self.adopt(&[game])? {
                break;
            }
        }
        while self.drop_games()?
            || self.weigh_parts()?
            || self.prune()?
            || self.weigh_each_value()?
        {}
        Ok(!self.is_late())
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn try_on(&mut self, games: &[Game]) -> Result<Option<Case>, Failure> {
        let size: usize = self.case.games.iter().map(branches).sum();
        let count = counted(self.case.games.len() as u64, "game");
        let size = counted(size as u64, "branch");
        self.progress
            .show(&format!("shrinking a failure: {count}, {size}"));
        if self.is_late() {
            Ok(None)
        } else {
            try_on(self.program, games)
        }
    }

    /// Takes `games` for the case, if the program fails on them in the same way.
    fn adopt(&mut self, games: &[Game]) -> Result<bool, Failure> {
        let case = self
            .try_on(games)?
            .filter(|case| discriminant(&case.run.fault) == discriminant(&self.case.run.fault));
        Ok(case.map(|case| self.case = case).is_some())
    }

    /// First keeps only a tenth, since a try that fails may cost a time-out. Then drops
    /// ever shorter runs of games, down to one.
    fn drop_games(&mut self) -> Result<bool, Failure> {
        let games = self.case.games.clone();
        for kept in games
            .chunks(games.len().div_ceil(10))
            .filter(|kept| kept.len() < games.len())
        {
            if self.adopt(kept)? {
                return Ok(true);
            }
        }
        let mut length = games.len() / 2;
        while length > 0 {
            let mut start = 0;
            while start < self.case.games.len() && length < self.case.games.len() {
                let mut rest = self.case.games.clone();
                rest.drain(start..rest.len().min(start + length));
                start += if self.adopt(&rest)? { 0 } else { length };
            }
            length /= 2;
        }
        Ok(self.case.games.len() < games.len())
    }

    /// Tries each game without a bush or a branch, one run for each.
    fn prune(&mut self) -> Result<bool, Failure> {
        let mut has_shrunk = false;
        for index in 0..self.case.games.len() {
            let mut games = self.case.games.clone();
            for smaller in by_size(pruned(games[index].bushes())) {
                games[index] = smaller;
                if self.adopt(&games)? {
                    has_shrunk = true;
                    break;
                }
            }
        }
        Ok(has_shrunk)
    }

    /// A cut unbalances a game, and then a wrong value no longer shows. So this tries each
    /// bush, and each cut of it, against the simplest counterweights.
    fn weigh_parts(&mut self) -> Result<bool, Failure> {
        let Some(game) = self.case.wrong_game().cloned() else {
            return Ok(false);
        };
        let mut loads = pruned(game.bushes());
        for (index, &bush) in game.bushes().iter().enumerate() {
            loads.extend(pruned(&[bush]));
            let subtrees = bush.branches().map(|(branch, _)| bush.subtree(branch));
            loads.extend(subtrees.map(|subtree| Game::from(vec![subtree])));
            let mut lighter = game.bushes().to_vec();
            lighter[index] = self.counterweights.worth(bush.value()).unwrap_or(bush);
            loads.push(Game::from(lighter));
        }
        // The bug may lie in the number of bushes, and not in any of them.
        let count = game.bushes().len();
        let stems = |blue: usize| {
            (0..count).map(move |index| Value::from(if index < blue { 1 } else { -1 }))
        };
        for blue in 0..=count {
            loads.push(
                stems(blue)
                    .filter_map(|value| self.counterweights.worth(value))
                    .collect(),
            );
        }
        let mut candidates = Vec::new();
        for load in by_size(loads) {
            let count = if load.bushes().len() == 1 { 8 } else { 2 };
            candidates.extend(
                self.counterweights
                    .balanced(load.bushes(), Value::ZERO, count),
            );
            candidates.push(load);
        }
        self.adopt_smallest(candidates)
    }

    /// A small game that shows the bug may have nothing in common with the one at hand. So
    /// this tries the smallest bush of every value, alone and balanced.
    fn weigh_each_value(&mut self) -> Result<bool, Failure> {
        let Some(game) = self.case.wrong_game().cloned() else {
            return Ok(false);
        };
        let mut candidates = Vec::new();
        for &(value, bush) in &self.counterweights.smallest {
            if value.abs() < Value::from(1) {
                candidates.push(Game::from(vec![bush]));
            }
            if (bush.branch_count() as usize) < branches(&game) {
                candidates.extend(self.counterweights.balanced(&[bush], Value::ZERO, 4));
            }
        }
        self.adopt_smallest(candidates)
    }

    /// Takes the smallest candidate that fails. To save time they are first run in batches, and
    /// only those that fail there are run alone.
    fn adopt_smallest(&mut self, candidates: Vec<Game>) -> Result<bool, Failure> {
        let mut candidates = by_size(candidates);
        let now = size(&self.case.games[0]);
        candidates.truncate(candidates.partition_point(|game| size(game) < now));
        for batch in candidates.chunks(BATCH) {
            let Some(case) = self.try_on(batch)? else {
                continue;
            };
            for index in case.mistakes().take(3) {
                if self.adopt(&batch[index..=index])? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

fn size(game: &Game) -> (usize, usize) {
    (branches(game), game.bushes().len())
}

/// The different ones that are within the judge's limits, the smallest first.
fn by_size(mut games: Vec<Game>) -> Vec<Game> {
    let mut seen = HashSet::new();
    games.retain(|game| (1..=Sizes::JUDGE.bushes).contains(&game.bushes().len()));
    games.retain(|game| seen.insert(game.clone()));
    games.sort_by_key(size);
    games
}

/// The games that one cut leaves, of either colour. A bush that is cut down is dropped.
fn pruned(bushes: &[Bush]) -> Vec<Game> {
    let mut games = Vec::new();
    for (index, bush) in bushes.iter().enumerate() {
        for rest in Branch::all().filter_map(|branch| bush.cut(branch)) {
            let mut bushes = bushes.to_vec();
            bushes[index] = rest;
            bushes.retain(|&bush| bush != Bush::EMPTY);
            games.push(Game::from(bushes));
        }
    }
    games
}

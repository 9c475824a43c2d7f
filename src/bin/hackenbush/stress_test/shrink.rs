//! Cutting a failure down until nothing more can go.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use hackenbush::{Branch, Bush, Game, Value};

use super::counterweights::Counterweights;
use super::program::{Case, Fault, Program};
use crate::cli::failure::Failure;
use crate::cli::phrase::counted;
use crate::cli::progress::Progress;
use crate::cli::random::Random;
use crate::sample::{Sizes, branches};

/// How many candidates share a run.
const BATCH: usize = 150;

pub struct Shrinker<'a> {
    program: &'a Program<'a>,
    counterweights: &'a Counterweights,
    random: &'a mut Random,
    progress: Progress,
    deadline: Instant,
    pub case: Case,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        program: &'a Program,
        counterweights: &'a Counterweights,
        random: &'a mut Random,
        case: Case,
    ) -> Shrinker<'a> {
        // A program that is only slow would take a time-out for nearly every try.
        let deadline = Instant::now() + Duration::from_secs(120).max(12 * program.timeout);
        Shrinker {
            program,
            counterweights,
            random,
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
                .map(|(index, _)| self.case.games[index].clone()),
        );
        for game in mistakes {
            if self.adopt(&[game])? {
                break;
            }
        }
        while self.drop_games()? || self.reweigh()? || self.prune()? || self.start_afresh()? {}
        Ok(!self.is_late())
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    fn try_on(&mut self, games: &[Game]) -> Result<Option<Case>, Failure> {
        let size: usize = self.case.games.iter().map(branches).sum();
        let (count, size) = (
            counted(self.case.games.len() as u64, "game"),
            counted(size as u64, "branch"),
        );
        self.progress
            .show(&format!("shrinking a failure: {count}, {size}"));
        if self.is_late() {
            Ok(None)
        } else {
            self.program.try_on(games)
        }
    }

    /// Takes `games` for the case, if the program fails on them in the same way.
    fn adopt(&mut self, games: &[Game]) -> Result<bool, Failure> {
        let is_alike = discriminant(&self.case.fault);
        let case = self
            .try_on(games)?
            .filter(|case| discriminant(&case.fault) == is_alike);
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
    fn reweigh(&mut self) -> Result<bool, Failure> {
        let Some(game) = self.wrong_game() else {
            return Ok(false);
        };
        let mut loads = pruned(game.bushes());
        for (index, &bush) in game.bushes().iter().enumerate() {
            loads.extend(pruned(&[bush]));
            let subtrees = bush.branches().map(|(branch, _)| bush.subtree(branch));
            loads.extend(subtrees.map(|subtree| Game::from(vec![subtree])));
            let mut lighter = game.bushes().to_vec();
            lighter[index] = self
                .counterweights
                .lightest(bush.value(), self.random)
                .unwrap_or(bush);
            loads.push(Game::from(lighter));
        }
        // The bug may lie in the number of bushes, and not in any of them.
        let count = game.bushes().len();
        let twigs = |blue: usize| {
            (0..count).map(move |index| Value::from(if index < blue { 1 } else { -1 }))
        };
        for blue in 0..=count {
            loads.push(
                twigs(blue)
                    .filter_map(|value| self.counterweights.lightest(value, self.random))
                    .collect(),
            );
        }
        let mut candidates = Vec::new();
        for load in by_size(loads) {
            let count = if load.bushes().len() == 1 { 8 } else { 2 };
            candidates.extend(
                self.counterweights
                    .balanced(load.bushes(), count, self.random),
            );
            candidates.push(load);
        }
        self.screen(candidates)
    }

    /// A small game that shows the bug may have nothing in common with the one at hand. So
    /// this tries the smallest bush of every value, alone and balanced.
    fn start_afresh(&mut self) -> Result<bool, Failure> {
        let Some(game) = self.wrong_game() else {
            return Ok(false);
        };
        let mut candidates = Vec::new();
        for bush in self.counterweights.each_value(self.random) {
            if bush.value().abs() < Value::from(1) {
                candidates.push(Game::from(vec![bush]));
            }
            if (bush.branch_count() as usize) < branches(&game) {
                candidates.extend(self.counterweights.balanced(&[bush], 4, self.random));
            }
        }
        self.screen(candidates)
    }

    /// Takes the smallest of the candidates that fails alone. They share runs, to find those worth a run of their own.
    fn screen(&mut self, candidates: Vec<Game>) -> Result<bool, Failure> {
        let mut candidates = by_size(candidates);
        let now = size(&self.case.games[0]);
        candidates.truncate(candidates.partition_point(|game| size(game) < now));
        for batch in candidates.chunks(BATCH) {
            let Some(case) = self.try_on(batch)? else {
                continue;
            };
            for (index, _) in case.mistakes().take(3) {
                if self.adopt(&batch[index..=index])? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The game, if the case is just one with a wrong answer.
    fn wrong_game(&self) -> Option<Game> {
        match (&self.case.games[..], &self.case.fault) {
            ([game], Fault::Wrong(_)) => Some(game.clone()),
            _ => None,
        }
    }

    /// The bush that the program seems to value wrongly: the one that fails most of its
    /// weighings, while every other passes most of its own.
    pub fn suspect(&mut self) -> Result<Option<Suspect>, Failure> {
        let Some(game) = self.wrong_game() else {
            return Ok(None);
        };
        let mut suspects = Vec::new();
        for (index, &bush) in game.bushes().iter().enumerate() {
            if game.bushes()[..index].contains(&bush) {
                continue;
            }
            let weighings = self.counterweights.balanced(&[bush], 16, self.random);
            let failed = self
                .try_on(&weighings)?
                .map_or(0, |case| case.mistakes().count());
            if 2 * failed > weighings.len() {
                suspects.push(Suspect {
                    index,
                    failed,
                    weighings: weighings.len(),
                });
            }
        }
        Ok(suspects.pop().filter(|_| suspects.is_empty()))
    }
}

pub struct Suspect {
    pub index: usize,
    pub failed: usize,
    pub weighings: usize,
}

fn size(game: &Game) -> (usize, usize) {
    (branches(game), game.bushes().len())
}

/// The different ones that are within the judge's limits, the smallest first.
fn by_size(games: Vec<Game>) -> Vec<Game> {
    let mut sorted = BTreeMap::<(usize, usize), Vec<Game>>::new();
    for game in games
        .into_iter()
        .filter(|game| (1..=Sizes::JUDGE.bushes).contains(&game.bushes().len()))
    {
        let alike = sorted.entry(size(&game)).or_default();
        if !alike.contains(&game) {
            alike.push(game);
        }
    }
    sorted.into_values().flatten().collect()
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

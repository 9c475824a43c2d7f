//! Cutting a failure down until nothing more can go.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::references::References;
use super::trial::{Case, Trial};
use crate::app::cli::failure::Failure;
use crate::app::hackenbush::sample::branches;
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::game::Game;
use crate::text::phrase::counted;

/// Shrinking stops after this time or this many time limits, whichever is longer.
const LEAST_TIME: Duration = Duration::from_secs(120);
const LEAST_TIME_IN_TIMEOUTS: u32 = 12;

/// How many of the games that got a wrong answer in a long run are tried alone.
const MISTAKES_TRIED_ALONE: usize = 3;

/// Makes `case` as small as it can be while the program still fails on it in the same way.
/// Returns whether there was time to finish.
pub fn shrink(
    trial: &mut Trial,
    references: &References,
    case: &mut Case,
) -> Result<bool, Failure> {
    let mut shrinker = Shrinker {
        deadline: Instant::now() + LEAST_TIME.max(LEAST_TIME_IN_TIMEOUTS * trial.program.timeout),
        trial,
        case,
    };
    shrinker.keep_one_mistake()?;
    while shrinker.drop_games()? || shrinker.prune(references)? {}
    Ok(!shrinker.is_late())
}

/// Each method that returns a `bool` says whether the case has become smaller.
struct Shrinker<'a, 'p> {
    trial: &'a mut Trial<'p>,
    deadline: Instant,
    case: &'a mut Case,
}

impl Shrinker<'_, '_> {
    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    /// Takes `games` for the case, if the program fails on them in the same way.
    fn adopt(&mut self, games: &[Game]) -> Result<bool, Failure> {
        if self.is_late() {
            return Ok(false);
        }
        let size: usize = self.case.games.iter().map(branches).sum();
        self.trial.progress.show(&format!(
            "shrinking a failure: {}, {}",
            counted(self.case.games.len() as u64, "game"),
            counted(size as u64, "branch")
        ));
        match self.trial.try_on(games)? {
            Some(case) if discriminant(&case.run.fault) == discriminant(&self.case.run.fault) => {
                *self.case = case;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    fn keep_one_mistake(&mut self) -> Result<(), Failure> {
        let games = self.case.games.clone();
        for index in Vec::from_iter(self.case.mistakes().take(MISTAKES_TRIED_ALONE)) {
            if self.adopt(&games[index..=index])? {
                break;
            }
        }
        Ok(())
    }

    /// First tries each tenth of the games alone. That needs only one failing run, and a failing
    /// run may take a whole time limit. Then it drops ever shorter stretches of games, down to one.
    fn drop_games(&mut self) -> Result<bool, Failure> {
        let games = self.case.games.clone();
        for kept in games.chunks(games.len().div_ceil(10)) {
            if kept.len() < games.len() && self.adopt(kept)? {
                return Ok(true);
            }
        }
        let mut length = games.len() / 2;
        while length > 0 {
            let mut start = 0;
            while start < self.case.games.len() && length < self.case.games.len() {
                let mut rest = self.case.games.clone();
                rest.drain(start..rest.len().min(start + length));
                if !self.adopt(&rest)? {
                    start += length;
                }
            }
            length /= 2;
        }
        Ok(self.case.games.len() < games.len())
    }

    /// Tries smaller forms of each game, one run for each.
    fn prune(&mut self, references: &References) -> Result<bool, Failure> {
        let mut has_shrunk = false;
        for index in 0..self.case.games.len() {
            let mut games = self.case.games.clone();
            for smaller in smaller_games(&games[index], references) {
                games[index] = smaller;
                if self.adopt(&games)? {
                    has_shrunk = true;
                    break;
                }
            }
        }
        Ok(has_shrunk)
    }
}

/// The games that one cut leaves, and those with as many bushes that are all lone branches, since
/// the bug may lie in the number of bushes. The smallest come first.
fn smaller_games(game: &Game, references: &References) -> Vec<Game> {
    let count = game.bushes().len();
    let mut games = Vec::new();
    for blue in 0..=count {
        let signs = (0..count).map(|index| if index < blue { 1 } else { -1 });
        games.push(signs.flat_map(|sign| references.whole(sign)).collect());
    }
    for (index, bush) in game.bushes().iter().enumerate() {
        for rest in Branch::all().filter_map(|branch| bush.cut(branch)) {
            let mut bushes = game.bushes().to_vec();
            bushes[index] = rest;
            bushes.retain(|&bush| bush != Bush::EMPTY);
            games.push(Game::from(bushes));
        }
    }
    games.retain(|smaller| (1..branches(game)).contains(&branches(smaller)));
    games.sort_by_cached_key(branches);
    games
}

//! Cutting a failure down until nothing more can go.

use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::references::References;
use super::tester::{FailedGames, Tester};
use crate::app::cli::failure::Failure;
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::game::Game;
use crate::game::sample::branches;

/// Makes `failed` as small as it can be while the program still fails on it in the same way, and it
/// still has the bush `kept`. Returns whether that was done within the `time`.
pub fn shrink(
    tester: &mut Tester,
    failed: &mut FailedGames,
    kept: Option<Bush>,
    time: Duration,
) -> Result<bool, Failure> {
    let mut shrinker = Shrinker {
        deadline: Instant::now() + time,
        tester,
        failed,
    };
    while shrinker.drop_games()? || shrinker.prune(kept)? {}
    Ok(!shrinker.is_late())
}

/// Each method that returns a `bool` says whether the failure has become smaller.
struct Shrinker<'a, 'p> {
    tester: &'a mut Tester<'p>,
    deadline: Instant,
    failed: &'a mut FailedGames,
}

impl Shrinker<'_, '_> {
    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    /// Takes `games` for the failure, if the program fails on them in the same way.
    fn adopt(&mut self, games: &[Game]) -> Result<bool, Failure> {
        if self.is_late() {
            return Ok(false);
        }
        let size: usize = self.failed.games.iter().map(branches).sum();
        self.tester
            .show_progress(&format!("shrinking a failure; branches left: {size}"));
        match self.tester.try_on(games)? {
            Some(failed)
                if discriminant(&failed.run.fault) == discriminant(&self.failed.run.fault) =>
            {
                *self.failed = failed;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Drops ever shorter stretches of games, down to one. The last go first, since the earlier
    /// games of a series are smaller.
    fn drop_games(&mut self) -> Result<bool, Failure> {
        let count = self.failed.games.len();
        let mut length = count / 2;
        while length > 0 {
            for start in (0..self.failed.games.len()).step_by(length).rev() {
                let mut rest = self.failed.games.clone();
                rest.drain(start..rest.len().min(start + length));
                if !rest.is_empty() {
                    self.adopt(&rest)?;
                }
            }
            length /= 2;
        }
        Ok(self.failed.games.len() < count)
    }

    /// Tries smaller forms of each game.
    fn prune(&mut self, kept: Option<Bush>) -> Result<bool, Failure> {
        let mut has_shrunk = false;
        for index in 0..self.failed.games.len() {
            let mut games = self.failed.games.clone();
            let mut candidates = smaller_games(&games[index], self.tester.references);
            candidates.retain(|game| kept.is_none_or(|bush| game.bushes().contains(&bush)));
            // Wrong answers can be sought for many games in one run, which a crash cannot.
            if self.failed.only_mistake().is_some() && !self.is_late() {
                let mut answers = self.tester.answers(&candidates)?.into_iter();
                candidates.retain(|game| answers.next() != Some(game.outcome()));
            }
            for smaller in candidates {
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
    games.dedup();
    games
}

//! Finding out early that a program cannot manage the judge's largest game.
//!
//! A search through every line of play passes small games, and its time grows so steeply that it
//! would reach its first time-out only after minutes.

use std::slice;
use std::time::{Duration, Instant};

use super::tester::{FailedGames, Tester};
use crate::app::cli::failure::Failure;
use crate::bush::Bush;
use crate::game::Game;
use crate::game::sample::{Sizes, bush_of};
use crate::random::Random;

const MOST_BRANCHES: usize = Sizes::JUDGE.bushes * Sizes::JUDGE.branches;

/// Finding the size takes several runs. So each gets only the time limit divided by this, on top of
/// the time that the program takes to start.
const LIMIT_DIVISOR: u32 = 20;

/// The run on the largest game, if the program runs out of time on it. Any other failure is left
/// for the series to find in a smaller game.
pub fn try_largest_game(tester: &mut Tester) -> Result<Option<FailedGames>, Failure> {
    tester.show_progress("trying a game of the judge's largest size");
    Ok(tester
        .try_on(&[largest_game()])?
        .filter(FailedGames::is_time_out))
}

/// Says at what size the program becomes slow. That is found by a binary search over the lowest
/// branches of the `largest` game, which takes about one time limit at most.
pub fn find_size(tester: &mut Tester, largest: &Game) -> Result<String, Failure> {
    tester.show_progress("looking for the size at which it becomes slow");
    let timeout = tester.program.timeout;
    let start = Instant::now();
    tester.try_on(&[lowest_branches(largest, 1)])?;
    let start_up = start.elapsed();
    let patience = (timeout / LIMIT_DIVISOR + 2 * start_up).min(timeout);

    tester.program.timeout = patience;
    let (mut quick, mut slow) = (1, MOST_BRANCHES);
    while quick + 1 < slow && start.elapsed() < timeout {
        let size = (quick + slow) / 2;
        match tester.try_on(slice::from_ref(&lowest_branches(largest, size)))? {
            Some(failed) if failed.is_time_out() => slow = size,
            _ => quick = size,
        }
    }
    tester.program.timeout = timeout;
    Ok(sentences(quick, slow, patience))
}

fn sentences(quick: usize, slow: usize, patience: Duration) -> String {
    let Sizes { bushes, branches } = Sizes::JUDGE;
    format!(
        "It slows down at about {slow} branches in all, with up to {} in a bush: with the game \
         below cut down to {quick} branches it ended within {} ms, and with {slow} it did not. The \
         whole game has {bushes} bushes of {branches} branches, as the judge's may. If your \
         program tries every line of play, no wait will be long enough. Each bush has a value of \
         its own, and those add up: `hackenbush explain BRRB + RB` shows how.",
        slow.div_ceil(bushes),
        patience.as_millis()
    )
}

/// Five bushes, each with its negative. A search is slowest in a game that is this close.
fn largest_game() -> Game {
    let random = &mut Random::new(0);
    let bushes = (0..Sizes::JUDGE.bushes / 2).map(|_| bush_of(Sizes::JUDGE.branches, random));
    bushes.flat_map(|bush| [bush, -bush]).collect()
}

/// Takes a branch from each bush in turn, from the stems up, so that the game stays close.
fn lowest_branches(game: &Game, count: usize) -> Game {
    let bushes = game.bushes();
    let part = |(index, bush): (usize, &Bush)| {
        let kept = bush.branches().take((count - index).div_ceil(bushes.len()));
        kept.fold(Bush::EMPTY, |part, (branch, owner)| {
            part.with(branch, owner)
        })
    };
    bushes.iter().enumerate().take(count).map(part).collect()
}

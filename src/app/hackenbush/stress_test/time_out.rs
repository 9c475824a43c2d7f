//! Finding out why a run timed out: an endless loop, or a search that is too slow.
//!
//! The input is shrunk under a short limit. If the program is only slow, what is left takes a
//! little more than that limit, and passes under the full one. A loop times out again.

use std::iter::repeat_n;
use std::slice;
use std::time::Duration;

use super::series::SMALL;
use super::shrink::shrink;
use super::tester::{FailedGames, Found, Tester};
use crate::app::cli::failure::Failure;
use crate::app::cli::streams::tell_notes;
use crate::app::runner::program::Conduct;
use crate::bush::Bush;
use crate::game::Game;
use crate::game::sample::{Sizes, bush_of};
use crate::random::Random;
use crate::text::phrase::counted;

/// Looks for a hang behind `failed`, which has just timed out, and returns whether it found one. It
/// shrinks the first of the `suspects` that overruns the short limit, and `failed` becomes the
/// result if that times out too. A program that hangs only now and then leaves `failed` as it is.
pub fn find_hang(
    tester: &mut Tester,
    failed: &mut FailedGames,
    suspects: &[Vec<Game>],
) -> Result<bool, Failure> {
    tester.show_progress("");
    tell_notes([format_args!(
        "a run of {} has timed out; looking for the reason",
        counted(failed.games.len() as u64, "game")
    )]);
    if conduct(tester, failed)? == Conduct::Erratic {
        return Ok(true);
    }
    for games in suspects {
        let slow = tester.with_short_limit(games.len(), |tester| tester.try_on(games))?;
        let Some(mut slow) = slow.filter(FailedGames::is_time_out) else {
            continue;
        };
        let is_minimal = tester.with_short_limit(games.len(), |tester| {
            shrink(tester, &mut slow, None, Duration::from_secs(20))
        })?;
        if !is_minimal {
            break;
        }
        if slow.games != failed.games {
            tester.show_progress("giving a smaller input the full time limit");
            match tester.try_on(&slow.games)?.filter(FailedGames::is_time_out) {
                Some(confirmed) => *failed = confirmed,
                None => break,
            }
        }
        failed.diagnosis = (tester.passed > 0).then(|| diagnosis(&failed.games));
        return Ok(true);
    }
    Ok(false)
}

/// Repeats the run under the short limit, so that a program whose time is close to the full one is
/// not called erratic.
pub fn conduct(tester: &mut Tester, failed: &FailedGames) -> Result<Conduct, Failure> {
    tester.with_short_limit(failed.games.len(), |tester| {
        tester.program.conduct(&failed.run)
    })
}

fn diagnosis(games: &[Game]) -> String {
    let input = match (games, games[0].bushes()) {
        ([_], [bush]) => format!("the bush {bush}, which is worth {}", bush.value()),
        _ => "the input below".into(),
    };
    format!(
        "It does not end on {input}, but ends quickly once any branch is cut. You might look for \
         an endless loop."
    )
}

/// A search through every line of play passes small games, and would reach its first time-out only
/// after minutes. So this is tried early. It gives a failure only for a time-out, and leaves any
/// other for the series to find in a smaller game.
pub fn try_largest_game(tester: &mut Tester) -> Found<FailedGames> {
    tester.show_progress("trying a game of the judge's largest size");
    let largest = largest_game();
    let failed = tester.try_on(slice::from_ref(&largest))?;
    let Some(mut failed) = failed.filter(FailedGames::is_time_out) else {
        return Ok(None);
    };
    // A loop would also show on small bushes, on ten lone branches, or on one of its bushes alone.
    let alone = |&bush: &Bush| Game::from(vec![bush]);
    let mut small = tester.references.by_size();
    small.retain(|bush| bush.branch_count() <= SMALL);
    let lone_branches = repeat_n(small[0], Sizes::JUDGE.bushes).collect();
    let mut suspects = vec![small.iter().map(alone).collect(), vec![lone_branches]];
    suspects.extend(largest.bushes().iter().map(|bush| vec![alone(bush)]));
    if !find_hang(tester, &mut failed, &suspects)? {
        failed.diagnosis = Some(tester.with_short_limit(1, |tester| find_size(tester, &largest))?);
    }
    Ok(Some(failed))
}

/// Says at what size the program overruns its time limit, which must be a short one. That is found
/// by a binary search over the lowest branches of the `largest` game.
fn find_size(tester: &mut Tester, largest: &Game) -> Result<String, Failure> {
    tester.show_progress("looking for the size at which it becomes slow");
    let Sizes { bushes, branches } = Sizes::JUDGE;
    let (mut quick, mut slow) = (1, bushes * branches);
    while quick + 1 < slow {
        let size = (quick + slow) / 2;
        match tester.try_on(&[lowest_branches(largest, size)])? {
            Some(failed) if failed.is_time_out() => slow = size,
            _ => quick = size,
        }
    }
    Ok(format!(
        "Before that it passed {} of up to six branches. It slows down at about {slow} branches in \
         all, with up to {} in a bush: with the game below cut down to {quick} branches it ended \
         within {} ms, and with {slow} it did not. The whole game has {bushes} bushes of \
         {branches} branches, as the judge's may. A search is fast enough only if it does two \
         things, and yours may lack either. It must value each bush alone, and not the whole game \
         at once, as `hackenbush explain BRRB + RB` shows. And it must remember the values, so \
         that no bush is searched twice. If it does both, look for a loop that takes several \
         bushes, as when a table has filled.",
        counted(tester.passed as u64, "game"),
        slow.div_ceil(bushes),
        tester.program.timeout.as_millis()
    ))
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

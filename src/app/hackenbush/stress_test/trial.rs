//! Taking a program through a series of games, in runs of a size that it can manage.

use std::time::{Duration, Instant};

use super::series::Series;
use super::tester::{FailedGames, Found, JUDGES_RUN, Tester};
use super::time_out;
use crate::game::Game;

/// A longer run that fails is tried again in runs of these sizes.
const SHORTER_RUNS: [usize; 2] = [2000, JUDGES_RUN];

/// Runs the series up to its first failure. It starts no run once `time` has passed, and can then
/// be called again.
pub fn run(tester: &mut Tester, series: &mut Series, time: Duration) -> Found<FailedGames> {
    let start = Instant::now();
    while series.passed < series.count && start.elapsed() < time {
        let Series {
            name,
            count,
            passed,
            ..
        } = *series;
        let run_size = series.run_size.min(tester.most_games);
        let left = tester.expected_time(count - passed, (count - passed).div_ceil(run_size));
        let estimate = match passed {
            0 => String::new(),
            _ => format!(", about {} s left at this pace", left.as_secs() + 1),
        };
        tester.show_progress(&format!("passed {passed} of {count}{estimate}: {name}"));

        // The first runs are short, so that a program that always fails leaves little to shrink.
        let size = run_size.min(1 + 9 * tester.passed);
        let games = Vec::from_iter(series.games.by_ref().take(size));
        if let Some(failed) = run_in_parts(tester, &games, size)? {
            return Ok(Some(failed));
        }
        series.passed += games.len();
        tester.passed += games.len();
    }
    Ok(None)
}

fn run_in_parts(tester: &mut Tester, mut games: &[Game], size: usize) -> Found<FailedGames> {
    while !games.is_empty() {
        let part;
        (part, games) = games.split_at(size.min(tester.most_games).min(games.len()));
        if let Some(failed) = tester.try_on(part)?
            && let Some(failed) = confirm_failure_or_shorten_runs(tester, failed)?
        {
            return Ok(Some(failed));
        }
    }
    Ok(None)
}

/// Gives the failure to report, or `None` if the run was only too long for the program. Then the
/// later runs are shorter.
fn confirm_failure_or_shorten_runs(
    tester: &mut Tester,
    mut failed: FailedGames,
) -> Found<FailedGames> {
    let count = failed.games.len();
    if let Some(index) = failed.first_mistake().filter(|_| count > 1)
        && let Some(alone) = tester.try_on(&failed.games[index..=index])?
    {
        return Ok(Some(alone));
    }
    let is_time_out = failed.is_time_out();
    if is_time_out {
        let parts = Vec::from_iter(failed.games.chunks(JUDGES_RUN).map(Vec::from));
        if time_out::find_hang(tester, &mut failed, &parts)? {
            return Ok(Some(failed));
        }
    }
    let shorter = match SHORTER_RUNS.iter().find(|&&size| size < count) {
        Some(&size) => size,
        None if is_time_out && count > 1 => count.div_ceil(2),
        None => return Ok(Some(failed)),
    };
    let start = Instant::now();
    if let Some(smaller) = run_in_parts(tester, &failed.games, shorter)? {
        return Ok(Some(smaller));
    }
    let limitation = match is_time_out {
        true if start.elapsed() >= tester.program.timeout / 2 => "is too slow for",
        // The parts together took nowhere near the limit, so its speed does not explain the
        // time-out. That is forgiven only in a run that is longer than the judge's.
        true if count > JUDGES_RUN => "hangs on, or is too slow for,",
        // A program with too little room fails every time. One that now passes is erratic.
        false if tester.try_on(&failed.games)?.is_some() => "fails on",
        _ => return Ok(Some(failed)),
    };
    if shorter < tester.most_games {
        tester.most_games = shorter;
        tester.limitation = Some(format!("{limitation} {count} games at once"));
    }
    Ok(None)
}

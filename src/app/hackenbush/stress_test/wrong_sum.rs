//! Finding a pattern in the sums that a program gets wrong, when no bush is to blame.
//!
//! Each pattern is tested on a series of simple games, and is reported only if the program's
//! answers to that series follow it, and it also covers the game that failed.

use std::fmt;

use super::references::{GREATEST_SUM, References};
use super::trial::Trial;
use crate::app::cli::failure::Failure;
use crate::app::hackenbush::close_games::finest;
use crate::app::hackenbush::sample::Sizes;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::outcome::Outcome;

pub struct WrongSum {
    /// The simplest game that shows the pattern.
    pub game: Game,
    pattern: Pattern,
}

enum Pattern {
    /// It names a winner for the simplest game whose sum is 0.
    Zero,
    /// It answers `2` to every sum that was tried, from the least up to `greatest` in size.
    Tolerance { greatest: Value },
    /// It is right on the whole numbers below `least` in size, and wrong there.
    Overflow { least: i32 },
}

/// `failed` is a game that the program gets wrong.
pub fn find(
    trial: &mut Trial,
    references: &References,
    failed: &Game,
) -> Result<Option<WrongSum>, Failure> {
    let game = Game::from_iter(references.whole(1).chain(references.whole(-1)));
    if let Some(Outcome::Blue | Outcome::Red) = trial.answer(&game)? {
        let pattern = Pattern::Zero;
        return Ok(Some(WrongSum { game, pattern }));
    }
    if trial.answer(failed)? == Some(Outcome::Second)
        && let Some(found) = tolerance(trial, references, failed.value())?
    {
        return Ok(Some(found));
    }
    overflow(trial, references, failed)
}

/// Tries the bushes worth 1/16384, 1/8192 and so on up to 1, with the sign of `failed_sum`.
fn tolerance(
    trial: &mut Trial,
    references: &References,
    failed_sum: Value,
) -> Result<Option<WrongSum>, Failure> {
    let sign = failed_sum.units().signum() as i32;
    let sums = (1..=Sizes::JUDGE.branches)
        .rev()
        .map(|branches| finest(branches) * sign);
    let games = Vec::from_iter(sums.map(|sum| Game::from_iter(references.worth(sum))));
    let answers = trial.answers(&games)?;
    let zeros = answers
        .iter()
        .take_while(|&&answer| answer == Outcome::Second)
        .count();
    let ([.., last_wrong], rest @ [first_right, ..]) = games.split_at(zeros) else {
        return Ok(None);
    };
    let is_right_above = rest
        .iter()
        .map(Game::outcome)
        .eq(answers[zeros..].iter().copied());
    if !is_right_above || failed_sum.abs() >= first_right.value().abs() {
        return Ok(None);
    }
    Ok(Some(WrongSum {
        game: last_wrong.clone(),
        pattern: Pattern::Tolerance {
            greatest: last_wrong.value().abs(),
        },
    }))
}

/// Tries games whose running total reaches 1, 2 and so on, for either player. Each total is tried
/// as the sum, and as a peak from which the total comes back to 0.
fn overflow(
    trial: &mut Trial,
    references: &References,
    failed: &Game,
) -> Result<Option<WrongSum>, Failure> {
    let mut games = Vec::new();
    for total in (1..=GREATEST_SUM).flat_map(|size| [size, -size]) {
        games.push(Game::from_iter(references.whole(total)));
        if total.abs() <= GREATEST_SUM / 2 {
            games.push(
                references
                    .whole(total)
                    .chain(references.whole(-total))
                    .collect(),
            );
        }
    }
    let answers = trial.answers(&games)?;
    let mut answered = games.into_iter().zip(answers);
    let Some((game, _)) = answered.find(|(game, answer)| game.outcome() != *answer) else {
        return Ok(None);
    };
    let least = peak(&game).numerator() as i32;
    // With a lone branch for each bush, the totals are small. If it fails that game too, the size
    // of the total is not the cause.
    let small = references.with_lone_branches(&game);
    if peak(failed) <= Value::from(least - 1) || trial.answer(&small)? != Some(small.outcome()) {
        return Ok(None);
    }
    Ok(Some(WrongSum {
        game,
        pattern: Pattern::Overflow { least },
    }))
}

/// The furthest from 0 that the total gets, as the bushes are added in order.
fn peak(game: &Game) -> Value {
    let mut total = Value::ZERO;
    let mut peak = Value::ZERO;
    for bush in game.bushes() {
        total += bush.value();
        peak = peak.max(total.abs());
    }
    peak
}

impl fmt::Display for WrongSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pattern {
            Pattern::Zero => write!(
                f,
                "It names a winner even for one blue branch and one red. Check what it prints \
                 for a sum of exactly 0."
            ),
            Pattern::Tolerance { greatest } => write!(
                f,
                "It takes very small sums for zero, up to {greatest}, but gets {} right. That \
                 suggests a tolerance or rounding. A value can be as fine as 1/16384, so compare \
                 with 0 exactly.",
                greatest * 2
            ),
            Pattern::Overflow { least } => write!(
                f,
                "It is right on sums up to {} in size, and goes wrong when the running total \
                 reaches {least}, which suggests overflow. \
                 A sum can be as large as {GREATEST_SUM}.",
                least - 1
            ),
        }
    }
}

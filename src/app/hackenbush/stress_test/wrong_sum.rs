//! Finding sums that are too small or too large for a program.
//!
//! Each is sought in a series of simple games. It is reported only if it covers the game that
//! failed, and the program also fails a second game with the same sum and other bushes.

use super::references::{GREATEST_SUM, References};
use super::tester::Tester;
use crate::app::cli::failure::Failure;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::close_games::finest;
use crate::game::outcome::Outcome;
use crate::game::sample::Sizes;

/// Tries the bushes worth 1/16384, 1/8192 and so on up to 1, with the sign of the game `failed`.
pub fn tolerance(
    tester: &mut Tester,
    references: &References,
    failed: &Game,
) -> Result<Option<String>, Failure> {
    let sign = if failed.value() < Value::ZERO { -1 } else { 1 };
    let sums = (1..=Sizes::JUDGE.branches)
        .rev()
        .map(|branches| finest(branches) * sign);
    let games = Vec::from_iter(sums.map(|sum| Game::from(vec![references.worth(sum)])));
    let answers = tester.answers(&games)?;
    let zeros = answers
        .iter()
        .take_while(|&&answer| answer == Outcome::Second)
        .count();
    let (wrong @ [least, ..], right @ [first_right, ..]) = games.split_at(zeros) else {
        return Ok(None);
    };
    let greatest = wrong[zeros - 1].value();
    let confirming_game = Game::from(vec![first_right.bushes()[0], references.worth(-greatest)]);
    let is_confirmed = right
        .iter()
        .map(Game::outcome)
        .eq(answers[zeros..].iter().copied())
        && failed.value().abs() < first_right.value().abs()
        && tester.answer(&confirming_game)? == Some(Outcome::Second);
    Ok(is_confirmed.then(|| {
        format!(
            "It answers `2` for very small sums, from {} to {greatest}, but gets {} right. You \
             might check for a tolerance or rounding: the sum must be compared with 0 exactly.",
            least.value(),
            first_right.value()
        )
    }))
}

pub fn overflow(
    tester: &mut Tester,
    references: &References,
    failed: &Game,
) -> Result<Option<String>, Failure> {
    let games = references.rising_totals();
    let answers = tester.answers(&games)?;
    let mut answered = games.into_iter().zip(answers);
    let Some((game, answer)) = answered.find(|(game, answer)| game.outcome() != *answer) else {
        return Ok(None);
    };
    let least = peak(&game).numerator() as i32;
    let is_confirmed = least > 1
        && peak(failed) > Value::from(least - 1)
        && tester.answer(&with_first_bush_split(&game, references))? == Some(answer);
    Ok(is_confirmed.then(|| {
        format!(
            "It is right on whole sums up to {} in size, and goes wrong when the running total \
             reaches {least}. You might check for overflow, since a sum can be as large as \
             {GREATEST_SUM}.",
            least - 1
        )
    }))
}

/// The same whole sums in other bushes. A game that has no room for one more stays as it is.
fn with_first_bush_split(game: &Game, references: &References) -> Game {
    let bushes = game.bushes();
    if bushes.len() == Sizes::JUDGE.bushes {
        return game.clone();
    }
    let first = bushes[0].value().numerator() as i32;
    let halves = references
        .whole(first / 2)
        .chain(references.whole(first - first / 2));
    halves.chain(bushes[1..].iter().copied()).collect()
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

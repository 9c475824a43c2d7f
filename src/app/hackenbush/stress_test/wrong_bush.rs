//! Finding the smallest bush that a program values wrongly, and the value that it gives it.

use std::cmp::Ordering;
use std::fmt;
use std::time::{Duration, Instant};

use super::references::References;
use super::rounds::Round;
use super::trial::{Case, Trial};
use super::weighing::{Counterweights, weighings};
use crate::app::cli::failure::Failure;
use crate::app::hackenbush::sample::branches;
use crate::bush::Bush;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::outcome::Outcome;

/// How long to spend on weighing all the bushes that are smaller than a wrong one.
const TIME_FOR_SMALLER_BUSHES: Duration = Duration::from_secs(20);

/// The most games in one run of weighings.
const RUN_SIZE: usize = 2000;

/// References of up to this many branches are checked, so that a smaller bush can be measured
/// more finely against them.
const LARGEST_EXTRA_COUNTERWEIGHT: u32 = 7;

pub struct WrongBush {
    pub bush: Bush,
    /// The smallest game found in which its wrong value changes the answer.
    pub game: Game,
    /// What the program's answers show of the value that it gives the bush.
    estimate: Estimate,
}

/// If both ends are equal that is the value, and otherwise it lies strictly between them.
#[derive(Default)]
struct Estimate {
    low: Option<Value>,
    high: Option<Value>,
}

/// Gives `None` unless a wrong value for some bush explains the program's answers. `failed` is a
/// game that it gets wrong.
pub fn find(
    trial: &mut Trial,
    references: &References,
    failed: &Game,
) -> Result<Option<WrongBush>, Failure> {
    // The references and the game's own bushes are few, so they show quickly if any bush is wrong.
    let mut bushes = [&references.by_size(), failed.bushes()].concat();
    bushes.sort_by_cached_key(|bush| bush.branch_count());
    let Some(mut weighing) = first_wrong(trial, references, bushes)? else {
        return Ok(None);
    };

    let size = weighing.bushes()[0].branch_count();
    let mut smaller = Vec::from_iter(Bush::all().filter(|bush| bush.branch_count() < size));
    smaller.sort_by_cached_key(|bush| bush.branch_count());
    let start = Instant::now();
    let in_time = smaller
        .into_iter()
        .take_while(move |_| start.elapsed() < TIME_FOR_SMALLER_BUSHES);
    weighing = first_wrong(trial, references, in_time)?.unwrap_or(weighing);

    match answer_in_any_order(trial, &weighing)? {
        Some(answer) if answer != Outcome::Second => measure(trial, references, weighing, answer),
        _ => Ok(None),
    }
}

/// The first weighing of `bushes` that gets a wrong answer.
fn first_wrong(
    trial: &mut Trial,
    references: &References,
    bushes: impl IntoIterator<Item = Bush>,
) -> Result<Option<Game>, Failure> {
    let case = trial.run(&mut Round {
        name: "games that look for a wrong bush",
        games: Box::new(weighings(references, bushes)),
        run_size: RUN_SIZE,
        outcome: Some(Outcome::Second),
        passed: 0,
    })?;
    Ok(case.as_ref().and_then(Case::first_mistake).cloned())
}

/// The program's answer to `game`, if it is the same whichever bush comes first. If it is not, the
/// fault lies in how the program adds up, and weighing says nothing about any bush.
fn answer_in_any_order(trial: &mut Trial, game: &Game) -> Result<Option<Outcome>, Failure> {
    let mut bushes = game.bushes().to_vec();
    let answer = trial.answer(game)?;
    for _ in 1..bushes.len() {
        bushes.rotate_left(1);
        if trial.answer(&Game::from(bushes.clone()))? != answer {
            return Ok(None);
        }
    }
    Ok(answer)
}

/// A binary search for the value that the program gives the bush of `weighing`, to which it has
/// given `answer`. Gives `None` if its answers fit no value.
fn measure(
    trial: &mut Trial,
    references: &References,
    weighing: Game,
    answer: Outcome,
) -> Result<Option<WrongBush>, Failure> {
    let bush = weighing.bushes()[0];
    let counterweights = checked_counterweights(trial, references, bush.branch_count())?;
    let mut estimate = Estimate::default();
    let mut smallest = weighing;
    while let Some(guess) = estimate.next_guess()
        && let Some(game) = counterweights.weigh(bush, guess)
        && let Some(answer) = trial.answer(&game)?
    {
        if !estimate.narrow(guess, answer) {
            return Ok(None);
        }
        if answer != game.outcome() && branches(&game) < branches(&smallest) {
            smallest = game;
        }
    }
    if !estimate.narrow(bush.value(), answer) {
        return Ok(None);
    }
    // The first bush is weighed before the program has shown that it ever answers `2`. If its
    // value seems only just wrong, the program may simply mishandle a sum of 0.
    if bush.branch_count() == 1 && estimate.ends_at(bush.value()) {
        return Ok(None);
    }
    Ok(Some(WrongBush {
        bush,
        game: smallest,
        estimate,
    }))
}

/// The references with fewer than `branches`, which are known to be right, and the slightly larger
/// ones that pass a weighing against those.
fn checked_counterweights(
    trial: &mut Trial,
    references: &References,
    branches: u32,
) -> Result<Counterweights, Failure> {
    let mut counterweights = Counterweights::smaller_than(branches, references);
    for size in branches..=LARGEST_EXTRA_COUNTERWEIGHT {
        let of_size = references
            .all
            .iter()
            .filter(|(_, bush)| bush.branch_count() == size);
        let games = of_size.filter_map(|&(value, bush)| counterweights.weigh(bush, value));
        let games = Vec::from_iter(games);
        for (game, answer) in games.iter().zip(trial.answers(&games)?) {
            if answer == Outcome::Second {
                counterweights.add(game.bushes()[0]);
            }
        }
    }
    Ok(counterweights)
}

impl Estimate {
    /// Simple numbers come first, since they need only simple counterweights.
    fn next_guess(&self) -> Option<Value> {
        match (self.low, self.high) {
            (None, None) => Some(Value::ZERO),
            (Some(low), None) => Some((low * 2).max(1.into())),
            (None, Some(high)) => Some((high * 2).min((-1).into())),
            (Some(low), Some(high)) => {
                let middle = Value::from_wide_units((low + high).units() / 2);
                (low < middle && middle < high).then_some(middle)
            }
        }
    }

    /// Takes in the program's `answer` to a weighing that supposed the bush to be worth `guess`.
    /// Returns whether that agrees with its earlier answers.
    fn narrow(&mut self, guess: Value, answer: Outcome) -> bool {
        let found = match answer {
            Outcome::Blue => Ordering::Greater,
            Outcome::Red => Ordering::Less,
            Outcome::Second => Ordering::Equal,
        };
        if let Some(known) = self.compare(guess) {
            return found == known;
        }
        if found.is_ge() {
            self.low = Some(guess);
        }
        if found.is_le() {
            self.high = Some(guess);
        }
        true
    }

    fn ends_at(&self, number: Value) -> bool {
        self.low == Some(number) || self.high == Some(number)
    }

    /// How the value compares with `number`, if that is known.
    fn compare(&self, number: Value) -> Option<Ordering> {
        match (self.low, self.high) {
            (Some(low), Some(high)) if low == high => Some(low.cmp(&number)),
            (Some(low), _) if low >= number => Some(Ordering::Greater),
            (_, Some(high)) if high <= number => Some(Ordering::Less),
            _ => None,
        }
    }
}

impl fmt::Display for WrongBush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bush = self.bush;
        write!(f, "It values the bush {} ", bush.to_notation())?;
        if self.estimate.ends_at(bush.value()) {
            write!(f, "strictly ")?;
        }
        match (self.estimate.low, self.estimate.high) {
            (Some(low), Some(high)) if low == high => write!(f, "as {low}"),
            (Some(low), Some(high)) => write!(f, "between {low} and {high}"),
            (Some(low), None) => write!(f, "above {low}"),
            (None, Some(high)) => write!(f, "below {high}"),
            (None, None) => write!(f, "wrongly"),
        }?;
        write!(
            f,
            ", but that bush is worth {}. In judge input it is {bush}. (Your values are measured \
             with a lone blue branch as 1.)",
            bush.value()
        )
    }
}

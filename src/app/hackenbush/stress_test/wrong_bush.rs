//! Finding a small bush for which a program answers as if it had another value, and that value.
//!
//! Weighing means nothing unless the program adds up a value for each bush, so this is only for one
//! that is right on lone branches.

use std::fmt;
use std::time::Duration;

use super::references::sort_by_size;
use super::series::Series;
use super::tester::{FailedGames, Found, Tester};
use super::trial;
use super::weighing::{Counterweights, weighings};
use crate::app::cli::failure::Failure;
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::outcome::Outcome;

/// The most games in one run of weighings.
const RUN_SIZE: usize = 2000;

/// Every bush of up to this many branches is weighed. Each reference of that size that the program
/// gets right can then be a counterweight, and more counterweights give a finer measurement.
const SMALL: u32 = 7;

pub struct WrongBush {
    pub bush: Bush,
    /// The run in which its wrong value changed the answer.
    pub weighing: FailedGames,
    /// What the program's answers show of the value that it gives the bush.
    estimate: Estimate,
    /// A branch that the program gets right once it has changed places with its sibling, and the
    /// bush that this gives.
    mirror: Option<(Branch, Bush)>,
}

/// If both ends are equal that is the value, and otherwise it lies strictly between them.
#[derive(Default)]
struct Estimate {
    low: Option<Value>,
    high: Option<Value>,
}

/// Gives `None` unless a wrong value for some bush explains the program's answers. `failed` is a
/// game that it gets wrong.
pub fn find(tester: &mut Tester, failed: &Game) -> Found<WrongBush> {
    // One of the game's own bushes is wrong if any is, so no larger one needs weighing.
    let largest = failed.bushes().iter().map(|bush| bush.branch_count()).max();
    let mut bushes = Vec::from_iter(Bush::all().filter(|bush| bush.branch_count() <= SMALL));
    bushes.extend(tester.references.by_size().iter().chain(failed.bushes()));
    bushes.retain(|bush| Some(bush.branch_count()) <= largest);
    sort_by_size(&mut bushes);
    let games = weighings(tester.references, bushes).collect();
    let mut series = Series::new("games that look for a wrong bush", games, RUN_SIZE);
    let Some(weighing) = trial::run(tester, &mut series, Duration::MAX)? else {
        return Ok(None);
    };
    let Some((game, answer)) = weighing.only_mistake() else {
        return Ok(None);
    };
    let bush = game.bushes()[0];
    let counterweights = checked_counterweights(tester, bush.branch_count())?;
    let mut estimate = measure(tester, &counterweights, bush)?;
    if !estimate.narrow(bush.value(), answer)
        || !is_confirmed(tester, &counterweights, bush, &estimate)?
    {
        return Ok(None);
    }
    Ok(Some(WrongBush {
        bush,
        weighing,
        estimate,
        mirror: right_mirror_image(tester, &counterweights, bush)?,
    }))
}

/// A binary search for the value that the program gives `bush`.
fn measure(
    tester: &mut Tester,
    counterweights: &Counterweights,
    bush: Bush,
) -> Result<Estimate, Failure> {
    let mut estimate = Estimate::default();
    while let Some(guess) = estimate.next_guess()
        && let Some(game) = counterweights.weigh(bush, guess)
        && let Some(answer) = tester.answer(&game)?
    {
        estimate.narrow(guess, answer);
    }
    Ok(estimate)
}

/// Whether `estimate` predicts the answers to new games, in which the bush comes first or last, and
/// once or repeated. They balance it at each bound, at 1 beyond those, and at its true value.
fn is_confirmed(
    tester: &mut Tester,
    counterweights: &Counterweights,
    bush: Bush,
    estimate: &Estimate,
) -> Result<bool, Failure> {
    let one = Value::from(1);
    let below = estimate.low.into_iter().flat_map(|low| [low, low - one]);
    let above = estimate
        .high
        .into_iter()
        .flat_map(|high| [high, high + one]);
    let mut games = Vec::new();
    let mut predictions = Vec::new();
    for supposed in below.chain(above).chain([bush.value()]) {
        for bushes in counterweights.all_weighings(bush, supposed) {
            games.extend([bushes.iter().rev().copied().collect(), Game::from(bushes)]);
            predictions.extend([estimate.predict(supposed); 2]);
        }
    }
    Ok(tester
        .answers(&games)?
        .into_iter()
        .map(Some)
        .eq(predictions))
}

/// Moves each branch to its sibling's place, from the top down, until the program is right.
fn right_mirror_image(
    tester: &mut Tester,
    counterweights: &Counterweights,
    bush: Bush,
) -> Found<(Branch, Bush)> {
    for (branch, _) in Vec::from_iter(bush.branches()).into_iter().rev() {
        if let Some(parent) = branch.parent()
            && let image = with_children_swapped(bush, Branch::STEM, parent)
            && let Some(game) = counterweights.weigh(image, image.value())
            && tester.answer(&game)? == Some(Outcome::Second)
        {
            return Ok(Some((branch, image)));
        }
    }
    Ok(None)
}

/// The part of `bush` from `root` up, with the two children of `parent` swapped.
fn with_children_swapped(bush: Bush, root: Branch, parent: Branch) -> Bush {
    let Some(owner) = bush.owner(root) else {
        return Bush::EMPTY;
    };
    let mut carried = Vec::from_iter(
        root.children()
            .map(|child| with_children_swapped(bush, child, parent)),
    );
    if root == parent {
        carried.reverse();
    }
    Bush::new(owner, carried).expect("a mirror image of a bush is a bush")
}

/// The references with fewer than `branches`, which are known to be right, and the slightly larger
/// ones that pass a weighing against those.
fn checked_counterweights(tester: &mut Tester, branches: u32) -> Result<Counterweights, Failure> {
    let references = tester.references;
    let mut counterweights = Counterweights::smaller_than(branches, references);
    for size in branches..=SMALL {
        let of_size = references
            .0
            .iter()
            .filter(|(_, bush)| bush.branch_count() == size);
        let games = of_size.filter_map(|(&value, &bush)| counterweights.weigh(bush, value));
        let games = Vec::from_iter(games);
        for (game, answer) in games.iter().zip(tester.answers(&games)?) {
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
        if let Some(predicted) = self.predict(guess) {
            return answer == predicted;
        }
        if answer != Outcome::Red {
            self.low = Some(guess);
        }
        if answer != Outcome::Blue {
            self.high = Some(guess);
        }
        true
    }

    /// The answer to a weighing that supposes the bush to be worth `guess`, if that is known.
    fn predict(&self, guess: Value) -> Option<Outcome> {
        match (self.low, self.high) {
            (Some(low), Some(high)) if low == high => Some(Outcome::of(low - guess)),
            (Some(low), _) if low >= guess => Some(Outcome::Blue),
            (_, Some(high)) if high <= guess => Some(Outcome::Red),
            _ => None,
        }
    }
}

impl fmt::Display for WrongBush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bush = self.bush;
        let given = match (self.estimate.low, self.estimate.high) {
            (Some(low), Some(high)) if low == high => format!("{low}"),
            (Some(low), Some(high)) => format!("strictly between {low} and {high}"),
            (Some(low), None) => format!("more than {low}"),
            (None, Some(high)) => format!("less than {high}"),
            (None, None) => "something else".into(),
        };
        // Notation does not tell left from right, so it could name a bush that the program gets
        // right.
        let notation = bush.to_notation();
        let (name, spelling) = match Bush::from_notation(&notation) {
            Ok(named) if named == bush => (notation, format!(" In judge input it is {bush}.")),
            _ => (bush.to_string(), String::new()),
        };
        write!(
            f,
            "It answers as if the bush {name} were worth {given}, but that bush is worth \
             {}.{spelling} (Values are measured with a lone blue branch as 1.)",
            bush.value()
        )?;
        if let Some((branch, image)) = self.mirror {
            write!(
                f,
                " It is right on the mirror image {image}, where branch {branch} has changed \
                 sides. You might check each step that uses branch {branch}."
            )?;
        }
        Ok(())
    }
}

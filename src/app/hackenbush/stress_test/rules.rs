//! Rules about whole games, and the gate that each must pass before it is stated.

use std::collections::HashSet;

use super::references::GREATEST_SUM;
use super::series::close_games;
use super::tester::{Found, JUDGES_RUN, Tester};
use crate::app::cli::failure::Failure;
use crate::bush::Bush;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::close_games::finest;
use crate::game::outcome::Outcome::{self, Blue, Red, Second};
use crate::game::sample::{Sizes, branches};
use crate::random::Random;

/// If a program goes wrong with fewer bushes than this, their number is not a likely cause.
const LEAST_SUSPECT_COUNT: usize = 4;

/// How a program with some bug would answer a game of these bushes.
type Answer = fn(&[Bush]) -> Outcome;

/// Common bugs, each with what to say of it.
const BUGS: [(Answer, &str); 13] = [
    (
        |bushes| outcome(&bushes[..1]),
        "It answers as if it left out all but the first bush.",
    ),
    (
        |bushes| outcome(bushes.last()),
        "It answers as if it left out all but the last bush.",
    ),
    (
        |bushes| outcome(&bushes[1..]),
        "It answers as if it left out the first bush.",
    ),
    (
        |bushes| outcome(&bushes[..bushes.len() - 1]),
        "It answers as if it left out the last bush.",
    ),
    (
        |bushes| outcome(HashSet::<&Bush>::from_iter(bushes)),
        "It answers as if it left out any bush that repeats another.",
    ),
    (
        |bushes| by_sign(bushes, [Blue, Second, Red]),
        "It answers as if the players were swapped: a positive sum is a win for Blue, and it \
         prints `R`.",
    ),
    (
        |bushes| by_sign(bushes, [Red, Blue, Blue]),
        "It prints `B` for a sum of exactly 0, which is a win for the second player.",
    ),
    (
        |bushes| by_sign(bushes, [Red, Red, Blue]),
        "It prints `R` for a sum of exactly 0, which is a win for the second player.",
    ),
    (
        |bushes| by_sign(bushes, [Blue, Second, Blue]),
        "It prints `B` for a negative sum. You might check whether the total can be below 0.",
    ),
    (
        |bushes| by_sign(bushes, [Second, Second, Blue]),
        "It prints `2` for a negative sum. You might check how the total is compared with 0.",
    ),
    (|_| Blue, "It prints `B` for every game."),
    (
        with_whole_total,
        "It answers as if its total lost its fraction after each bush. You might check whether the \
         total is kept in an integer.",
    ),
    (
        with_only_signs,
        "It answers as if each bush counted only 1 or -1, for the player who would win it alone.",
    ),
];

/// The test of every rule. A rule must predict the program's answers to the game that failed, and
/// to 300 fresh games of the judge's size, half of them with a sum at or near 0.
pub struct Gate<'a, 't> {
    pub tester: &'a mut Tester<'t>,
    failed: &'a Game,
    games: Vec<Game>,
}

impl<'a, 't> Gate<'a, 't> {
    pub fn new(tester: &'a mut Tester<'t>, failed: &'a Game, random: &mut Random) -> Self {
        let mut games = vec![failed.clone()];
        // Games of the judge's size seldom repeat a bush, so these are needed too.
        let lone_branches = Sizes {
            branches: 1,
            ..Sizes::JUDGE
        };
        games.extend((0..100).map(|_| lone_branches.game(random)));
        games.extend(close_games(150, random));
        games.extend((0..150).map(|_| Sizes::JUDGE.game(random)));
        Gate {
            tester,
            failed,
            games,
        }
    }

    /// Whether the program answers as `rule` says. That gives `None` for the games that it does not
    /// cover, which are left out.
    fn passes(&mut self, rule: &dyn Fn(&Game) -> Option<Outcome>) -> Result<bool, Failure> {
        let mut games = self.games.clone();
        games.retain(|game| rule(game).is_some());
        for part in games.chunks(JUDGES_RUN) {
            if !part.iter().filter_map(rule).eq(self.tester.answers(part)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn common_bug(&mut self) -> Found<String> {
        for (answer, sentence) in BUGS {
            if self.passes(&|game| Some(answer(game.bushes())))? {
                return Ok(Some(sentence.into()));
            }
        }
        Ok(None)
    }

    /// If the number of bushes is the cause, shrinking has left only lone branches.
    pub fn too_many_bushes(&mut self) -> Found<String> {
        let count = self.failed.bushes().len();
        let rule = |game: &Game| (game.bushes().len() < count).then(|| game.outcome());
        let holds = count >= LEAST_SUSPECT_COUNT && is_lone(self.failed) && self.passes(&rule)?;
        Ok(holds.then(|| {
            format!(
                "It is right up to {} bushes, and wrong at {count}, even on lone branches. You \
                 might check how it reads the count of bushes, and how many it has room for.",
                count - 1
            )
        }))
    }

    /// True of any program that adds up a value for each bush, whatever its rule for what a branch
    /// carries.
    pub fn is_right_on_lone_branches(&mut self) -> Result<bool, Failure> {
        self.passes(&|game| is_lone(game).then(|| game.outcome()))
    }

    /// Tries the sums 1/16384, 1/8192 and so on, for as long as the program answers `2`.
    pub fn tolerance(&mut self) -> Found<String> {
        let sums = Vec::from_iter((1..=Sizes::JUDGE.branches).rev().map(finest));
        let game = |&sum: &Value| Game::from(vec![self.tester.references.worth(sum)]);
        let games = Vec::from_iter(sums.iter().map(game));
        let answers = self.tester.answers(&games)?;
        let Some(twos @ 1..) = answers.iter().position(|&answer| answer != Second) else {
            return Ok(None);
        };
        let [greatest, first_right] = [sums[twos - 1], sums[twos]];
        let rule = |game: &Game| match game.value().abs() {
            size if size <= greatest => Some(Second),
            size => (size >= first_right).then(|| game.outcome()),
        };
        let holds = answers[twos] == Blue
            && self.failed.value().abs() < first_right
            && self.passes(&rule)?;
        Ok(holds.then(|| {
            format!(
                "It answers `2` for small sums, from {} to {greatest}, but gets {first_right} \
                 right. You might check for a tolerance, rounding or a conversion to an integer: \
                 the sum must be compared with 0 exactly.",
                sums[0]
            )
        }))
    }

    /// Tries ever larger whole sums.
    pub fn overflow(&mut self) -> Found<String> {
        let games = self.tester.references.rising_totals();
        let mut answered = games.iter().zip(self.tester.answers(&games)?);
        let Some((game, _)) = answered.find(|(game, answer)| game.outcome() != *answer) else {
            return Ok(None);
        };
        let least = peak(game);
        let safe = least - Value::from(1);
        let rule = |game: &Game| (peak(game) <= safe).then(|| game.outcome());
        let holds = safe > Value::ZERO && peak(self.failed) > safe && self.passes(&rule)?;
        Ok(holds.then(|| {
            format!(
                "It is right on whole sums up to {safe} in size, and goes wrong when the running \
                 total reaches {least}. You might check for overflow, since a sum can be as large \
                 as {GREATEST_SUM}."
            )
        }))
    }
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

fn is_lone(game: &Game) -> bool {
    branches(game) == game.bushes().len()
}

fn outcome<'a>(bushes: impl IntoIterator<Item = &'a Bush>) -> Outcome {
    Outcome::of(bushes.into_iter().map(|bush| bush.value()).sum())
}

/// The `answers` are for a negative sum, for 0, and for a positive sum.
fn by_sign(bushes: &[Bush], answers: [Outcome; 3]) -> Outcome {
    match outcome(bushes) {
        Red => answers[0],
        Second => answers[1],
        Blue => answers[2],
    }
}

/// The total is rounded towards 0 after each bush, as C does when it adds a `double` to an `int`.
fn with_whole_total(bushes: &[Bush]) -> Outcome {
    let add = |total: Value, bush: &Bush| Value::from((total + bush.value()).to_f64() as i32);
    Outcome::of(bushes.iter().fold(Value::ZERO, add))
}

fn with_only_signs(bushes: &[Bush]) -> Outcome {
    let sign = |bush: &Bush| Value::from(bush.value().units().signum() as i32);
    Outcome::of(bushes.iter().map(sign).sum())
}

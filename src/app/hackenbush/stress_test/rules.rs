//! Testing whether a program adds its bushes up.
//!
//! Games of lone branches come first, since no wrong rule for what a branch carries can affect
//! them. They have only whole values, so games with halves follow, in every order.

use std::collections::HashSet;
use std::iter::repeat_n;
use std::slice;

use super::tester::{FailedGames, Tester};
use crate::app::cli::failure::Failure;
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::bush::player::Player;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::outcome::Outcome;
use crate::game::sample::Sizes;

/// If a program goes wrong with fewer bushes than this, their number is not a likely cause.
const LEAST_SUSPECT_COUNT: usize = 4;

/// A common bug: the answers that it would give, and what to say if a program gives just those.
struct Bug {
    answer: fn(&[Bush]) -> Outcome,
    sentence: &'static str,
}

const BUGS: [Bug; 10] = [
    Bug {
        answer: |bushes| outcome(&bushes[..1]),
        sentence: "It answers as if it left out all but the first bush.",
    },
    Bug {
        answer: |bushes| outcome(&bushes[bushes.len() - 1..]),
        sentence: "It answers as if it left out all but the last bush.",
    },
    Bug {
        answer: |bushes| outcome(&bushes[1..]),
        sentence: "It answers as if it left out the first bush.",
    },
    Bug {
        answer: |bushes| outcome(&bushes[..bushes.len() - 1]),
        sentence: "It answers as if it left out the last bush.",
    },
    Bug {
        answer: |bushes| outcome(HashSet::<&Bush>::from_iter(bushes)),
        sentence: "It answers as if it left out any bush that repeats another.",
    },
    Bug {
        answer: |bushes| Outcome::of(-Game::from(bushes.to_vec()).value()),
        sentence: "It answers as if the players were swapped: a positive sum is a win for Blue, \
                   and it prints `R`.",
    },
    Bug {
        answer: |bushes| with_zero_as(Outcome::Blue, bushes),
        sentence: "It prints `B` for a sum of exactly 0, which is a win for the second player.",
    },
    Bug {
        answer: |bushes| with_zero_as(Outcome::Red, bushes),
        sentence: "It prints `R` for a sum of exactly 0, which is a win for the second player.",
    },
    Bug {
        answer: with_whole_total,
        sentence: "It answers as if its total lost its fraction after each bush. You might check \
                   whether the total is kept in an integer.",
    },
    Bug {
        answer: with_only_signs,
        sentence: "It answers as if each bush counted only 1 or -1, for the player who would win \
                   it alone.",
    },
];

pub enum Adding {
    /// Its answers are those of a program that adds up some value for each bush.
    Adds,
    /// It goes wrong for this reason, which also explains the failure at hand.
    Cause(String),
    Unknown,
}

pub fn test(tester: &mut Tester, failed: &FailedGames) -> Result<Adding, Failure> {
    let most_bushes = failed
        .games
        .iter()
        .map(|game| game.bushes().len())
        .max()
        .unwrap_or(0);
    if failed.only_mistake().is_none() && most_bushes < LEAST_SUSPECT_COUNT {
        return Ok(Adding::Unknown);
    }
    let counts = 1..=Sizes::JUDGE.bushes;
    let lone_games = counts.flat_map(|count| [mixed(count), by_colour(count)].concat());
    let lone_games = Vec::from_iter(lone_games);
    let games = [lone_games.clone(), with_halves(), with_a_bush_worth_two()].concat();
    let answers = tester.answers(&games)?;

    if let Some((failed_game, answer)) = failed.only_mistake() {
        for bug in BUGS {
            let predict = |game: &Game| (bug.answer)(game.bushes());
            if predict(failed_game) == answer && games.iter().map(predict).eq(answers.clone()) {
                return Ok(Adding::Cause(bug.sentence.into()));
            }
        }
        let missing = failed_game.outcome();
        if answers.len() == games.len() && !answers.contains(&missing) {
            return Ok(Adding::Cause(format!(
                "It never answered `{missing}` in {} more games, although that is right for {} of \
                 them. You might check the sign of the total, and how it is compared with 0.",
                games.len(),
                games
                    .iter()
                    .filter(|game| game.outcome() == missing)
                    .count()
            )));
        }
    }

    let is_wrong = |&index: &usize| answers.get(index) != Some(&games[index].outcome());
    let Some(first_wrong) = (0..lone_games.len()).find(is_wrong) else {
        // A program that adds may have a wrong value for a half, but order cannot matter to it.
        let adds = !depends_on_order(&games, &answers);
        return Ok(if adds { Adding::Adds } else { Adding::Unknown });
    };
    let count = games[first_wrong].bushes().len();
    if (LEAST_SUSPECT_COUNT..=most_bushes).contains(&count) {
        // In these games the total stays small, so its size cannot be the cause.
        for game in mixed(count) {
            if tester.try_on(slice::from_ref(&game))?.is_some() {
                return Ok(Adding::Cause(format!(
                    "On lone branches it is right up to {} bushes, and wrong at {count}. You might \
                     check how it reads the count of bushes, and how many it has room for.",
                    count - 1
                )));
            }
        }
    }
    Ok(Adding::Unknown)
}

/// Games of `count` lone branches, whose colours alternate except perhaps at the end.
fn mixed(count: usize) -> Vec<Game> {
    let mut games = Vec::new();
    for first in [lone(Player::Blue), lone(Player::Red)] {
        for last in [first, -first] {
            let start = [first, -first].into_iter().cycle().take(count - 1);
            games.push(start.chain([last]).collect());
        }
    }
    games
}

/// Games of `count` lone branches, first all those of one colour and then all those of the other.
fn by_colour(count: usize) -> Vec<Game> {
    let mut games = Vec::new();
    for first in [lone(Player::Blue), lone(Player::Red)] {
        for others in 0..count {
            games.push(
                repeat_n(first, count - others)
                    .chain(repeat_n(-first, others))
                    .collect(),
            );
        }
    }
    games
}

/// Every game of up to three bushes that are worth 1, -1, 1/2 or -1/2, in every order.
fn with_halves() -> Vec<Game> {
    let bushes = ["B", "R", "BR", "RB"];
    let mut sums = Vec::from(bushes.map(String::from));
    for shorter in 0..bushes.len() + bushes.len().pow(2) {
        sums.extend(bushes.map(|bush| format!("{} {bush}", sums[shorter])));
    }
    sums.iter().map(|sum| game(sum)).collect()
}

/// These tell a program that drops repeats from one that drops opposites, and one that counts only
/// signs from one that rounds halves.
fn with_a_bush_worth_two() -> Vec<Game> {
    Vec::from(["BB R R", "B B RR"].map(game))
}

fn game(sum: &str) -> Game {
    Game::from_notation(sum).expect("these are bushes")
}

/// Whether one of the games is another one backwards, and got a different answer.
fn depends_on_order(games: &[Game], answers: &[Outcome]) -> bool {
    let answered = || games.iter().zip(answers);
    answered().any(|(game, answer)| {
        let is_reverse = |other: &Game| other.bushes().iter().rev().eq(game.bushes());
        answered().any(|(other, other_answer)| is_reverse(other) && other_answer != answer)
    })
}

fn lone(owner: Player) -> Bush {
    Bush::EMPTY.with(Branch::STEM, owner)
}

fn outcome<'a>(bushes: impl IntoIterator<Item = &'a Bush>) -> Outcome {
    Outcome::of(bushes.into_iter().map(|bush| bush.value()).sum())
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

fn with_zero_as(winner: Outcome, bushes: &[Bush]) -> Outcome {
    match outcome(bushes) {
        Outcome::Second => winner,
        right => right,
    }
}

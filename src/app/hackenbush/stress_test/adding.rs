//! Testing whether a program adds its bushes up, on games of lone branches. No wrong rule for what
//! a branch carries can affect those.

use std::collections::HashSet;
use std::iter::repeat_n;
use std::slice;

use super::tester::{FailedGames, Tester};
use crate::app::cli::failure::Failure;
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::bush::player::Player;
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

const BUGS: [Bug; 8] = [
    Bug {
        answer: |bushes| outcome(&bushes[..1]),
        sentence: "It does not add up all the bushes: it leaves out all but the first.",
    },
    Bug {
        answer: |bushes| outcome(&bushes[bushes.len() - 1..]),
        sentence: "It does not add up all the bushes: it leaves out all but the last.",
    },
    Bug {
        answer: |bushes| outcome(&bushes[1..]),
        sentence: "It does not add up all the bushes: it leaves out the first.",
    },
    Bug {
        answer: |bushes| outcome(&bushes[..bushes.len() - 1]),
        sentence: "It does not add up all the bushes: it leaves out the last.",
    },
    Bug {
        answer: |bushes| outcome(HashSet::<&Bush>::from_iter(bushes)),
        sentence: "It does not add up all the bushes: it leaves out any that repeats another.",
    },
    Bug {
        answer: |bushes| Outcome::of(-Game::from(bushes.to_vec()).value()),
        sentence: "It swaps the players: a positive sum is a win for Blue, and it prints `R`.",
    },
    Bug {
        answer: |bushes| with_zero_as(Outcome::Blue, bushes),
        sentence: "It prints `B` for a sum of exactly 0, which is a win for the second player.",
    },
    Bug {
        answer: |bushes| with_zero_as(Outcome::Red, bushes),
        sentence: "It prints `R` for a sum of exactly 0, which is a win for the second player.",
    },
];

pub enum Adding {
    Right,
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
    let games = Vec::from_iter(counts.flat_map(|count| [mixed(count), by_colour(count)].concat()));
    let answers = tester.answers(&games)?;
    let is_wrong = |&index: &usize| answers.get(index) != Some(&games[index].outcome());
    let Some(first_wrong) = (0..games.len()).find(is_wrong) else {
        return Ok(Adding::Right);
    };

    for bug in BUGS {
        let predict = |game: &Game| (bug.answer)(game.bushes());
        if failed
            .only_mistake()
            .is_some_and(|(game, answer)| predict(game) == answer)
            && games.iter().map(predict).eq(answers.iter().copied())
            && tester.answers_as(&with_a_stalk(), predict)?
        {
            return Ok(Adding::Cause(bug.sentence.into()));
        }
    }

    let count = games[first_wrong].bushes().len();
    if (LEAST_SUSPECT_COUNT..=most_bushes).contains(&count) {
        // In these games the total stays small, so its size cannot be the cause.
        for game in mixed(count) {
            if tester.try_on(slice::from_ref(&game))?.is_some() {
                return Ok(Adding::Cause(format!(
                    "On lone branches it is right up to {} bushes, and wrong at {count}. Check how \
                     it reads the count of bushes, and how many it has room for.",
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

/// Lone branches cannot tell a program that drops repeats from one that drops opposites. These can.
fn with_a_stalk() -> [Game; 2] {
    ["BB R R", "B B RR"].map(|sum| Game::from_notation(sum).expect("these are bushes"))
}

fn lone(owner: Player) -> Bush {
    Bush::EMPTY.with(Branch::STEM, owner)
}

fn outcome<'a>(bushes: impl IntoIterator<Item = &'a Bush>) -> Outcome {
    Outcome::of(bushes.into_iter().map(|bush| bush.value()).sum())
}

fn with_zero_as(winner: Outcome, bushes: &[Bush]) -> Outcome {
    match outcome(bushes) {
        Outcome::Second => winner,
        right => right,
    }
}

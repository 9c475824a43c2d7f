//! What every explanation says in the same words.

use std::fmt::Display;

use hackenbush::{Outcome, Player};

pub const PLAYERS: [Player; 2] = [Player::Blue, Player::Red];

pub const QUESTION: &str = "Who wins, and with which cut?";

pub fn verdict(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Blue => {
            "The sum is above zero, so Blue wins no matter who starts. The answer is B."
        }
        Outcome::Red => "The sum is below zero, so Red wins no matter who starts. The answer is R.",
        Outcome::Second => "The sum is zero, so whoever moves second wins. The answer is 2.",
    }
}

/// The sum and the verdict, in the room that a sheet has.
pub fn short_verdict(sum: impl Display, outcome: Outcome) -> Vec<String> {
    let winner = match outcome {
        Outcome::Blue => "Blue wins.",
        Outcome::Red => "Red wins.",
        Outcome::Second => "Whoever moves second wins.",
    };
    vec![format!("Sum: {sum}"), winner.into()]
}

/// What a puzzle has in the place of [`short_verdict`].
pub fn question() -> Vec<String> {
    vec![QUESTION.into(), String::new()]
}

/// `cut` is its name, the value that it leaves, and whether it wins.
pub fn best_cut(player: Player, cut: Option<(String, impl Display, bool)>) -> String {
    let Some((name, value, wins)) = cut else {
        return format!("{player} has nothing to cut, and loses on moving first.");
    };
    let result = if wins { "wins" } else { "loses" };
    format!("{player}'s best cut is {name}: it leaves {value} and {result}.")
}

/// The words of `Sum: 1/2 + 1/2 - 1 = 0`, one at a time, since there may be millions.
pub fn sum(
    terms: impl ExactSizeIterator<Item = String>,
    total: impl Display,
) -> impl Iterator<Item = String> {
    let ending = match terms.len() {
        0 => Some(total.to_string()),
        1 => None,
        _ => Some(format!("= {total}")),
    };
    let terms = terms
        .enumerate()
        .map(|(index, term)| match term.strip_prefix('-') {
            _ if index == 0 => term,
            Some(magnitude) => format!("- {magnitude}"),
            None => format!("+ {term}"),
        });
    std::iter::once("Sum:".into()).chain(terms).chain(ending)
}

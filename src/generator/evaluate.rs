//! The one place where the value of a bush is computed.

use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::bush::player::Player;
use crate::bush::value::{UNITS_IN_ONE, Value};

const ONE: i32 = UNITS_IN_ONE as i32;

/// The value of `bush`, by the shortcut that holds for trees.
pub fn evaluate(bush: Bush) -> Value {
    Value::from_units(subtree(bush, Branch::STEM))
}

fn subtree(bush: Bush, branch: Branch) -> i32 {
    let carried = || -> i32 { branch.children().map(|child| subtree(bush, child)).sum() };
    match bush.owner(branch) {
        None => 0,
        Some(Player::Blue) => on_blue(carried()),
        Some(Player::Red) => -on_blue(-carried()),
    }
}

/// A blue branch that carries x is worth (x + p) / 2^(p-1), for the least
/// positive integer p with x + p > 1.
fn on_blue(carried: i32) -> i32 {
    let mut lifted = carried + ONE;
    let mut divisor = 1;
    while lifted <= ONE {
        lifted += ONE;
        divisor *= 2;
    }
    assert_eq!(lifted % divisor, 0, "a value is finer than one unit");
    lifted / divisor
}

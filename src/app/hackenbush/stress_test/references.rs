//! Weighing every value in an order in which no error can cancel.
//!
//! Take a program that adds up a value for each bush, and its value of a lone blue branch as
//! the unit. The smallest bush of each value is that value's *reference*. Each reference is
//! weighed only against references that were weighed before it. So if all these games get the
//! answer `2`, then by induction every reference has its right value, and any other bush can be
//! weighed against one of them.

use super::counterweights::Counterweights;
use crate::bush::Bush;
use crate::bush::value::Value;
use crate::game::Game;

/// A game worth 0 for each reference but the first, in the order of the induction.
pub fn reference_games(counterweights: &Counterweights) -> Vec<Game> {
    let unit = counterweights
        .worth(Value::from(1))
        .expect("a blue branch is worth 1");
    // In rising order of value, so that they can be searched.
    let mut proved = vec![unit.value()];
    let mut games = Vec::new();
    let mut waiting = counterweights.smallest.clone();
    waiting.retain(|&(_, bush)| bush != unit);
    // Small bushes get the first chance, so that a failure is small too.
    for most_branches in 1.. {
        waiting.retain(|&(value, bush)| {
            let Some(game) = (bush.branch_count() <= most_branches)
                .then(|| weighed(bush, &proved, counterweights))
                .flatten()
            else {
                return true;
            };
            proved.insert(proved.partition_point(|&other| other < value), value);
            games.push(game);
            false
        });
        if waiting.is_empty() {
            break;
        }
    }
    games
}

/// One or two copies of `bush`, against one or two references of the values `proved`.
fn weighed(bush: Bush, proved: &[Value], counterweights: &Counterweights) -> Option<Game> {
    (1..=2).find_map(|copies| {
        let missing = -bush.value() * copies as i32;
        let mut firsts = [Value::ZERO].into_iter().chain(proved.iter().copied());
        let first = firsts.find(|&first| proved.binary_search(&(missing - first)).is_ok())?;
        let references = [first, missing - first]
            .into_iter()
            .filter_map(|value| counterweights.worth(value));
        Some(
            std::iter::repeat_n(bush, copies)
                .chain(references)
                .collect(),
        )
    })
}

/// Each bush against the reference of the opposite value.
pub fn all_bushes(counterweights: &Counterweights) -> impl Iterator<Item = Game> {
    Bush::all().map(|bush| {
        Game::from(vec![
            bush,
            counterweights
                .worth(-bush.value())
                .expect("every value has a bush"),
        ])
    })
}

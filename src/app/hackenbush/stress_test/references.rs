//! For each value, its *reference*: a bush that has it with the fewest branches.

use std::collections::BTreeMap;

use crate::bush::Bush;
use crate::bush::class::Class;
use crate::bush::value::Value;
use crate::game::Game;

/// In whole moves: the greatest value of a bush, and of ten.
const MOST_MOVES: i32 = 15;
pub const GREATEST_SUM: i32 = 150;

pub struct References(pub BTreeMap<Value, Bush>);

impl References {
    pub fn new() -> References {
        let mut smallest = BTreeMap::<Value, Bush>::new();
        for Class { representative, .. } in Class::all() {
            for bush in [representative, -representative] {
                let known = smallest.entry(bush.value()).or_insert(bush);
                if bush.branch_count() < known.branch_count() {
                    *known = bush;
                }
            }
        }
        References(smallest)
    }

    /// Some bush must have that `value`.
    pub fn worth(&self, value: Value) -> Bush {
        self.0[&value]
    }

    /// Those with fewer branches come first.
    pub fn by_size(&self) -> Vec<Bush> {
        let mut bushes = Vec::from_iter(self.0.values().copied());
        sort_by_size(&mut bushes);
        bushes
    }

    /// The fewest bushes of one colour that are worth `moves` together.
    pub fn whole(&self, moves: i32) -> impl Iterator<Item = Bush> {
        let starts = (0..moves.abs()).step_by(MOST_MOVES as usize);
        starts.map(move |done| {
            self.worth(Value::from(
                (moves.abs() - done).min(MOST_MOVES) * moves.signum(),
            ))
        })
    }

    /// Games whose running total reaches 1, 2 and so on, for either player. Each total is there as
    /// the sum and, if ten bushes allow it, as a peak from which the total comes back to 0.
    pub fn rising_totals(&self) -> Vec<Game> {
        let mut games = Vec::new();
        for total in (1..=GREATEST_SUM).flat_map(|size| [size, -size]) {
            games.push(self.whole(total).collect());
            if total.abs() <= GREATEST_SUM / 2 {
                games.push(self.whole(total).chain(self.whole(-total)).collect());
            }
        }
        games
    }
}

/// Bushes of one size keep their order.
pub fn sort_by_size(bushes: &mut [Bush]) {
    bushes.sort_by_cached_key(|bush| bush.branch_count());
}

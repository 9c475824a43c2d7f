//! For each value, its *reference*: a bush that has it with the fewest branches.

use crate::bush::Bush;
use crate::bush::class::Class;
use crate::bush::value::Value;
use crate::game::Game;

/// Ten bushes are worth at most this many moves.
pub const GREATEST_SUM: i32 = 150;

/// The greatest value of a bush, in whole moves and in units.
const MOST_MOVES: i32 = 15;
const MOST_UNITS: i128 = (MOST_MOVES as i128) << 14;

pub struct References {
    /// Each with its value, in rising order of value.
    pub all: Vec<(Value, Bush)>,
    /// The same bushes by their value in units, with the empty bush where there is none.
    by_units: Vec<Bush>,
}

impl References {
    pub fn new() -> References {
        let mut by_units = vec![Bush::EMPTY; 2 * MOST_UNITS as usize + 1];
        for class in Class::all() {
            for (bush, value) in [
                (class.representative, class.value),
                (-class.representative, -class.value),
            ] {
                let known = &mut by_units[(value.units() + MOST_UNITS) as usize];
                if *known == Bush::EMPTY || bush.branch_count() < known.branch_count() {
                    *known = bush;
                }
            }
        }
        let bushes = by_units.iter().filter(|&&bush| bush != Bush::EMPTY);
        References {
            all: bushes.map(|&bush| (bush.value(), bush)).collect(),
            by_units,
        }
    }

    /// The reference of that value, if any bush has it.
    pub fn worth(&self, value: Value) -> Option<Bush> {
        let index = usize::try_from(value.units() + MOST_UNITS).ok()?;
        self.by_units
            .get(index)
            .copied()
            .filter(|&bush| bush != Bush::EMPTY)
    }

    /// Those with fewer branches come first.
    pub fn by_size(&self) -> Vec<Bush> {
        let mut bushes = Vec::from_iter(self.all.iter().map(|&(_, bush)| bush));
        bushes.sort_by_cached_key(|bush| bush.branch_count());
        bushes
    }

    /// The fewest bushes of one colour that are worth `moves` together.
    pub fn whole(&self, moves: i32) -> impl Iterator<Item = Bush> {
        (0..moves.abs())
            .step_by(MOST_MOVES as usize)
            .map(move |done| {
                let part = (moves.abs() - done).min(MOST_MOVES) * moves.signum();
                self.worth(Value::from(part))
                    .expect("a bush of one colour has it")
            })
    }

    /// Up to `count` games that are worth `target`, the smallest first. Each is `bushes` and one or
    /// two references.
    pub fn completions(&self, bushes: &[Bush], target: Value, count: usize) -> Vec<Game> {
        let missing = target - bushes.iter().map(|bush| bush.value()).sum();
        let mut added = Vec::from_iter(self.worth(missing).map(|only| vec![only]));
        // The lesser of a pair comes first, so that no pair is found twice.
        for &(value, first) in self
            .all
            .iter()
            .take_while(|&&(value, _)| value * 2 <= missing)
        {
            added.extend(
                self.worth(missing - value)
                    .map(|second| vec![first, second]),
            );
        }
        added.sort_by_cached_key(|added| added.iter().map(|bush| bush.branch_count()).sum::<u32>());
        let game = |added: &Vec<Bush>| Game::from([bushes, added].concat());
        added.iter().take(count).map(game).collect()
    }
}

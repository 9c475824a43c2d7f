//! Counterweights: small bushes that are worth a given value.

use crate::app::hackenbush::sample::Sizes;
use crate::bush::Bush;
use crate::bush::class::Class;
use crate::bush::value::Value;
use crate::game::Game;
use crate::random::Random;

/// The greatest value of a bush, in units.
const MOST_UNITS: i128 = 15 << 14;

pub struct Counterweights {
    /// For each value, in rising order, a bush that has it with the fewest branches.
    pub smallest: Vec<(Value, Bush)>,
    /// The same bushes by their value in units, with the empty bush where there is none.
    by_units: Vec<Bush>,
}

impl Counterweights {
    pub fn new() -> Counterweights {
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
        let smallest = by_units
            .iter()
            .copied()
            .filter(|&bush| bush != Bush::EMPTY)
            .map(|bush| (bush.value(), bush))
            .collect();
        Counterweights { smallest, by_units }
    }

    /// The smallest bush of that value.
    pub fn worth(&self, value: Value) -> Option<Bush> {
        let index = usize::try_from(value.units() + MOST_UNITS).ok()?;
        self.by_units
            .get(index)
            .copied()
            .filter(|&bush| bush != Bush::EMPTY)
    }

    /// Up to `count` games that add one or two bushes to `load` and are worth `target`, the
    /// smallest first. Their counterweights differ in value, so an error that cancels against
    /// one of them, as against the bush's own colour swap, does not cancel against the others.
    pub fn balanced(&self, load: &[Bush], target: Value, count: usize) -> Vec<Game> {
        let missing = target - load.iter().map(|bush| bush.value()).sum();
        let mut by_size = [const { Vec::new() }; 2 * Sizes::JUDGE.branches + 1];
        let mut add = |pair: [Bush; 2]| {
            by_size[(pair[0].branch_count() + pair[1].branch_count()) as usize].push(pair)
        };
        self.worth(missing)
            .inspect(|&bush| add([bush, Bush::EMPTY]));
        for &(value, first) in &self.smallest {
            if value * 2 > missing {
                break;
            }
            self.worth(missing - value)
                .inspect(|&second| add([first, second]));
        }
        let game = |pair: &[Bush; 2]| {
            load.iter()
                .chain(pair)
                .copied()
                .filter(|&bush| bush != Bush::EMPTY)
                .collect()
        };
        by_size.iter().flatten().take(count).map(game).collect()
    }

    /// A game of `size` bushes that is worth `target`: random ones, and then two counterweights.
    pub fn completed(&self, size: usize, target: Value, random: &mut Random) -> Game {
        loop {
            let load = Vec::from_iter((0..size - 2).map(|_| Sizes::JUDGE.bush(random)));
            if let Some(game) = self
                .balanced(&load, target, 2)
                .pop()
                .filter(|game| game.bushes().len() == size)
            {
                return game;
            }
        }
    }
}

//! Random games that are worth 0 or very nearly, made from an index of the bushes by value.

use std::collections::BTreeMap;

use super::sample::Sizes;
use crate::bush::Bush;
use crate::bush::value::Value;
use crate::game::Game;
use crate::random::Random;

/// Most random bushes have a denominator up to this.
const COMMON: u32 = 64;

/// How often to try for a game of a wanted value; far more than the judge's sizes need.
const ATTEMPTS: usize = 1000;

/// The least positive value of a bush of up to this many branches. A blue stem that carries
/// only red has it, and every other value is a multiple of it.
pub fn finest(branches: usize) -> Value {
    Value::from_units(1 << (Sizes::JUDGE.branches - branches))
}

pub struct CloseGames {
    sizes: Sizes,
    bushes: BTreeMap<Value, Vec<Bush>>,
    /// The values whose denominator is 2 to the power of the index.
    by_fineness: [Vec<Value>; 15],
}

impl CloseGames {
    pub fn new(mut sizes: Sizes) -> CloseGames {
        // Any more would nearly always hold two that cancel.
        sizes.bushes = sizes.bushes.min(Sizes::JUDGE.bushes);
        let mut bushes = BTreeMap::<Value, Vec<Bush>>::new();
        for bush in Bush::all().filter(|bush| bush.branch_count() as usize <= sizes.branches) {
            bushes.entry(bush.value()).or_default().push(bush);
        }
        let mut by_fineness = [const { Vec::new() }; 15];
        for &value in bushes.keys() {
            by_fineness[value.denominator().ilog2() as usize].push(value);
        }
        CloseGames {
            sizes,
            bushes,
            by_fineness,
        }
    }

    fn worth(&self, value: Value) -> &[Bush] {
        self.bushes.get(&value).map_or(&[], Vec::as_slice)
    }

    /// A game worth 0, or as near as one bush can be.
    pub fn zero_game(&self, random: &mut Random) -> Game {
        self.game_worth(Value::ZERO, random)
    }

    /// A game worth a power of two from 1/16384 to 1/512, or three times one below
    /// 1/256. If the sizes allow none of those, it is as near as they do allow.
    pub fn near_game(&self, random: &mut Random) -> Game {
        let near = [1, 2, 4, 8, 16, 32, 3, 6, 12, 24, 48].map(Value::from_units);
        let mut targets = Vec::from(near);
        targets.retain(|target| target.units() % finest(self.sizes.branches).units() == 0);
        if targets.is_empty() {
            targets.push(finest(self.sizes.branches));
        }
        let target = random.pick(&targets);
        self.game_worth(random.pick(&[target, -target]), random)
    }

    /// No two bushes simply cancel, unless the sizes leave no other way.
    fn game_worth(&self, target: Value, random: &mut Random) -> Game {
        for may_cancel in [false, true].into_iter().filter(|_| self.sizes.bushes > 1) {
            if let Some(game) = (0..ATTEMPTS).find_map(|_| self.attempt(target, may_cancel, random))
            {
                return game;
            }
        }
        let alone = match self.worth(target) {
            [] => self.worth(finest(self.sizes.branches) * random.pick(&[1, -1])),
            exact => exact,
        };
        Game::from(vec![random.pick(alone)])
    }

    fn attempt(&self, target: Value, may_cancel: bool, random: &mut Random) -> Option<Game> {
        let mut bushes = Vec::new();
        let mut missing = target;
        for index in 0..1 + random.below(self.sizes.bushes - 1) {
            let next = match missing.denominator() {
                // A random bush would hardly ever have the large denominator that is needed.
                fine if fine > COMMON => self.with_denominator(fine, random),
                // An exact zero tests rounding only if it holds fine fractions.
                _ if index == 0 => {
                    self.with_denominator(1 << random.below(self.sizes.branches), random)
                }
                _ => self.sizes.bush(random),
            };
            missing -= next.value();
            bushes.push(next);
        }
        bushes.push(random.pick(self.bushes.get(&missing)?));
        let cancels = |a: &Bush| bushes.iter().any(|b| a.value() == -b.value());
        if !may_cancel && bushes.iter().any(cancels) {
            return None;
        }
        random.shuffle(&mut bushes);
        Some(Game::from(bushes))
    }

    fn with_denominator(&self, denominator: u32, random: &mut Random) -> Bush {
        let value = random.pick(&self.by_fineness[denominator.ilog2() as usize]);
        random.pick(self.worth(value))
    }
}

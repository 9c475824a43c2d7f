//! Random bushes and games.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use hackenbush::{Branch, Bush, Game, Value};

use crate::cli::arguments::Arguments;
use crate::cli::failure::Failure;
use crate::cli::random::Random;
use crate::cli::streams;

/// The judge's limit.
const MOST_BUSHES: usize = 10;

/// Seeded by `--seed`, or else by a fresh seed that the user is told.
pub fn seeded(arguments: &Arguments) -> Result<Random, Failure> {
    Ok(Random::new(arguments.seed()?.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(0) % 1_000_000_000;
        streams::tell_notes([format_args!("to repeat this, add --seed {seed}")]);
        seed
    })))
}

/// Grows a bush of 1 to 15 `branches`, one at a time.
pub fn bush_of(branches: usize, random: &mut Random) -> Bush {
    let mut letters = ['*'; 15];
    let mut buds = vec![Branch::STEM];
    for _ in 0..branches {
        let branch = buds.swap_remove(random.below(buds.len()));
        letters[usize::from(branch.number()) - 1] = random.pick(&['R', 'B']);
        buds.extend(branch.children());
    }
    String::from_iter(letters)
        .parse()
        .expect("each branch grew from another")
}

/// Every size is as likely; among all bushes, nearly all are large.
fn bush(random: &mut Random) -> Bush {
    bush_of(1 + random.below(15), random)
}

pub fn game(random: &mut Random) -> Game {
    (0..=random.below(MOST_BUSHES))
        .map(|_| bush(random))
        .collect()
}

/// The table turned round, to make games of a chosen value.
pub struct Catalogue {
    bushes: BTreeMap<Value, Vec<Bush>>,
    /// The values whose denominator is 2 to the power of the index.
    by_fineness: [Vec<Value>; 15],
}

impl Catalogue {
    /// Most random bushes have a denominator up to this.
    const COMMON: u32 = 64;

    pub fn new() -> Catalogue {
        let mut bushes = BTreeMap::<Value, Vec<Bush>>::new();
        for bush in Bush::all() {
            bushes.entry(bush.value()).or_default().push(bush);
        }
        let mut by_fineness = [const { Vec::new() }; 15];
        for &value in bushes.keys() {
            by_fineness[value.denominator().ilog2() as usize].push(value);
        }
        Catalogue {
            bushes,
            by_fineness,
        }
    }

    /// A game worth `target`, in which no two bushes simply cancel.
    pub fn game_worth(&self, target: Value, random: &mut Random) -> Game {
        loop {
            if let Some(game) = self.attempt(target, random) {
                return game;
            }
        }
    }

    fn attempt(&self, target: Value, random: &mut Random) -> Option<Game> {
        let (mut bushes, mut missing) = (Vec::new(), target);
        for index in 0..1 + random.below(MOST_BUSHES - 1) {
            let next = match missing.denominator() {
                // Chance would hardly ever cancel a fine fraction.
                fine if fine > Self::COMMON => self.with_denominator(fine, random),
                // An exact zero tests rounding only if it holds fine fractions.
                _ if index == 0 => self.with_denominator(1 << random.below(15), random),
                _ => bush(random),
            };
            missing -= next.value();
            bushes.push(next);
        }
        bushes.push(random.pick(self.bushes.get(&missing)?));
        let cancels = |a: &Bush| bushes.iter().any(|b| a.value() == -b.value());
        if bushes.iter().any(cancels) {
            return None;
        }
        random.shuffle(&mut bushes);
        Some(Game::from_iter(bushes))
    }

    fn with_denominator(&self, denominator: u32, random: &mut Random) -> Bush {
        let value = random.pick(&self.by_fineness[denominator.ilog2() as usize]);
        random.pick(&self.bushes[&value])
    }
}

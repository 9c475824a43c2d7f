//! Counterweights: few branches that are worth a given value.

use std::collections::BTreeMap;

use hackenbush::{Bush, Game, Value};

use crate::cli::random::Random;
use crate::close_games::CloseGames;

pub struct Counterweights {
    /// For each value, the bushes that have it with the fewest branches.
    lightest: BTreeMap<Value, Vec<Bush>>,
}

impl Counterweights {
    pub fn new(catalogue: &CloseGames) -> Counterweights {
        let mut lightest = BTreeMap::new();
        for value in catalogue.values() {
            let bushes = catalogue.worth(value).iter().copied();
            let fewest = bushes.clone().map(Bush::branch_count).min();
            lightest.insert(
                value,
                bushes
                    .filter(|bush| Some(bush.branch_count()) == fewest)
                    .collect(),
            );
        }
        Counterweights { lightest }
    }

    /// One of the smallest bushes of each value.
    pub fn each_value(&self, random: &mut Random) -> Vec<Bush> {
        self.lightest
            .values()
            .map(|bushes| random.pick(bushes))
            .collect()
    }

    pub fn lightest(&self, value: Value, random: &mut Random) -> Option<Bush> {
        self.lightest.get(&value).map(|bushes| random.pick(bushes))
    }

    /// Up to `count` games that add one or two bushes to `load` and are worth exactly 0,
    /// the smallest first. They differ in their values, so a bug that cancels against one
    /// counterweight, as against a bush's own colour swap, meets others.
    pub fn balanced(&self, load: &[Bush], count: usize, random: &mut Random) -> Vec<Game> {
        let missing = -load.iter().map(|bush| bush.value()).sum::<Value>();
        let size = |value: &Value| {
            self.lightest
                .get(value)
                .map(|bushes| bushes[0].branch_count() as usize)
        };
        // By size. A value of 0 stands for no bush.
        let mut splits = [const { Vec::new() }; 31];
        if let Some(size) = size(&missing) {
            splits[size].push([missing, Value::ZERO]);
        }
        for (&first, bushes) in self
            .lightest
            .iter()
            .take_while(|&(&first, _)| first * 2 <= missing)
        {
            if let Some(size) = size(&(missing - first)) {
                splits[size + bushes[0].branch_count() as usize].push([first, missing - first]);
            }
        }
        let game = |split: &[Value; 2]| {
            let weights = split
                .iter()
                .filter_map(|&value| self.lightest(value, random));
            load.iter().copied().chain(weights).collect()
        };
        splits.iter().flatten().take(count).map(game).collect()
    }
}

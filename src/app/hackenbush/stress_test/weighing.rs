//! Weighing bushes in an order in which no error can hide another.
//!
//! Take a program that adds up a value for each bush, and call its value for a lone blue branch 1.
//! Each bush is weighed only against references with fewer branches, and the bushes are weighed in
//! order of size. By induction, every bush before the first wrong answer has its right value, and
//! so the bush that is weighed there has a wrong one.

use std::collections::BTreeMap;
use std::iter;

use super::references::References;
use crate::bush::Bush;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::sample::Sizes;

/// Several copies of a bush can be balanced by coarser counterweights than one can.
const COPIES: [usize; 4] = [1, 2, 4, 8];

/// Bushes that may be used as counterweights, by value.
pub struct Counterweights(BTreeMap<Value, Bush>);

impl Counterweights {
    /// The references with fewer than `branches`. The lone blue branch is always one of them, since
    /// it is the unit.
    pub fn smaller_than(branches: u32, references: &References) -> Counterweights {
        let mut bushes = references.0.clone();
        bushes.retain(|&value, bush| bush.branch_count() < branches || value == 1.into());
        Counterweights(bushes)
    }

    pub fn add(&mut self, bush: Bush) {
        self.0.insert(bush.value(), bush);
    }

    /// The shortest of [`Self::all_weighings`], if there is one.
    pub fn weigh(&self, bush: Bush, supposed: Value) -> Option<Game> {
        self.all_weighings(bush, supposed)
            .min_by_key(Vec::len)
            .map(Game::from)
    }

    /// Games that would be worth 0 if `bush` were worth `supposed`, within the judge's limit on
    /// bushes. Each begins with a different number of copies of `bush`.
    pub fn all_weighings(&self, bush: Bush, supposed: Value) -> impl Iterator<Item = Vec<Bush>> {
        let game = move |copies: usize| {
            let mut bushes = Vec::from_iter(iter::repeat_n(bush, copies));
            let mut missing = -supposed * copies as i32;
            while missing != Value::ZERO {
                if bushes.len() == Sizes::JUDGE.bushes {
                    return None;
                }
                let (&value, &counterweight) = self.nearest(missing)?;
                bushes.push(counterweight);
                missing -= value;
            }
            Some(bushes)
        };
        COPIES.into_iter().filter_map(game)
    }

    fn nearest(&self, value: Value) -> Option<(&Value, &Bush)> {
        let neighbours = [
            self.0.range(..value).next_back(),
            self.0.range(value..).next(),
        ];
        let distance = |&(&other, _): &(&Value, &Bush)| (other - value).abs();
        neighbours.into_iter().flatten().min_by_key(distance)
    }
}

/// A game that weighs each of the `bushes`, except the unit itself. They must be in order of size,
/// and include every reference that is smaller than the last of them.
pub fn weighings(
    references: &References,
    bushes: impl IntoIterator<Item = Bush>,
) -> impl Iterator<Item = Game> {
    let sizes = 0..=Sizes::JUDGE.branches as u32;
    let by_size = Vec::from_iter(sizes.map(|size| Counterweights::smaller_than(size, references)));
    let unit = references.worth(1.into());
    let others = bushes.into_iter().filter(move |&bush| bush != unit);
    others.map(move |bush| {
        by_size[bush.branch_count() as usize]
            .weigh(bush, bush.value())
            .expect("smaller references can balance any bush")
    })
}

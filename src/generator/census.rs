//! Valued bushes, gathered by class and by value.

use std::collections::{BTreeMap, HashMap};

use crate::bush::Bush;
use crate::bush::class::Class;
use crate::bush::value::Value;

/// The bushes that have one value.
pub struct Holders {
    pub count: u32,
    pub smallest: Bush,
}

#[derive(Default)]
pub struct Census {
    classes: HashMap<Bush, Class>,
    pub values: BTreeMap<Value, Holders>,
}

impl Census {
    /// Fails if folding puts bushes of different values in one class.
    pub fn record(&mut self, bush: Bush, value: Value) -> Result<(), String> {
        let (representative, swapped) = bush.representative();
        let folded_value = if swapped { -value } else { value };
        let class = self.classes.entry(representative).or_insert(Class {
            representative,
            value: folded_value,
            members: 0,
        });
        if class.value != folded_value {
            let expected = class.value;
            return Err(format!(
                "{bush}, worth {value}, folds to {representative}, worth {expected}"
            ));
        }
        class.members += 1;

        let holders = self.values.entry(value).or_insert(Holders {
            count: 0,
            smallest: bush,
        });
        holders.count += 1;
        if (bush.branch_count(), bush) < (holders.smallest.branch_count(), holders.smallest) {
            holders.smallest = bush;
        }
        Ok(())
    }

    pub fn classes(&self) -> Vec<Class> {
        let mut classes: Vec<Class> = self.classes.values().copied().collect();
        classes.sort_unstable();
        classes
    }
}

//! The search on graphs that are too large for the oracle.

use fastrand::Rng;
use hackenbush::Player::{Blue, Red};
use hackenbush::thicket::{Dyadic, Position, Solver};

use super::building::{position, value};
use crate::support::{graphs, oracle};

/// In the oracle's units, which hold it exactly or the test fails.
fn units(value: &Dyadic) -> i64 {
    let units = (value.to_f64() * oracle::ONE as f64) as i64;
    assert_eq!(oracle::fraction(units), value.to_string());
    units
}

#[test]
fn a_value_lies_between_its_best_cuts_and_negates_with_the_colours() {
    let rng = &mut Rng::with_seed(1);
    for size in (0..66).map(|round| 20 + round % 11) {
        let mut graph = graphs::random(rng, size);
        let analysis = Solver::new().analyse(&position(&graph)).unwrap();
        let [blue, red] =
            [Blue, Red].map(|player| analysis.best_cut(player).map(|cut| units(&cut.value)));
        assert_eq!(
            units(&analysis.value),
            oracle::simplest(blue, red),
            "{graph:?}"
        );
        rng.shuffle(&mut graph);
        assert_eq!(value(&-position(&graph)), -analysis.value, "{graph:?}");
    }
}

/// Berlekamp, Conway and Guy give its value in *Winning Ways*, chapter 7.
#[test]
fn the_moderately_hard_bed_is_worth_one_128th() {
    let bed: Position = graphs::written(&graphs::bed()).parse().unwrap();
    assert_eq!(value(&bed).to_string(), "1/128");
}

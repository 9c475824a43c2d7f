//! The sweep on both paths and the search, against each other and plain minimax.

use super::sweep::{MARGIN_LANES, Sweep, WINNER_LANES};
use super::{Deal, Side, Solver};
use crate::simd::Simd;
use crate::support::minimax;

fn deals(seed: u64, count: usize) -> Vec<Deal> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let deal = |text: String| {
        Deal::new(
            text.split_whitespace()
                .take(18)
                .map(|card| card.parse().unwrap()),
        )
    };
    (0..count)
        .map(|_| deal(minimax::random_deal(&mut rng)).unwrap())
        .collect()
}

#[test]
fn a_sweep_gives_the_margins_of_minimax() {
    let deals = deals(1, MARGIN_LANES);
    for (deal, margins) in deals
        .iter()
        .zip(Sweep::default().margins(Simd::detect(), &deals))
    {
        assert_eq!(
            (margins.alice_first, margins.bob_first),
            minimax::margins(&deal.to_string()),
            "{deal}"
        );
    }
}

#[test]
fn search_and_both_sweeps_agree_in_every_lane() {
    let (deals, mut solver) = (deals(2, 2 * WINNER_LANES + 5), Solver::new());
    let margins: Vec<_> = deals
        .chunks(1)
        .flat_map(|deal| solver.margins(deal))
        .collect();
    let winners: Vec<_> = deals
        .chunks(1)
        .flat_map(|deal| solver.winners(deal))
        .collect();
    assert!(
        margins
            .iter()
            .map(|margins| Side::winning(margins.alice_first))
            .eq(winners.iter().copied())
    );
    let mut sweep = Sweep::default();
    for simd in [Simd::detect(), Simd::PORTABLE] {
        let swept: Vec<_> = deals
            .chunks(MARGIN_LANES)
            .flat_map(|deals| sweep.margins(simd, deals))
            .collect();
        assert_eq!(swept, margins);
        let swept: Vec<_> = deals
            .chunks(WINNER_LANES)
            .flat_map(|deals| sweep.winners(simd, deals))
            .collect();
        assert_eq!(swept, winners);
    }
}

//! The sweep and the wavefront, against each other and plain minimax.

use super::deal::{Deal, Side};
use super::solver::Solver;
use super::sweep::{MARGIN_LANES, Sweep, WINNER_LANES};
use super::wavefront;
use crate::simd::choice::Simd;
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
fn wavefronts_and_sweeps_agree_in_every_lane_on_both_paths() {
    let deals = deals(2, 2 * WINNER_LANES + 5);
    let margins = Solver::new().margins(&deals);
    let winners: Vec<Side> = margins
        .iter()
        .map(|margins| Side::winning(margins.alice_first))
        .collect();
    let mut sweep = Sweep::default();
    for simd in [Simd::detect(), Simd::PORTABLE] {
        assert_eq!(
            Vec::from_iter(deals.iter().map(|&deal| wavefront::margins(simd, deal))),
            margins
        );
        assert_eq!(
            Vec::from_iter(deals.iter().map(|&deal| wavefront::winner(simd, deal))),
            winners
        );
        assert_eq!(
            Vec::from_iter(
                deals
                    .chunks(MARGIN_LANES)
                    .flat_map(|deals| sweep.margins(simd, deals))
            ),
            margins
        );
        assert_eq!(
            Vec::from_iter(
                deals
                    .chunks(WINNER_LANES)
                    .flat_map(|deals| sweep.winners(simd, deals))
            ),
            winners
        );
    }
}

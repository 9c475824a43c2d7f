//! The search on whole graphs, which blocks would first take apart.

use super::bit_graph::BitGraph;
use super::lower_bound::{TreeBound, counting_bound};
use super::proof::Search;
use crate::bush::player::Player;
use crate::support::{graphs, oracle};
use crate::thicket::position::Edge;

#[test]
fn both_widths_find_the_value_and_no_bound_passes_it() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for round in 0..4000 {
        let mut graph = graphs::random(rng, 1 + round % 12);
        graph.retain(|edge| edge.0 != edge.1);
        let edge = |&(from, to, colour): &graphs::Edge| Edge {
            from: from as u32,
            to: to as u32,
            owner: colour.to_string().parse().unwrap(),
        };
        let (edges, (value, _)) = (
            Vec::from_iter(graph.iter().map(edge)),
            graphs::values(&graph),
        );
        for (low, high) in [
            Search::<1>::run(&edges, &mut |_, _| true),
            Search::<2>::run(&edges, &mut |_, _| true),
        ] {
            assert_eq!(
                [low, high].map(|bound| bound.to_string()),
                [value; 2].map(oracle::fraction),
                "{graph:?}"
            );
        }
        let bits = BitGraph::<1>::new(&edges);
        for player in [Player::Blue, Player::Red] {
            let bound = TreeBound::new()
                .of(&bits, bits.whole(), player)
                .max(counting_bound(&bits, bits.whole(), player));
            let exact = oracle::fraction(if player == Player::Blue {
                value
            } else {
                -value
            });
            assert!(bound.to_dyadic() <= exact.parse().unwrap(), "{graph:?}");
        }
    }
}

//! The search on whole graphs, which blocks would first take apart.

use super::floor::{Floor, counted};
use super::proof::Search;
use super::web::{Part, Web};
use super::word::Word;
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
            Search::<i64>::run(&edges, &mut |_, _| true),
            Search::<i128>::run(&edges, &mut |_, _| true),
        ] {
            assert_eq!(
                [low, high].map(|bound| bound.to_string()),
                [value; 2].map(oracle::fraction),
                "{graph:?}"
            );
        }
        let (web, part) = (
            Web::new(&edges),
            Part {
                edges: (1_i64 << edges.len()) - 1,
                foot: 0,
            },
        );
        for player in [Player::Blue, Player::Red] {
            let floor = Floor::new()
                .of(&web, part, player)
                .max(counted(&web, part, player));
            assert!(
                floor <= value.seen_by(player) * (i64::ONE / oracle::ONE),
                "{graph:?}"
            );
        }
    }
}

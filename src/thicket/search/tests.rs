//! The search on whole graphs, which blocks would first take apart, against the definition.
//! The ignored test is the same on far more graphs: `cargo test --lib -- --ignored --nocapture`.

use fastrand::Rng;

use super::bit_graph::BitGraph;
use super::guessing::Goal;
use super::lower_bound::{TreeBound, pairing_bound, safe_edges};
use super::rounds::{Report, Request, run_on_large_stack};
use crate::bush::player::Player;
use crate::support::{graphs, oracle};
use crate::thicket::deadline::Deadline;
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::Edge;

fn edges(graph: &[graphs::Edge]) -> Vec<Edge> {
    let edge = |&(from, to, colour): &graphs::Edge| Edge {
        from: from as u32,
        to: to as u32,
        owner: colour.to_string().parse().unwrap(),
    };
    graph.iter().map(edge).collect()
}

fn search<const N: usize>(edges: &[Edge], goal: &Goal, budget: u64, threads: usize) -> Report {
    run_on_large_stack::<N>(
        edges,
        Request {
            goal,
            budget,
            deadline: Deadline::NEVER,
            threads: &|| threads,
            progress: &mut |_| {},
        },
    )
    .unwrap()
}

fn number(units: i64) -> Dyadic {
    oracle::fraction(units).parse().unwrap()
}

/// Checks every static bound and a plain search, and one other way to search that `turn` picks.
fn check(mut graph: Vec<graphs::Edge>, turn: usize) {
    graph.retain(|edge| edge.0 != edge.1);
    let edges = edges(&graph);
    let (units, units_after_cuts) = graphs::values(&graph);
    let value = number(units);
    let bits = BitGraph::<1>::new(&edges);
    for (player, worth) in [(Player::Blue, units), (Player::Red, -units)] {
        let [own, theirs] = [player, player.opponent()].map(|player| bits.owned(player));
        let [safe, their_safe] =
            [player, player.opponent()].map(|player| safe_edges(&bits, bits.whole(), player));
        let tree = TreeBound::new().of(&bits, bits.whole(), player, their_safe);
        let bound = tree.max(pairing_bound(&bits, safe, own - safe, theirs));
        assert!(bound.to_dyadic() <= number(worth), "{graph:?}");
    }
    let other = number(units + oracle::ONE / 8 * (turn as i64 % 3 - 1));
    let (report, is_complete) = match turn % 8 {
        0 => (search::<1>(&edges, &Goal::Value, u64::MAX, 3), true),
        1 => (search::<2>(&edges, &Goal::Value, u64::MAX, 1), true),
        2 => (search::<4>(&edges, &Goal::Value, u64::MAX, 1), true),
        3 => (search::<16>(&edges, &Goal::Value, u64::MAX, 1), true),
        4 => (
            search::<1>(&edges, &Goal::Improve(Player::Red), u64::MAX, 1),
            true,
        ),
        5 => (
            search::<1>(&edges, &Goal::Compare(other), u64::MAX, 1),
            false,
        ),
        _ => (
            search::<1>(&edges, &Goal::Value, turn as u64 % 41, 1),
            false,
        ),
    };
    let bounds = report.bounds;
    assert!(bounds.is_exact() || !is_complete, "{graph:?}");
    assert!(
        bounds.low < value || bounds.low == value && !bounds.low_is_strict,
        "{graph:?}"
    );
    assert!(
        value < bounds.high || bounds.high == value && !bounds.high_is_strict,
        "{graph:?}"
    );
    let plain = search::<1>(&edges, &Goal::Value, u64::MAX, 1).bounds;
    assert!(plain.is_exact() && plain.low == value, "{graph:?}");
    let after_cuts = search::<1>(&edges, &Goal::EveryCut, u64::MAX, 1 + turn % 2).after_cuts;
    let expected = units_after_cuts.into_iter().map(number).collect();
    assert_eq!(after_cuts, Some(expected), "{graph:?}");
}

fn check_many(all_up_to: usize, samples: usize, most_edges: usize) {
    let rng = &mut Rng::with_seed(1);
    let mut count = 0;
    graphs::for_all(all_up_to, &mut |graph| {
        count += 1;
        check(graph.to_vec(), count);
    });
    for turn in 0..samples {
        let size = rng.usize(6..=most_edges);
        check(graphs::random(rng, size), turn);
        check(graphs::symmetric(rng, size), turn);
    }
    println!("{count} graphs of up to {all_up_to} edges, {samples} random, {samples} symmetric");
}

#[test]
fn every_way_to_search_agrees_with_the_definition() {
    check_many(5, 2000, 12);
}

#[test]
#[ignore = "it takes minutes"]
fn every_way_to_search_agrees_with_the_definition_on_far_more_graphs() {
    check_many(7, 30_000, 15);
}

/// A rule that is lost changes no value, so only a count of nodes shows it.
#[test]
fn the_search_visits_no_more_nodes_than_it_should() {
    let tent = (2..22).flat_map(|knee| [(0, knee, 'B'), (knee, 1, 'R')]);
    let cases = [
        (graphs::tangled(32, 1), 260_000),
        (graphs::bed(), 22_000),
        (tent.collect(), 60),
    ];
    for (graph, most) in cases {
        let nodes = search::<1>(&edges(&graph), &Goal::Value, u64::MAX, 1).nodes;

        assert!(nodes <= most, "{nodes} nodes for {graph:?}");
    }
}

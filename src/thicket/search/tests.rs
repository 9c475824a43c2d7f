//! The search on whole graphs, which blocks would first take apart, against the definition.
//! The ignored test is the same on far more graphs: `cargo test --lib -- --ignored --nocapture`.

use fastrand::Rng;

use super::bit_graph::BitGraph;
use super::guessing::Goal;
use super::lower_bound::{TreeBound, pairing_bound, safe_edges};
use super::rounds::{GraphSearch, Report, Request, Rounds};
use super::stack::Stack;
use crate::bush::player::Player;
use crate::support::{graphs, oracle};
use crate::thicket::bounds::Bounds;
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

/// The bounds on each of the `subgraphs`, which `answer` is asked for.
fn ask(
    subgraphs: &[Vec<usize>],
    goal: &Goal,
    budget: u64,
    threads: usize,
    answer: impl FnOnce(Request) -> Option<Report>,
) -> Vec<Bounds> {
    let request = Request {
        subgraphs,
        goal,
        budget,
        deadline: Deadline::NEVER,
        threads: &|| threads,
        progress: &mut |_| {},
        make_room: &mut |_| {},
    };
    answer(request).unwrap().bounds
}

fn search<const N: usize>(edges: &[Edge], goal: &Goal, budget: u64, threads: usize) -> Bounds {
    let mut search = Rounds::<N>::new(edges.to_vec());
    ask(&[vec![]], goal, budget, threads, |request| {
        search.answer(request)
    })
    .remove(0)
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
    let (bounds, is_complete) = match turn % 8 {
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
    assert!(bounds.is_exact() || !is_complete, "{graph:?}");
    assert!(
        bounds.low < value || bounds.low == value && !bounds.low_is_strict,
        "{graph:?}"
    );
    assert!(
        value < bounds.high || bounds.high == value && !bounds.high_is_strict,
        "{graph:?}"
    );
    // One search is asked for the value, and then for every cut.
    let mut kept = Rounds::<1>::new(edges.clone());
    let plain = ask(&[vec![]], &Goal::Value, u64::MAX, 1, |request| {
        kept.answer(request)
    });
    assert_eq!(plain, [Bounds::exactly(value)], "{graph:?}");
    let cuts = Vec::from_iter((0..edges.len()).map(|edge| vec![edge]));
    if !cuts.is_empty() {
        let found = ask(&cuts, &Goal::Value, u64::MAX, 1 + turn % 2, |request| {
            kept.answer(request)
        });
        let expected = units_after_cuts
            .into_iter()
            .map(number)
            .map(Bounds::exactly);
        assert_eq!(found, Vec::from_iter(expected), "{graph:?}");
    }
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
        let mut search = Rounds::<1>::new(edges(&graph));
        ask(&[vec![]], &Goal::Value, u64::MAX, 1, |request| {
            search.answer(request)
        });
        let nodes = search.nodes();
        assert!(nodes <= most, "{nodes} nodes for {graph:?}");
    }
}

/// The widest search looks at its stack at every node.
#[test]
fn a_search_that_outgrows_its_stack_still_agrees_with_the_definition() {
    let rng = &mut Rng::with_seed(53);
    let stack = Stack::full(16);
    let work = move |graph: Vec<graphs::Edge>, usable| {
        let mut search = Rounds::<16>::new(edges(&graph));
        let run = |request: Request| Some(search.run(request, stack.using_only(usable)));
        let bounds = ask(&[vec![]], &Goal::Value, u64::MAX, 1, run).remove(0);
        assert_eq!(
            bounds,
            Bounds::exactly(number(graphs::values(&graph).0)),
            "{graph:?}"
        );
        search.nodes()
    };
    let (mut roomy, mut cramped) = (0, 0);
    for _ in 0..30 {
        let mut graph = graphs::random(rng, 14);
        graph.retain(|edge| edge.0 != edge.1);
        let both = move || [1 << 20, 48 << 10].map(|usable| work(graph.clone(), usable));
        let nodes = stack.thread().spawn(both).unwrap().join().unwrap();
        roomy += nodes[0];
        cramped += nodes[1];
    }
    assert!(cramped > roomy, "the stack was never full");
}

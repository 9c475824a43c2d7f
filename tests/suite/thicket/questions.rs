//! Questions that share a search: cuts, replies and later moves, against the definition.

use std::collections::HashMap;

use fastrand::Rng;
use hackenbush::Outcome;
use hackenbush::thicket::{Dyadic, Position, Solver};

use crate::command::thicket;
use crate::support::graphs::{self, Edge};
use crate::support::oracle;

/// The first of `player`'s best cuts among the edges `present`, and the value that it leaves.
fn best_cut(
    edges: &[Edge],
    present: u32,
    player: char,
    known: &mut HashMap<u32, i64>,
) -> Option<(usize, i64)> {
    let standing = graphs::standing(edges, present);
    let own = (0..edges.len()).filter(|&edge| standing >> edge & 1 == 1 && edges[edge].2 == player);
    let cuts = own.map(|edge| (edge, graphs::value(edges, standing ^ 1 << edge, known)));
    cuts.min_by_key(|&(edge, value)| (if player == 'B' { -value } else { value }, edge))
}

#[test]
fn each_reply_is_the_first_best_cut_before_and_after_a_move() {
    let rng = &mut Rng::with_seed(53);
    let all = Vec::from_iter((0..200).map(|round| match round % 4 {
        0 => graphs::symmetric(rng, 13),
        _ => graphs::random(rng, 13),
    }));
    // Each is there twice, so that its second time starts from the tables of its first.
    let text = String::from_iter(
        all.iter()
            .map(|edges| (graphs::written(edges) + "\n").repeat(2)),
    );
    for (after, gone) in [("--after=", 0), ("--after=1", 1)] {
        let answers = thicket(&["explain", "--json", "--all", after], &text).json();
        for (edges, answer) in all.iter().flat_map(|edges| [edges; 2]).zip(&answers) {
            let known = &mut HashMap::new();
            let present = graphs::standing(edges, u32::MAX ^ gone);
            let cuts = answer["cuts"].as_array().unwrap();
            assert_eq!(cuts.len(), present.count_ones() as usize);
            for cut in cuts {
                let edge = cut["edge"].as_u64().unwrap() as usize - 1;
                let left = present ^ 1 << edge;
                assert_eq!(
                    cut["value"],
                    oracle::fraction(graphs::value(edges, left, known))
                );
                let opponent = if edges[edge].2 == 'B' { 'R' } else { 'B' };
                match best_cut(edges, left, opponent, known) {
                    None => assert!(cut["reply"].is_null(), "{edges:?}"),
                    Some((reply, value)) => {
                        assert_eq!(cut["reply"]["edge"], reply + 1, "{edges:?}");
                        assert_eq!(cut["reply"]["value"], oracle::fraction(value), "{edges:?}");
                    }
                }
            }
        }
    }
}

/// A stalk of random colours on `foot`, whose own vertices are numbered from `first`.
fn stalk(foot: usize, first: usize, length: usize, rng: &mut Rng) -> Vec<Edge> {
    let below = |height| {
        if height == 0 {
            foot
        } else {
            first + height - 1
        }
    };
    let edge = |height| (below(height), first + height, graphs::colour(rng));
    (0..length).map(edge).collect()
}

/// These are too large for the definition. A fresh solver shares nothing with the analysis.
#[test]
fn under_long_stalks_each_cut_and_reply_is_worth_what_a_fresh_search_gives() {
    let rng = &mut Rng::with_seed(54);
    let value = |position: &Position| Solver::new().value(position).unwrap();
    for lengths in [[150, 0], [40, 9], [9, 40], [30, 30]] {
        let mut edges = graphs::tower(1, rng);
        edges.extend(stalk(1, 10, lengths[0], rng));
        edges.extend(stalk(2, 1000, lengths[1], rng));
        let text = graphs::written(&edges);
        let position: Position = text.parse().unwrap();
        let answer = &thicket(&["explain", "--json", "--all"], &text).json()[0];
        for (edge, cut) in answer["cuts"].as_array().unwrap().iter().enumerate() {
            let left = position.cut(edge).unwrap();
            assert_eq!(cut["value"], value(&left).to_string(), "{text}");
            if edge % 16 == 0 {
                let analysis = Solver::new().analyse(&left).unwrap();
                let best = analysis.best_cut(position.edges()[edge].owner.opponent());
                let best = best.map(|best| best.value.to_string());
                assert_eq!(cut["reply"]["value"].as_str(), best.as_deref(), "{text}");
            }
        }
    }
}

#[test]
fn the_watcher_is_told_of_the_whole_position_and_of_its_value_before_its_cuts() {
    let hard: Position = graphs::written(&graphs::tangled(32, 1)).parse().unwrap();
    let position = hard + "100*B".parse::<Position>().unwrap();
    let mut seen = Vec::new();
    let solver = Solver::new().with_watcher(|bounds| seen.push(bounds.clone()));
    let analysis = { solver }.analyse(&position).unwrap();
    assert!(seen.iter().all(|bounds| bounds.low > Dyadic::from(60)));
    assert_eq!(seen[0].outcome(), Some(Outcome::Blue));
    let last = seen.last().unwrap();
    assert_eq!([&last.low, &last.high], [&analysis.value; 2]);
}

#[test]
fn trees_never_run_out_of_time() {
    let rng = &mut Rng::with_seed(55);
    let edge = |tip: usize| {
        (
            rng.usize(tip.saturating_sub(3)..tip),
            tip,
            graphs::colour(rng),
        )
    };
    let tree = graphs::written(&Vec::from_iter((1..=400).map(edge)));
    for option in ["--all", "--steps", "--svg"] {
        thicket(&["explain", option, "--timeout=1e-9"], &tree).ok();
    }
}

#[test]
fn the_bounds_that_the_watcher_is_told_never_widen() {
    // The hard block is a load on another, which is a new block each time that load's bounds move.
    let mut edges = graphs::tangled(22, 2);
    let raised = |vertex| if vertex == 0 { 5 } else { vertex + 100 };
    let hard = graphs::tangled(36, 1).into_iter();
    edges.extend(hard.map(|(from, to, colour)| (raised(from), raised(to), colour)));
    let mut seen = Vec::new();
    let solver = Solver::new().with_watcher(|bounds| seen.push(bounds.clone()));
    let position = graphs::written(&edges).parse().unwrap();
    let value = { solver }.value(&position).unwrap();
    assert!(seen.len() > 1 && seen.iter().all(|one| one.low <= value && value <= one.high));
    for pair in seen.windows(2) {
        assert!(pair[0].low <= pair[1].low && pair[1].high <= pair[0].high);
    }
}

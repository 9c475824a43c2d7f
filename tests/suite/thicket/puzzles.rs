//! `thicket gen`, against the definition.

use std::collections::{HashMap, HashSet};

use hackenbush::thicket::{Position, Positions};

use crate::command::thicket;
use crate::support::graphs::{self, Edge};
use crate::support::oracle::ONE;

const KINDS: [&str; 3] = ["", "--stalks", "--cycles"];

fn generate(options: &str) -> Vec<Position> {
    let words = Vec::from_iter(["gen"].into_iter().chain(options.split_whitespace()));
    let text = thicket(&words, "").ok();
    Positions::new(text.as_bytes())
        .map(Result::unwrap)
        .collect()
}

fn graph(position: &Position) -> Vec<Edge> {
    let edges = position.edges().iter();
    edges
        .map(|edge| (edge.from as usize, edge.to as usize, edge.owner.letter()))
        .collect()
}

fn count(edges: &[Edge], colour: char) -> usize {
    edges.iter().filter(|edge| edge.2 == colour).count()
}

fn check_kind(edges: &[Edge], kind: &str) {
    let vertices: HashSet<_> = edges.iter().flat_map(|edge| [edge.0, edge.1]).collect();
    assert_eq!(edges.len() >= vertices.len(), kind == "--cycles");
    let degree = |vertex| {
        edges
            .iter()
            .filter(|edge| edge.0 == vertex || edge.1 == vertex)
            .count()
    };
    assert!(kind != "--stalks" || (1..vertices.len()).all(|vertex| degree(vertex) <= 2));
    assert!(count(edges, 'B') > 0 && count(edges, 'R') > 0);
}

#[test]
fn one_cut_wins_each_puzzle_and_counting_edges_does_not_tell_whose() {
    for kind in KINDS {
        for (size, positions) in [(5, 5), (8, 30), (11, 30)] {
            let all = generate(&format!(
                "--positions {positions} --edges {size} {kind} --seed 1"
            ));
            assert_eq!(all.len(), positions);
            let (mut by_blue, mut by_majority, mut by_minority) = (0, 0_usize, 0);
            for edges in all.iter().map(graph) {
                assert_eq!(edges.len(), size);
                check_kind(&edges, kind);
                let (value, after_cuts) = graphs::values(&edges);
                let winner = if value > 0 { 'B' } else { 'R' };
                let cuts = edges.iter().zip(after_cuts);
                let winning =
                    cuts.filter(|(edge, left)| edge.2 == winner && left * value.signum() >= 0);
                assert!(value != 0 && winning.count() == 1, "{edges:?}");
                let own = count(&edges, winner);
                assert!(own >= if size < 6 { 2 } else { 3 });
                by_blue += usize::from(winner == 'B');
                by_majority += usize::from(2 * own > size);
                by_minority += usize::from(2 * own < size);
            }
            assert!((2 * by_blue).abs_diff(positions) <= 1);
            assert!(by_majority > 0 && by_majority.abs_diff(by_minority) <= 1);
        }
    }
}

#[test]
fn the_colour_with_more_edges_wins_from_40_to_60_in_a_hundred() {
    for kind in KINDS {
        for options in ["5 --positions 5", "7 --positions 15", "8 --positions 30"]
            .into_iter()
            .chain(["12 --positions 30", "9 --positions 30 --values"])
        {
            let (mut unequal, mut by_majority) = (0, 0);
            for seed in 1..=4 {
                for position in generate(&format!("--edges {options} {kind} --seed {seed}")) {
                    let edges = graph(&position);
                    let lead = count(&edges, 'B') as i64 - count(&edges, 'R') as i64;
                    unequal += usize::from(lead != 0);
                    by_majority += usize::from(lead * graphs::values(&edges).0 > 0);
                }
            }
            let share = 100 * by_majority / unequal;
            assert!((40..=60).contains(&share), "{options} {kind}: {share}");
        }
    }
}

#[test]
fn values_to_find_are_too_varied_to_guess() {
    for kind in KINDS {
        for seed in 1..=5 {
            let all = generate(&format!("--positions 30 --values {kind} --seed {seed}"));
            let value = |position| {
                check_kind(&graph(position), kind);
                graphs::values(&graph(position)).0
            };
            let values = Vec::from_iter(all.iter().map(value));
            let count = |is_meant: &dyn Fn(i64) -> bool| {
                values.iter().filter(|&&value| is_meant(value)).count()
            };
            assert_eq!(count(&|value| value > 0), 15);
            assert!(values.iter().all(|&one| count(&|value| value == one) <= 2));
            assert!(count(&|value| value % ONE == 0) <= 6);
            assert!(count(&|value| value % ONE != 0 && value.abs().count_ones() > 1) >= 15);
        }
    }
    thicket(&["gen", "--positions=1", "--values", "--zero"], "").refused(&["cannot be used"]);
}

#[test]
fn single_puzzles_are_won_by_either_colour_and_by_the_majority_or_not() {
    let kind_of = |seed| {
        let edges = graph(&generate(&format!("--positions 1 --edges 9 --seed {seed}"))[0]);
        (graphs::values(&edges).0 > 0, count(&edges, 'B') > 4)
    };
    assert_eq!(HashSet::<_>::from_iter((0..24).map(kind_of)).len(), 4);
}

#[test]
fn a_zero_has_no_piece_that_is_the_negative_of_another() {
    for kind in KINDS {
        for position in generate(&format!("--positions 30 --edges 10 --zero {kind} --seed 2")) {
            let edges = graph(&position);
            check_kind(&edges, kind);
            let mut values = Vec::<i64>::new();
            for piece in position.pieces() {
                let present = piece.iter().map(|edge| 1 << edge).sum();
                let value = graphs::value(&edges, present, &mut HashMap::new());
                assert!(!values.contains(&-value), "{edges:?}");
                values.push(value);
            }
            assert_eq!(graphs::values(&edges).0, 0);
        }
    }
}

/// The least form of a graph, over every numbering of its vertices and both colourings.
fn least_form(edges: &[Edge], numbers: &mut Vec<usize>) -> Vec<(usize, usize, bool)> {
    let last = edges.iter().map(|edge| edge.0.max(edge.1)).max().unwrap();
    let mut forms = Vec::new();
    for number in 1..=last {
        if !numbers.contains(&number) {
            numbers.push(number);
            forms.push(least_form(edges, numbers));
            numbers.pop();
        }
    }
    if forms.is_empty() {
        for colour in ['B', 'R'] {
            let renumbered = |&(from, to, own): &Edge| {
                let [from, to] = [numbers[from], numbers[to]];
                (from.min(to), from.max(to), own == colour)
            };
            let mut form = Vec::from_iter(edges.iter().map(renumbered));
            form.sort();
            forms.push(form);
        }
    }
    forms.into_iter().min().unwrap()
}

#[test]
fn no_two_differ_only_in_order_or_by_a_swap_of_colours() {
    for options in [
        "30",
        "15 --stalks",
        "30 --cycles",
        "9 --zero",
        "30 --zero --cycles",
    ] {
        let all = generate(&format!("--edges 6 --seed 3 --positions {options}"));
        let forms = all.iter().map(|one| least_form(&graph(one), &mut vec![0]));
        assert_eq!(HashSet::<_>::from_iter(forms).len(), all.len());
    }
}

#[test]
fn a_figure_has_places_and_its_edges_meet_only_at_their_ends() {
    for position in [6, 12, 24].iter().flat_map(|size| {
        generate(&format!(
            "--positions 10 --edges {size} --cycles --zero --seed 4"
        ))
    }) {
        let mut inner_points = HashSet::new();
        let mut ends = HashMap::new();
        for (index, edge) in position.edges().iter().enumerate() {
            let [from, to] = position.places(index).map(Option::unwrap);
            // Edges between neighbours on a lattice can meet only at a multiple of half a square.
            assert_eq!((from.0 - to.0).abs().max((from.1 - to.1).abs()), 1.0);
            assert!(inner_points.insert(((from.0 + to.0) as i32, (from.1 + to.1) as i32)));
            for (vertex, (x, y)) in [(edge.from, from), (edge.to, to)] {
                assert_eq!((x.fract(), y.fract()), (0.0, 0.0));
                assert_eq!(*ends.entry((x as i32, y as i32)).or_insert(vertex), vertex);
            }
        }
    }
}

#[test]
fn a_fresh_seed_is_named_and_too_few_puzzles_write_nothing() {
    let fresh = thicket(&["gen", "--positions=5"], "");
    let seed = fresh.stderr.split_whitespace().last().unwrap();
    assert_eq!(
        thicket(&["gen", "--positions=5", "--seed", seed], "").ok(),
        fresh.stdout
    );
    for edges in ["1", "4"] {
        thicket(&["gen", "--positions=30", "--seed=1", "--edges", edges], "")
            .refused(&["not enough"]);
    }
    thicket(&["gen", "--positions=1", "--edges=25"], "").refused(&["from 1 to 24"]);
    thicket(&["gen", "--positions=1", "--stalks", "--cycles"], "").refused(&["cannot be used"]);
}

//! Large positions that are easy, and the winner alone.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use fastrand::Rng;
use hackenbush::thicket::{Dyadic, Position, Solver};

use crate::command::PATIENCE;
use crate::support::graphs::{self, Edge};
use crate::support::oracle;

fn position(edges: &[Edge]) -> Position {
    graphs::written(edges).parse().unwrap()
}

fn shuffled_value(edges: impl Iterator<Item = Edge>) -> Dyadic {
    let mut edges = Vec::from_iter(edges);
    Rng::with_seed(1).shuffle(&mut edges);
    Solver::new()
        .with_timeout(PATIENCE)
        .value(&position(&edges))
        .unwrap()
}

/// Legs that are red on blue and meet at the top. The state is how many are whole, how many are
/// only their blue half, and how many only their red half, which hangs from the top.
fn tent(state: [usize; 3], known: &mut HashMap<[usize; 3], i64>) -> i64 {
    let [whole, blue, red] = state;
    if whole == 0 {
        return blue as i64 * oracle::ONE;
    }
    if let Some(&value) = known.get(&state) {
        return value;
    }
    let blues = [
        Some([whole - 1, blue, red + 1]),
        blue.checked_sub(1).map(|blue| [whole, blue, red]),
    ];
    let reds = [
        Some([whole - 1, blue + 1, red]),
        red.checked_sub(1).map(|red| [whole, blue, red]),
    ];
    let low = blues
        .into_iter()
        .flatten()
        .map(|next| tent(next, known))
        .max();
    let high = reds
        .into_iter()
        .flatten()
        .map(|next| tent(next, known))
        .min();
    known.insert(state, oracle::simplest(low, high));
    known[&state]
}

#[test]
fn tents_are_worth_what_a_recurrence_on_counts_gives() {
    for legs in [3, 8, 12] {
        let edges = (2..legs + 2).flat_map(|knee| [(0, knee, 'B'), (knee, 1, 'R')]);
        let expected = oracle::fraction(tent([legs, 0, 0], &mut HashMap::new()));
        assert_eq!(shuffled_value(edges).to_string(), expected);
    }
}

#[test]
fn a_large_block_of_one_colour_is_worth_its_edges() {
    let edges = (1..=400).flat_map(|vertex: usize| {
        [
            (vertex - 1, vertex, 'R'),
            (vertex.saturating_sub(20), vertex, 'R'),
        ]
    });
    assert_eq!(shuffled_value(edges).to_string(), "-800");
}

#[test]
fn the_winner_is_the_sign_of_the_value_for_sums_too() {
    let rng = &mut Rng::with_seed(2);
    for round in 0..60 {
        let first = graphs::tangled(22, rng.u64(..));
        let second = graphs::tangled(rng.usize(3..=22), rng.u64(..));
        let beside = |vertex| if vertex == 0 { 0 } else { vertex + 100 };
        let mut edges = first.clone();
        edges.extend(
            second
                .iter()
                .take(round % 2 * 22)
                .map(|&(from, to, colour)| (beside(from), beside(to), colour)),
        );
        // A stalk brings the sum to 0 or next to it, where the winner is hardest to tell.
        let rest: Dyadic = ["0", "1/64", "-1/64"][round % 3].parse().unwrap();
        let stalk = (rest.clone() - Solver::new().value(&position(&edges)).unwrap())
            .stalk()
            .to_string();
        let colours = stalk.chars().filter(char::is_ascii_alphabetic).enumerate();
        edges.extend(colours.map(|(index, colour)| {
            (
                if index == 0 { 0 } else { 200 + index },
                201 + index,
                colour,
            )
        }));
        assert_eq!(
            Solver::new().winner(&position(&edges)).unwrap(),
            rest.outcome(),
            "{edges:?}"
        );
    }
}

#[test]
fn the_value_is_the_same_on_any_number_of_threads() {
    for seed in 1..=8 {
        let position = position(&graphs::tangled(28, seed));
        let value = |threads| {
            Solver::new()
                .with_threads(NonZeroUsize::new(threads).unwrap())
                .value(&position)
                .unwrap()
        };
        assert_eq!([value(2), value(5)], [value(1), value(1)]);
    }
}

/// Its value is from a search by other rules.
#[test]
fn a_load_that_is_a_whole_number_hides_no_cut_below_it() {
    assert_eq!(
        shuffled_value(graphs::tangled(32, 16).into_iter()).to_string(),
        "1135/1024"
    );
}

/// Each leaf halves the value, as the definition confirms for a few.
#[test]
fn a_triangle_under_many_leaves_is_worth_a_power_of_a_half() {
    let laden = |leaves: usize| {
        [(0, 1, 'B'), (1, 2, 'R'), (2, 0, 'B')]
            .into_iter()
            .chain((3..3 + leaves).map(|tip| (1, tip, 'R')))
    };
    for leaves in [1, 5, 14] {
        let (value, _) = graphs::values(&Vec::from_iter(laden(leaves)));
        assert_eq!(value, oracle::ONE >> leaves);
    }
    for leaves in [14, 40, 100, 230] {
        assert_eq!(
            shuffled_value(laden(leaves)),
            format!("1/2^{leaves}").parse().unwrap()
        );
    }
}

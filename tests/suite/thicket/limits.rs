//! Positions at the limits that `docs/thicket.md` states. A hang fails by `PATIENCE`.

use std::collections::HashMap;

use fastrand::Rng;
use hackenbush::Outcome;
use hackenbush::thicket::{Dyadic, Position, Solver, Unsolved};
use num_bigint::BigInt;

use crate::command::{PATIENCE, assert_mentions, hackenbush, thicket};
use crate::support::graphs::{self, Edge, colour, tower};
use crate::support::oracle;

fn add_stalk(edges: &mut Vec<Edge>, mut vertex: usize, colours: &[char]) {
    let last = edges.iter().map(|edge| edge.0.max(edge.1)).max().unwrap();
    for (tip, &colour) in (last + 1..).zip(colours) {
        edges.push((vertex, tip, colour));
        vertex = tip;
    }
}

fn cycle(size: usize, rng: &mut Rng) -> Vec<Edge> {
    Vec::from_iter((0..size).map(|from| (from, (from + 1) % size, colour(rng))))
}

fn shuffled(edges: &[Edge]) -> Position {
    let mut edges = edges.to_vec();
    Rng::with_seed(1).shuffle(&mut edges);
    graphs::written(&edges).parse().unwrap()
}

fn solver() -> Solver<'static> {
    Solver::new().with_timeout(PATIENCE)
}

/// The definition on big integers, for a block with a stalk on each of its first vertices.
struct Laden<'a> {
    block: &'a [Edge],
    stalks: &'a [Vec<char>],
    one: BigInt,
    known: HashMap<(u32, Vec<usize>), BigInt>,
}

impl Laden<'_> {
    fn value(&mut self, present: u32, mut lengths: Vec<usize>) -> BigInt {
        let standing = graphs::standing(self.block, present);
        let edges = Vec::from_iter((0..self.block.len()).filter(|edge| standing >> edge & 1 == 1));
        for (vertex, length) in (1..).zip(&mut lengths) {
            let mut ends = edges
                .iter()
                .flat_map(|&edge| [self.block[edge].0, self.block[edge].1]);
            *length *= usize::from(ends.any(|end| end == vertex));
        }
        if let Some(value) = self.known.get(&(standing, lengths.clone())) {
            return value.clone();
        }
        let [blue, red] = ['B', 'R'].map(|own| {
            let mut options = Vec::new();
            for &edge in edges.iter().filter(|&&edge| self.block[edge].2 == own) {
                options.push(self.value(standing ^ 1 << edge, lengths.clone()));
            }
            for (index, stalk) in self.stalks.iter().enumerate() {
                if let Some(cut) = stalk[..lengths[index]]
                    .iter()
                    .rposition(|&edge| edge == own)
                {
                    let mut shorter = lengths.clone();
                    shorter[index] = cut;
                    options.push(self.value(standing, shorter));
                }
            }
            options
        });
        let value = self.simplest(blue.iter().max(), red.iter().min());
        self.known.insert((standing, lengths), value.clone());
        value
    }

    /// Walks down the tree of numbers from 0, with a step that halves once it has turned.
    fn simplest(&self, low: Option<&BigInt>, high: Option<&BigInt>) -> BigInt {
        let mut number = BigInt::ZERO;
        let mut step = self.one.clone();
        let mut first_way = None;
        loop {
            let goes_up = low.is_some_and(|low| number <= *low);
            if !goes_up && high.is_none_or(|high| number < *high) {
                return number;
            }
            if *first_way.get_or_insert(goes_up) != goes_up || step < self.one {
                step >>= 1;
            }
            number += if goes_up { step.clone() } else { -step.clone() };
        }
    }
}

#[test]
fn a_small_block_under_long_loads_is_worth_what_the_definition_gives() {
    let rng = &mut Rng::with_seed(28);
    let cases: [(usize, &[usize]); 6] = [
        (3, &[1100]),
        (6, &[200]),
        (4, &[0, 130]),
        (3, &[70, 60]),
        (5, &[64, 1, 2]),
        (2, &[127]),
    ];
    for (size, lengths) in cases {
        let block = cycle(size, rng);
        let stalk = |&length: &usize| Vec::from_iter((0..length).map(|_| colour(rng)));
        let stalks = Vec::from_iter(lengths.iter().map(stalk));
        let mut edges = block.clone();
        for (vertex, stalk) in (1..).zip(&stalks) {
            add_stalk(&mut edges, vertex, stalk);
        }
        let mut laden = Laden {
            block: &block,
            stalks: &stalks,
            one: BigInt::from(1) << edges.len(),
            known: HashMap::new(),
        };
        // The shorter loads go first, so that the recursion stays shallow.
        let mut units = BigInt::ZERO;
        for most in 0..=*lengths.iter().max().unwrap() {
            let lengths = lengths.iter().map(|&length| length.min(most));
            units = laden.value((1 << size) - 1, lengths.collect());
        }
        let expected: Dyadic = format!("{units}/2^{}", edges.len()).parse().unwrap();
        assert_eq!(solver().value(&shuffled(&edges)).unwrap(), expected);
        let balanced = shuffled(&edges) + -Position::from(expected.stalk());
        assert_eq!(solver().winner(&balanced).unwrap(), Outcome::Second);
    }
}

#[test]
fn a_short_tower_of_triangles_is_worth_what_the_definition_gives() {
    let rng = &mut Rng::with_seed(47);
    for round in 0..40 {
        let edges = tower(2 + round % 5, rng);
        let value = solver().value(&shuffled(&edges)).unwrap();
        assert_eq!(
            value.to_string(),
            oracle::fraction(graphs::values(&edges).0)
        );
    }
}

#[test]
fn a_tall_tower_of_triangles_is_the_negative_of_its_colour_swap() {
    let edges = tower(400, &mut Rng::with_seed(28));
    let value = solver().value(&shuffled(&edges)).unwrap();
    assert!(value.to_string().len() > 100);
    assert_eq!(solver().value(&-shuffled(&edges)).unwrap(), -value);
}

#[test]
fn a_large_block_under_a_long_load_gets_true_bounds() {
    let mut edges = vec![(0, 1, 'B'); 30];
    let load = Vec::from_iter("RB".chars().cycle().take(2000));
    add_stalk(&mut edges, 1, &load);
    let Err(Unsolved::OutOfMemory(bounds)) = solver().value(&shuffled(&edges)) else {
        panic!("2^30 pieces cannot be tabulated");
    };
    // Blue has so many moves to spare that the load is played out before it can fall.
    let alone: Position = String::from_iter(&load).parse().unwrap();
    let value = solver().value(&alone).unwrap() + Dyadic::from(30);
    assert!(bounds.low <= value && value <= bounds.high, "{bounds}");
    assert!((bounds.high - bounds.low).to_f64() < 0.01);
    assert_eq!(solver().winner(&shuffled(&edges)).unwrap(), Outcome::Blue);
}

#[test]
fn the_time_limit_ends_each_phase() {
    let equator = (1..=336).flat_map(|at| [(0, at, 'B'), (at, at % 336 + 1, 'R'), (at, 337, 'R')]);
    let bipyramid = graphs::written(&Vec::from_iter(equator));
    let mut laden = vec![(0, 1, 'B'), (1, 2, 'R'), (2, 0, 'B')];
    add_stalk(&mut laden, 1, &vec!['R'; 200_000]);
    let mut stalk = vec![(0, 1, 'B'), (0, 1, 'R')];
    add_stalk(&mut stalk, 1, &['B', 'R'].repeat(249));
    let stalk = graphs::written(&stalk);
    let cases: [(&[&str], &str, &str); 5] = [
        (&[], &bipyramid, "the search ran out of time"),
        (&[], &graphs::written(&laden), "the search ran out of time"),
        (&["explain", "--all"], &stalk, "the search ran out of time"),
        (&["explain", "--svg", "--puzzle"], &bipyramid, "its picture"),
        (
            &["play", "--html"],
            &bipyramid,
            "the search ran out of time",
        ),
    ];
    for (command, input, cause) in cases {
        thicket(&[command, &["--timeout=0.001"]].concat(), input).refused(&[cause, "--timeout"]);
    }
}

#[test]
fn a_figure_that_is_plainly_too_large_for_paper_is_refused_as_such() {
    let loops = format!("0 a B\n{}", "a a R\n".repeat(400));
    thicket(&["explain", "--html", "--timeout=20"], loops).refused(&["does not fit on a page"]);
    let game = format!("1\n10000 {}", "BRRRRRRRRRRRRRR ".repeat(10_000));
    hackenbush(&["explain", "--html"], game).refused(&["does not fit on a page"]);
}

#[test]
fn a_page_takes_what_the_terminal_plays() {
    let fork = format!("B({0},{0})", "RB".repeat(240));
    let fan = format!("B({})", ["R"; 19].join(","));
    for command in [&["play", "--html", "-"][..], &["draw", "-"]] {
        thicket(command, format!("{fork}\n{fan}\n4000*B")).ok();
        thicket(command, "B\n4001*B").refused(&["4001 edges", "position 2"]);
    }
}

#[test]
fn draw_reads_standard_input_only_if_asked() {
    assert!(thicket(&["draw"], "BRX").ok().contains(r#""drawings":[]"#));
    thicket(&["draw", "-"], "BRX").refused(&["BRX"]);
    thicket(&["draw", "--game=2"], "B\nR").refused(&["--game needs a FILE"]);
}

#[test]
fn drawing_ends_for_any_places() {
    let numbers = [
        "5e-324",
        "1e-300",
        "1e-160",
        "1e-9",
        "0.01",
        "1",
        "1.0000001",
        "2",
        "999999999",
        "1e9",
    ];
    let rng = &mut Rng::with_seed(28);
    let mut drawn = 0;
    for _ in 0..150 {
        let size = rng.usize(2..9);
        let graph = graphs::random(rng, size);
        let mut input = graphs::written(&graph);
        let near = rng.usize(..numbers.len());
        let spread = rng.usize(1..=numbers.len());
        let last = graph.iter().map(|edge| edge.0.max(edge.1)).max().unwrap();
        for vertex in 0..=last {
            let mut number = || numbers[(near + rng.usize(..spread)) % numbers.len()];
            let x = number();
            let height = if vertex == 0 { "0" } else { number() };
            let sign = if rng.bool() { "-" } else { "" };
            if rng.u8(..5) > 0 {
                input += &format!("{vertex} at {sign}{x} {height}\n");
            }
        }
        let ran = thicket(&["explain", "--svg"], &input);
        if ran.code != Some(0) {
            // The reader may refuse two vertices at one place, and nothing else here.
            assert_eq!(ran.code, Some(2), "{input}");
            assert_mentions(&ran.stderr, &["placed where another vertex is"]);
            continue;
        }
        drawn += 1;
        let picture = roxmltree::Document::parse(&ran.stdout).unwrap();
        let edges = picture
            .descendants()
            .filter(|node| node.has_attribute("data-edge"));
        assert_eq!(edges.count(), size, "{input}");
        for side in picture
            .root_element()
            .attribute("viewBox")
            .unwrap()
            .split(' ')
        {
            assert!(side.parse::<u32>().unwrap() < 100_000, "{input}");
        }
    }
    assert!(drawn > 75);
}

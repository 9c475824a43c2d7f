//! Values of any position.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use hackenbush::thicket::{Dyadic, ParseDyadicError, Position, Positions, Solver, Unsolved};
use hackenbush::{Class, ErrorKind, Tree};
use num_bigint::BigInt;

use crate::support::{forms, graphs, oracle};

fn value(text: &str) -> Dyadic {
    Solver::new().value(&text.parse().unwrap()).unwrap()
}

/// `numerator` over 2 to the `power`, in lowest terms.
fn fraction(numerator: &BigInt, power: u64) -> String {
    let twos = numerator.trailing_zeros().unwrap_or(power).min(power);
    match power - twos {
        0 => (numerator >> twos).to_string(),
        left => format!("{}/{}", numerator >> twos, BigInt::from(1) << left),
    }
}

/// A whole move for each edge up to the first change of colour, then a half, a quarter and so on.
fn sign_expansion(stalk: &str) -> String {
    let run = stalk.len() - stalk.trim_start_matches(&stalk[..1]).len();
    let (mut sum, power) = (BigInt::ZERO, stalk.len());
    for (index, letter) in stalk.chars().enumerate() {
        sum += BigInt::from(if letter == 'B' { 1 } else { -1 })
            << (power - (index + 1).saturating_sub(run));
    }
    fraction(&sum, power as u64)
}

fn stalk(rng: &mut Rng, length: usize) -> String {
    (0..length)
        .map(|_| if rng.bool() { 'B' } else { 'R' })
        .collect()
}

#[test]
fn graphs_and_their_cuts_are_worth_what_the_definition_says() {
    let rng = &mut Rng::with_seed(1);
    for size in (0..1500)
        .map(|round| 1 + round % 12)
        .chain([15; 20])
        .chain([17; 4])
    {
        let graph = graphs::random(rng, size);
        let (text, (whole, cuts)) = (graphs::written(&graph), graphs::values(&graph));
        let analysis = Solver::new().analyse(&text.parse().unwrap()).unwrap();
        assert_eq!(
            analysis.value.to_string(),
            oracle::fraction(whole),
            "{text}"
        );
        assert_eq!(analysis.pieces.into_iter().sum::<Dyadic>(), analysis.value);
        assert_eq!(analysis.cuts.len(), size);
        for (index, cut) in analysis.cuts.iter().enumerate() {
            let colour = graph[index].2;
            let gain = |edge: usize| {
                if colour == 'B' {
                    cuts[edge]
                } else {
                    -cuts[edge]
                }
            };
            let is_best =
                (0..size).all(|other| graph[other].2 != colour || gain(other) <= gain(index));
            assert_eq!(
                (
                    cut.edge,
                    cut.player.letter(),
                    cut.value.to_string(),
                    cut.wins(),
                    cut.best
                ),
                (
                    index,
                    colour,
                    oracle::fraction(cuts[index]),
                    gain(index) >= 0,
                    is_best
                ),
                "{text}"
            );
        }
    }
}

#[test]
fn every_class_of_bush_is_worth_what_the_table_says() {
    for class in Class::all() {
        for bush in [class.representative, -class.representative] {
            let found = Solver::new().value(&Tree::from(bush).into()).unwrap();
            assert_eq!(found.to_string(), bush.value().to_string());
        }
    }
}

#[test]
fn stalks_are_their_sign_expansions_both_ways() {
    let rng = &mut Rng::with_seed(2);
    for length in (1..200)
        .filter(|&length| length != 15)
        .chain([1000, 4097, 30_000])
    {
        let stalk = stalk(rng, length);
        let expected = sign_expansion(&stalk);
        assert_eq!(value(&stalk).to_string(), expected);
        assert_eq!(
            expected.parse::<Dyadic>().unwrap().stalk().to_string(),
            stalk
        );
    }
}

#[test]
fn long_numbers_add_and_compare_as_big_integers_do() {
    let rng = &mut Rng::with_seed(3);
    let mut number = || {
        let bytes = Vec::from_iter((0..rng.usize(..40)).map(|_| rng.u8(..)));
        let (numerator, power) = (
            BigInt::from_signed_bytes_le(&bytes),
            (8 * bytes.len()).saturating_sub(rng.usize(..12)),
        );
        let parsed: Dyadic = format!("{numerator}/2^{power}").parse().unwrap();
        (numerator << (400 - power), parsed)
    };
    for _ in 0..3000 {
        let ((a, first), (b, second)) = (number(), number());
        assert_eq!(first.cmp(&second), a.cmp(&b));
        assert_eq!(
            (first.clone() + second.clone()).to_string(),
            fraction(&(&a + &b), 400)
        );
        assert_eq!(
            (first.clone() - second).to_string(),
            fraction(&(a - b), 400)
        );
        assert_eq!(first.clone() - first, Dyadic::default());
    }
    for text in ["\u{2212}3/16", "-0.18750000000000000000", "-9/48", "-3/2^4"] {
        assert_eq!(
            text.parse::<Dyadic>().map(|value| value.to_f64()),
            Ok(-0.1875)
        );
    }
    let faults = [
        ("1/0", ParseDyadicError::NotANumber),
        ("0.1", ParseDyadicError::NotDyadic),
        ("1/3", ParseDyadicError::NotDyadic),
        ("2000001", ParseDyadicError::TooLong),
        ("1/2^99999999999", ParseDyadicError::TooLong),
    ];
    for (text, fault) in faults {
        assert_eq!(text.parse::<Dyadic>(), Err(fault));
    }
}

#[test]
fn a_million_edges_overflow_no_stack_in_any_shape() {
    const SIZE: usize = 1_000_000;
    let finest: Dyadic = format!("1/2^{}", SIZE - 1).parse().unwrap();
    let nested = format!("B{}{}", "(R".repeat(SIZE - 1), ")".repeat(SIZE - 1));
    let broom = format!("B({}R)", "R,".repeat(SIZE - 2));
    let comb = format!(
        "B{}{}",
        "(R,R".repeat(SIZE / 2 - 1),
        ")".repeat(SIZE / 2 - 1)
    );
    let path: String = (1..SIZE)
        .map(|from| format!("{from} {} R\n", from + 1))
        .collect();
    assert!(comb.parse::<Tree>().unwrap().to_string() == comb);
    for text in [nested, broom, comb.replacen('B', "BR", 1), path + "0 1 B"] {
        assert!(value(&text) == finest);
    }
}

/// Each cut of an arch leaves two stalks, which gives its value with no search.
#[test]
fn large_arches_lie_between_their_best_cuts() {
    let rng = &mut Rng::with_seed(4);
    for size in [54, 55, 117, 118, 244, 245] {
        let lopsided = format!("B{}B", "R".repeat(size - 2));
        for colours in [lopsided, stalk(rng, size)] {
            let left_by = |colour: char| {
                let cuts = colours.match_indices(colour).map(|(cut, _)| {
                    let sides = [
                        colours[..cut].into(),
                        colours[cut + 1..].chars().rev().collect(),
                    ];
                    let sides = sides.into_iter().filter(|side: &String| !side.is_empty());
                    sides
                        .map(|side| sign_expansion(&side).parse::<Dyadic>().unwrap())
                        .sum::<Dyadic>()
                });
                Vec::from_iter(cuts)
            };
            let (low, high) = (
                left_by('B').into_iter().max().unwrap(),
                left_by('R').into_iter().min().unwrap(),
            );
            // Down the tree of numbers, to the first one between.
            let (mut signs, mut simplest) = (String::new(), Dyadic::default());
            while simplest <= low || simplest >= high {
                signs.push(if simplest <= low { 'B' } else { 'R' });
                simplest = sign_expansion(&signs).parse().unwrap();
            }
            let edges = colours
                .chars()
                .enumerate()
                .map(|(from, colour)| (from, (from + 1) % size, colour));
            assert_eq!(
                value(&graphs::written(&Vec::from_iter(edges))),
                simplest,
                "{colours}"
            );
        }
    }
}

#[test]
fn a_search_that_is_stopped_gives_true_bounds_and_no_guess() {
    let rng = &mut Rng::with_seed(5);
    let mut stopped = 0;
    for _ in 0..300 {
        let position: Position = graphs::written(&graphs::random(rng, 14)).parse().unwrap();
        let exact = Solver::new().value(&position).unwrap();
        match Solver::new().with_timeout(Duration::ZERO).value(&position) {
            Ok(found) => assert_eq!(found, exact),
            Err(Unsolved::TimedOut(bounds)) => {
                assert!(bounds.low <= exact && exact <= bounds.high);
                stopped += 1;
            }
            Err(other) => panic!("{other}"),
        }
    }
    assert!(stopped > 100);
}

#[test]
fn a_watcher_sees_bounds_that_only_narrow() {
    let (position, mut seen) = (
        graphs::written(&graphs::tangled(32, 1)).parse().unwrap(),
        Vec::new(),
    );
    let exact = Solver::new()
        .with_watcher(|bounds| seen.push(bounds.clone()))
        .value(&position)
        .unwrap();
    assert!(
        !seen.is_empty()
            && seen
                .iter()
                .all(|bounds| bounds.low <= exact && exact <= bounds.high)
    );
    assert!(
        seen.windows(2)
            .all(|pair| pair[0].low <= pair[1].low && pair[1].high <= pair[0].high)
    );
}

fn reaches_the_ground(position: &Position) -> bool {
    let mut reached = HashSet::from([0]);
    for _ in position.edges() {
        for edge in position.edges() {
            if reached.contains(&edge.from) || reached.contains(&edge.to) {
                reached.extend([edge.from, edge.to]);
            }
        }
    }
    (position.edges().iter()).all(|edge| reached.contains(&edge.from))
}

#[test]
fn damaged_input_is_refused_with_a_place_or_is_whole() {
    let rng = &mut Rng::with_seed(7);
    for round in 0..4000 {
        let text = match round % 2 {
            0 => graphs::written(&graphs::random(rng, 6)),
            _ => "B(R,BR(B;l)) + RRB\nBR*************\n".into(),
        };
        let mut bytes = forms::encoded(&text, rng);
        forms::damage(&mut bytes, rng);
        for position in Positions::new(&bytes[..]) {
            match position {
                Ok(position) => assert!(reaches_the_ground(&position), "{position}"),
                Err(error) => assert!(
                    error.line().is_some() || error.kind() == ErrorKind::Empty,
                    "{error}"
                ),
            }
        }
    }
}

#[test]
fn a_value_gives_its_parts_and_has_the_arithmetic_of_fractions() {
    let rng = &mut Rng::with_seed(45);
    for _ in 0..500 {
        let power = rng.u64(..150);
        let numerator = (BigInt::from(rng.i64(-999..999)) << power) + rng.u64(..) % 1000;
        let value: Dyadic = fraction(&numerator, power).parse().unwrap();
        let lowest = BigInt::from_signed_bytes_le(&value.numerator_bytes());
        assert_eq!(&lowest << (power - value.exponent() as u64), numerator);
        assert!(value.exponent() == 0 || lowest.bit(0));
        assert_eq!(value.numerator(), i128::try_from(lowest).ok());

        let copies = rng.i64(-1 << 50..1 << 50) >> rng.u32(..52);
        let magnitude = BigInt::from(numerator.magnitude().clone());
        for (result, expected) in [
            (value.abs(), magnitude),
            (&value * copies, &numerator * copies),
            (
                &value + &value - Dyadic::from(copies),
                2 * &numerator - (BigInt::from(copies) << power),
            ),
            (-&value - &value, -2 * &numerator),
            ([&value; 3].into_iter().sum(), 3 * &numerator),
        ] {
            assert_eq!(result.to_string(), fraction(&expected, power));
        }
    }
    for whole in [i64::MIN, i64::MAX] {
        let value = whole * Dyadic::from(1);
        assert_eq!(
            (value.to_string(), value.to_f64()),
            (whole.to_string(), whole as f64)
        );
        assert_eq!(value, Dyadic::from(whole));
    }
}

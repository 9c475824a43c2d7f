//! A contest solution with a planted bug, which its argument names. It is a program of its own.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io;

type Bush = [u8; 16];

/// `bug` must be the same for every call with one `known`.
pub fn answer(
    bushes: &[&str],
    bug: &str,
    carried: &mut f64,
    known: &mut HashMap<Bush, f64>,
) -> char {
    let mut sum = if bug == "no-reset" { *carried } else { 0.0 };
    for text in &bushes[..if bug == "nine-bushes" {
        bushes.len().min(9)
    } else {
        bushes.len()
    }] {
        let mut bush: Bush = format!(" {text}").into_bytes().try_into().unwrap();
        if bug == "last-branch" {
            bush[15] = b'*';
        }
        sum += match bug {
            "midpoint" => midpoint(bush, known),
            "round-8-bits" => (value(&bush, 1, bug) * 256.0).round() / 256.0,
            "round-3-digits" => (value(&bush, 1, bug) * 1000.0).round(),
            "one-value" if value(&bush, 1, bug).abs() == 55.0 / 256.0 => {
                value(&bush, 1, bug) * 54.0 / 55.0
            }
            "one-shape" if value(&bush, 1, bug) == 0.25 && text.replace('*', "") == "BRR" => {
                3.0 / 16.0
            }
            // With its colour swap, so that weighing one against the other would not show it.
            "one-bush" if ["RRBBR*RBR*B**RB", "BBRRB*BRB*R**BR"].contains(text) => {
                value(&bush, 1, bug) * 1.0001
            }
            _ => value(&bush, 1, bug),
        };
        match bug {
            "wrap-at-32" => sum = (sum + 32.0).rem_euclid(64.0) - 32.0,
            "saturate-at-70" => sum = sum.min(70.0),
            _ => {}
        }
    }
    *carried = sum;
    let epsilon = if bug == "epsilon" { 1e-3 } else { 0.0 };
    match if bug == "sign" { -sum } else { sum } {
        sum if sum > epsilon => 'B',
        sum if sum < -epsilon => 'R',
        _ => '2',
    }
}

fn value(bush: &Bush, branch: usize, bug: &str) -> f64 {
    let sign = match bush.get(branch) {
        Some(b'B') => 1.0,
        Some(b'R') => -1.0,
        _ => return 0.0,
    };
    let right = 2 * branch
        + if bug == "children" && branch > 3 {
            2
        } else {
            1
        };
    let (mut lifted, mut halvings) = (
        sign * (value(bush, 2 * branch, bug) + value(bush, right, bug)) + 1.0,
        0,
    );
    while lifted <= 1.0 {
        (lifted, halvings) = (lifted + 1.0, halvings + 1);
    }
    sign * lifted / 2_f64.powi(halvings)
}

fn midpoint(bush: Bush, known: &mut HashMap<Bush, f64>) -> f64 {
    if let Some(&value) = known.get(&bush) {
        return value;
    }
    let mut options = |colour| -> Vec<f64> {
        let cut = |branch: usize| {
            let falls = |above: usize| (0..4).any(|steps| above >> steps == branch);
            midpoint(
                std::array::from_fn(|place| if falls(place) { b'*' } else { bush[place] }),
                known,
            )
        };
        (1..16)
            .filter(|&branch| bush[branch] == colour)
            .map(cut)
            .collect()
    };
    let value = match (
        options(b'B').into_iter().reduce(f64::max),
        options(b'R').into_iter().reduce(f64::min),
    ) {
        (Some(low), Some(high)) => (low + high) / 2.0,
        (Some(low), None) => low + 1.0,
        (None, Some(high)) => high - 1.0,
        (None, None) => 0.0,
    };
    known.insert(bush, value);
    value
}

pub fn main() {
    let (bug, text) = (
        std::env::args().nth(1).unwrap(),
        io::read_to_string(io::stdin()).unwrap(),
    );
    if bug == "reads-by-size" {
        assert_eq!(
            std::fs::metadata("/dev/stdin").unwrap().len(),
            text.len() as u64
        );
    }
    let is_unlucky = RandomState::new().hash_one(0).is_multiple_of(2);
    let (mut carried, mut known) = (0.0, HashMap::new());
    for (index, line) in text.lines().skip(1).enumerate() {
        let bushes = Vec::from_iter(line.split(' ').skip(1));
        assert!(
            (1..=10).contains(&bushes.len()) && !line.contains(" *"),
            "past the judge's limits"
        );
        let is_trigger = bushes.iter().any(|bush| bush.starts_with("BRR"));
        match &*bug {
            "crash" if is_trigger => panic!("planted \x1b[2J"),
            "hang" if is_trigger => std::thread::sleep(std::time::Duration::MAX),
            "garbage" if is_trigger => print!("NaN "),
            "silent" if is_trigger => {}
            "endless" if is_trigger => loop {
                print!("{}", "B ".repeat(1000));
            },
            "twenty-games" if index == 20 => std::process::abort(),
            "room-for-100" if index == 100 => std::process::exit(139),
            "slow" if index == 50 => std::thread::sleep(std::time::Duration::MAX),
            "erratic" if is_unlucky && is_trigger => print!("2 "),

            _ => print!("{} ", answer(&bushes, &bug, &mut carried, &mut known)),
        }
    }
}

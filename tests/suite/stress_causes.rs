//! The cause that `hackenbush stress` names, on programs whose bug is known.

use regex_lite::Regex;

use crate::command::{assert_mentions, hackenbush};
use crate::stress::{CONTESTANT, is_wrong, stress};
use crate::support::contestant::{Contestant, WRONG_RULES};
use crate::support::oracle;

/// The report's first paragraph, on one line.
fn opening(report: &str) -> String {
    let words = report.split("\n\n").next().unwrap().split_whitespace();
    Vec::from_iter(words).join(" ")
}

fn number(fraction: &str) -> f64 {
    let (numerator, denominator) = fraction.split_once('/').unwrap_or((fraction, "1"));
    numerator.parse::<f64>().unwrap() / denominator.parse::<f64>().unwrap()
}

fn size(bush: &str) -> usize {
    bush.matches(['B', 'R']).count()
}

/// Every bush of up to `most` branches.
fn bushes_up_to(most: usize) -> Vec<String> {
    let mut bushes = vec![String::new()];
    for branch in 1..=15 {
        let mut longer = Vec::new();
        for start in bushes {
            let is_carried = branch == 1 || start.as_bytes()[branch / 2 - 1] != b'*';
            if is_carried && size(&start) < most {
                longer.extend([format!("{start}B"), format!("{start}R")]);
            }
            longer.push(start + "*");
        }
        bushes = longer;
    }
    bushes
}

#[test]
fn the_smallest_bush_that_is_valued_wrongly_is_named_with_both_values() {
    let sentence = Regex::new(concat!(
        r"values the bush (\S+) (?:as (\S+)|(?:strictly )?between (\S+) and (\S+)), ",
        r"but that bush is worth (\S+)\. In judge input it is (\S{15})\.",
    ))
    .unwrap();
    let others = [
        "midpoint",
        "children",
        "last-branch",
        "round-8-bits",
        "one-value",
        "one-shape",
    ];
    let bugs = WRONG_RULES.iter().map(|&(name, _)| name).chain(others);
    for (seed, bug) in (1..).zip(bugs) {
        let (ran, games) = stress(seed, bug, &[]);
        let opening = opening(&ran.stdout);
        let Some(said) = sentence.captures(&opening) else {
            panic!("{bug}: {opening}")
        };
        let bush = &said[6];
        let mut wrong = Contestant::new(bug);
        let mut right = Contestant::new("none");
        let given = wrong.value(bush);
        assert_eq!(number(&said[5]), right.value(bush), "{bug}: {opening}");
        assert_ne!(given, right.value(bush), "{bug}: {opening}");
        match said.get(2) {
            Some(exact) => assert_eq!(number(exact.as_str()), given, "{bug}: {opening}"),
            None => assert!(
                number(&said[3]) < given && given < number(&said[4]),
                "{bug}: {opening}"
            ),
        }
        for smaller in bushes_up_to(size(bush) - 1) {
            assert_eq!(
                wrong.value(&smaller),
                right.value(&smaller),
                "{bug}: {opening}"
            );
        }
        let by_name = hackenbush(&["explain", "--json", &said[1]], "").ok();
        assert_mentions(&by_name, &[&format!(r#""value":"{}","bushes""#, &said[5])]);
        assert!(games[0].contains(&oracle::text(bush)) && is_wrong(&games[0], bug));
    }
}

#[test]
fn a_pattern_in_the_sums_is_named_and_no_bush_is_blamed() {
    for (bug, phrase) in [
        ("wrap-at-32", "right on sums up to 31 in size"),
        ("wrap-at-2", "right on sums up to 1 in size"),
        ("saturate-at-70", "right on sums up to 70 in size"),
        ("epsilon", "for zero, up to 1/1024, but gets 1/512 right"),
        (
            "small-epsilon",
            "for zero, up to 1/16384, but gets 1/8192 right",
        ),
        ("sign", "wrong even on a lone blue branch"),
        ("zero-is-blue", "a sum of exactly 0"),
        ("zero-is-red", "a sum of exactly 0"),
        ("own-file", "did not read its standard input"),
        ("no-reset", "from one game to the next"),
        ("nine-bushes", "Wrong answer"),
    ] {
        let opening = opening(&stress(1, bug, &[]).0.stdout);
        assert_mentions(&opening, &[phrase]);
        for (cause, is_true) in [
            ("values the bush", false),
            ("overflow", phrase.contains("right on sums")),
            ("tolerance", bug.ends_with("epsilon")),
            ("standard input", bug == "own-file"),
            ("kept from", bug == "no-reset"),
        ] {
            assert_eq!(opening.contains(cause), is_true, "{bug}: {opening}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_opens_its_standard_input_by_name_has_read_it() {
    let (ran, _) = stress(1, "reopens-stdin-wrongly", &[]);
    assert!(!ran.stdout.contains("standard input"), "{ran:?}");
}

#[test]
fn a_slow_program_gets_shorter_runs_but_a_sudden_time_out_is_a_failure() {
    let arguments = [
        "stress",
        "--seed=1",
        "--timeout=1",
        "--",
        &CONTESTANT,
        "slow",
    ];
    let ran = hackenbush(&arguments, "");
    assert_eq!(ran.code, Some(0), "{ran:?}");
    assert_mentions(&ran.stderr, &["too slow for", "going on"]);

    let (ran, games) = stress(1, "hang-on-second", &["--timeout=0.5"]);
    assert!(
        ran.stdout.starts_with("Time-out") && games.len() == 2,
        "{ran:?}"
    );
}

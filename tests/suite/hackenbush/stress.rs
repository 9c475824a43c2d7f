//! `hackenbush stress`, on planted bugs.

use std::process::Command;
use std::sync::LazyLock;

use crate::command::{File, Ran, assert_mentions, hackenbush};
use crate::support::contestant::Contestant;
use crate::support::oracle::{self, Text};

pub static CONTESTANT: LazyLock<&str> = LazyLock::new(|| {
    let program = concat!(env!("CARGO_TARGET_TMPDIR"), "/contestant");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args([
        "--edition=2024",
        "-Copt-level=1",
        "tests/support/contestant.rs",
        "-o",
        program,
    ]);
    assert!(rustc.status().unwrap().success());
    program
});

/// The run, and the input that it saved, which must be the one that it printed.
pub fn stress(seed: u32, bug: &str, more: &[&str]) -> (Ran, Vec<Vec<Text>>) {
    let (saved, seed) = (File::new(""), seed.to_string());
    let ran = hackenbush(
        &[
            &["stress", "--seed", &seed, "--save", saved.path()],
            more,
            &["--", &CONTESTANT, bug],
        ]
        .concat(),
        "",
    );
    let input = std::fs::read_to_string(saved.path()).unwrap();
    assert!(
        ran.code == Some(1) && ran.stdout.ends_with(&format!("\n\n{input}")),
        "{bug}: {ran:?}"
    );
    (ran, oracle::games_in(&input))
}

fn branches(games: &[Vec<Text>]) -> usize {
    games
        .iter()
        .flatten()
        .flatten()
        .filter(|&&letter| letter != b'*')
        .count()
}

pub fn is_wrong(game: &[Text], bug: &str) -> bool {
    let bushes = Vec::from_iter(game.iter().map(oracle::string));
    Contestant::new(bug).answer(&bushes).to_string() != oracle::answer(game)
}

#[test]
fn a_right_solution_passes_and_is_told_what_was_covered() {
    let report = hackenbush(&["stress", "--seed=1", "--", &CONTESTANT, "none"], "").noted();
    assert_mentions(
        &report,
        &[
            "No failure",
            "11111 games of up to six branches",
            "1345 balanced games that test every value",
            "sums up to 150",
        ],
    );
}

#[test]
fn a_wrong_rule_comes_out_small_and_with_no_tip_to_spare() {
    // With the most branches allowed. The first four are the least possible, as every smaller
    // game is tried. An epsilon hides a single bush worth 1/1024, of 11 branches. Rounding is
    // shown on the first bush that it alters, with counterweights. Ten bushes take at least ten.
    let bugs = [
        ("sign", 1),
        ("midpoint", 4),
        ("children", 7),
        ("skip-15", 7),
        ("epsilon-3", 11),
        ("round-bits-8", 15),
        ("round-3-digits", 16),
        ("room-9", 10),
    ];
    for (seed, (bug, most)) in (1..).zip(bugs) {
        let (ran, games) = stress(seed, bug, &[]);
        assert!(
            ran.stdout.starts_with("Wrong answer: your program says")
                && ran.stdout.contains("is worth")
        );
        assert!(
            games.len() == 1 && is_wrong(&games[0], bug) && branches(&games) <= most,
            "{bug}: {}",
            ran.stdout
        );
        for (index, branch) in
            (0..games[0].len()).flat_map(|index| (1..=15).map(move |branch| (index, branch)))
        {
            let mut smaller = games[0].clone();
            smaller[index] = oracle::cut(&smaller[index], branch);
            smaller.retain(|bush| bush[0] != b'*');
            assert!(
                smaller == games[0] || !is_wrong(&smaller, bug),
                "{bug}: {}",
                ran.stdout
            );
        }
    }
}

#[test]
fn output_passes_only_in_a_form_that_the_judge_takes() {
    for habit in ["lower-case", "lines"] {
        hackenbush(&["stress", "--seed=1", "--", &CONTESTANT, habit], "").noted();
    }
    for (habit, phrase) in [
        ("run-together", "put white space between"),
        ("commas", "put only white space between"),
        ("label", "`answer:` is not"),
    ] {
        let (ran, _) = stress(1, habit, &[]);
        assert_mentions(&ran.stdout, &["Wrong form", phrase]);
        assert!(!ran.stdout.contains("kept from"), "{ran:?}");
    }
}

#[test]
fn a_bug_that_needs_several_games_keeps_just_those() {
    let (ran, games) = stress(1, "no-reset", &[]);
    assert_eq!((games.len(), branches(&games)), (2, 2));
    assert_mentions(&ran.stdout, &["from one game to the next"]);
    let (_, games) = stress(1, "twenty-games", &[]);
    assert_eq!((games.len(), branches(&games)), (21, 21));
}

#[test]
fn a_crash_keeps_only_the_branches_that_cause_it() {
    for seed in 1..=3 {
        let (_, games) = stress(seed, "crash-on-wide", &[]);
        let bushes = String::from_iter(games.concat().iter().map(oracle::string));
        assert_eq!(bushes.replace(['R', 'B'], "x"), "xxxx**xx******x");
    }
}

#[test]
fn other_failures_are_named_and_shrunk() {
    let cases: [(&str, &[&str], &[&str]); 5] = [
        (
            "crash",
            &[],
            &[
                "Crash",
                "101",
                "The end of its stderr",
                r"planted \u{1b}[2J",
            ],
        ),
        ("hang", &["--timeout=1.5"], &["Time-out", "1500 ms"]),
        (
            "garbage",
            &[],
            &["Wrong form", "`NaN`", "prompt", "debug prints"],
        ),
        ("silent", &[], &["0 answers for 1 game"]),
        ("endless", &[], &["Endless output"]),
    ];
    for (bug, options, phrases) in cases {
        let (ran, games) = stress(1, bug, options);
        assert_mentions(&ran.stdout, phrases);
        assert!(
            !ran.stdout.contains("Sum:") && ran.stdout.lines().next().unwrap().contains(phrases[0]),
            "{}",
            ran.stdout
        );
        assert_eq!(games, [[oracle::text("BRR************")]]);
    }
    hackenbush(&["stress", "--seed=1", "--", "./no such program"], "").refused(&["cannot start"]);
    hackenbush(&["stress"], "").refused(&["program to run"]);
}

#[test]
fn an_erratic_program_gets_no_other_diagnosis() {
    let (ran, _) = stress(1, "erratic", &[]);
    assert!(
        ran.stdout.starts_with("Erratic")
            && !["Sum:", "were worth", "kept from"]
                .iter()
                .any(|words| ran.stdout.contains(words)),
        "{}",
        ran.stdout
    );
}

#[test]
fn with_all_one_wrong_bush_is_found() {
    let (ran, games) = stress(1, "one-bush", &["--all"]);
    assert!(is_wrong(&games[0], "one-bush"));
    assert_mentions(&ran.stdout, &["were worth", "BBRRB*BRB*R**BR"]);
    let report = hackenbush(
        &["stress", "--all", "--seed=1", "--", &CONTESTANT, "none"],
        "",
    )
    .noted();
    assert_mentions(
        &report,
        &[
            "1045458 balanced games that test every bush",
            "the right value for all",
        ],
    );
}

//! `hackenbush stress`, on planted bugs.

use std::collections::HashMap;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

use crate::command::{File, HACKENBUSH, PATIENCE, Ran, assert_mentions, hackenbush};
use crate::support::oracle::{self, Text};
use crate::support::{contestant, reference};

static CONTESTANT: LazyLock<&str> = LazyLock::new(|| {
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
fn stress(seed: u32, bug: &str, more: &[&str]) -> (Ran, Vec<Vec<Text>>) {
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
    (ran, reference::read(input.as_bytes()).unwrap())
}

fn branches(games: &[Vec<Text>]) -> usize {
    games
        .iter()
        .flatten()
        .flatten()
        .filter(|&&letter| letter != b'*')
        .count()
}

fn is_wrong(game: &[Text], bug: &str) -> bool {
    let bushes = Vec::from_iter(game.iter().map(oracle::string));
    contestant::answer(&bushes, bug, &mut 0.0, &mut HashMap::new()).to_string()
        != oracle::answer(game)
}

#[test]
fn a_right_solution_passes_and_is_told_what_was_covered() {
    let report = hackenbush(&["stress", "--seed=1", "--", &CONTESTANT, "none"], "").ok();
    assert_mentions(
        &report,
        &[
            "No failure",
            "11111 games of up to six branches",
            "50 games of ten bushes",
        ],
    );
}

#[test]
fn a_wrong_rule_comes_out_small_and_with_no_tip_to_spare() {
    // With the most branches allowed. The first four are the least possible, as every smaller
    // game is tried. Rounding and an epsilon hide a single bush worth 1/1024,
    // of 11 branches, and ten bushes take at least ten.
    let bugs = [
        ("sign", 1),
        ("midpoint", 4),
        ("children", 7),
        ("last-branch", 7),
        ("epsilon", 11),
        ("round-8-bits", 11),
        ("round-3-digits", 11),
        ("nine-bushes", 10),
    ];
    for (seed, (bug, most)) in (1..).zip(bugs) {
        let (ran, games) = stress(seed, bug, &[]);
        assert_mentions(&ran.stdout, &["Wrong answer: your program says", "Sum:"]);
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
fn the_bush_that_is_valued_wrongly_is_named() {
    let (ran, games) = stress(1, "last-branch", &[]);
    let culprit = games[0].iter().find(|bush| bush[14] != b'*').unwrap();
    assert_mentions(
        &ran.stdout,
        &[&format!("wrongly: {}", oracle::string(culprit))],
    );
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
        ("garbage", &[], &["Unreadable output", "`N`"]),
        ("silent", &[], &["0 answers for 1 game"]),
        ("endless", &[], &["Endless output"]),
    ];
    for (bug, options, phrases) in cases {
        let (ran, games) = stress(1, bug, options);
        assert_mentions(&ran.stdout, phrases);
        assert_eq!(games, [[oracle::text("BRR************")]]);
    }
    hackenbush(&["stress", "--seed=1", "--", "./no such program"], "").refused(&["cannot start"]);
    hackenbush(&["stress"], "").refused(&["program to run"]);
}

#[test]
fn nothing_is_left_running_even_if_we_are_killed() {
    for timeout in ["--timeout=2", "--timeout=100"] {
        // The program never reads its input, and its child holds this named pipe open.
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let mut command = Command::new(HACKENBUSH);
        command
            .args([
                "stress",
                "--seed=1",
                timeout,
                "--",
                "sh",
                "-c",
                "sleep 100 >\"$0\" & wait",
            ])
            .arg(&pipe);
        let mut stress = command.stdout(Stdio::null()).spawn().unwrap();
        let (reader, start) = (std::fs::File::open(&pipe).unwrap(), Instant::now());
        if timeout == "--timeout=100" {
            stress.kill().unwrap();
        }
        std::io::read_to_string(reader).unwrap();
        stress.wait().unwrap();
        assert!(start.elapsed() < PATIENCE, "the child outlived us");
    }
}

//! What `hackenbush stress` says of programs that are slow, or that hang.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::stress::{CONTESTANT, stress};
use crate::command::{File, HACKENBUSH, Ran, assert_mentions, hackenbush};
use crate::support::oracle;

/// A run that must fail, and must not be put down to slowness. The program keeps a log.
fn logged(bug: &str, timeout: &str) -> Ran {
    let log = File::new("");
    let ran = hackenbush(
        &[
            "stress",
            "--seed=1",
            timeout,
            "--",
            &CONTESTANT,
            bug,
            log.path(),
        ],
        "",
    );
    assert_eq!(ran.code, Some(1), "{ran:?}");
    assert!(!ran.stdout.contains("slow"), "{ran:?}");
    ran
}

#[test]
fn an_endless_loop_is_announced_and_shrunk_to_a_smallest_bush() {
    for bug in ["no-eighths", "busy+no-eighths"] {
        let ran = logged(bug, "--timeout=4");
        assert_mentions(ran.stderr.lines().next().unwrap(), &["has timed out"]);
        assert_mentions(&ran.stdout, &["after 4000 ms on 1 game", "endless loop"]);
        let games = oracle::games_in(ran.stdout.rsplit("\n\n").next().unwrap());
        let bush = oracle::string(&games[0][0]);
        // No bush of three branches is worth eighths.
        assert_eq!((games[0].len(), bush.matches(['B', 'R']).count()), (1, 4));
        let value = bush.parse::<hackenbush::Bush>().unwrap().value();
        assert_mentions(&ran.stdout, &[&format!("which is worth {value},"), "/8"]);
    }
}

#[test]
fn a_hang_on_ten_bushes_is_not_called_slowness() {
    let ran = logged("hang-on-ten", "--timeout=2");
    let games = oracle::games_in(ran.stdout.rsplit("\n\n").next().unwrap());
    let bushes = String::from_iter(games.concat().iter().map(oracle::string));
    assert_eq!(
        (games[0].len(), bushes.matches(['B', 'R']).count()),
        (10, 10)
    );
}

#[test]
fn one_hang_in_a_long_run_is_erratic() {
    let ran = logged("hang-once", "--timeout=2");
    assert!(ran.stdout.starts_with("Erratic"), "{ran:?}");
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
    assert_mentions(&ran.stdout, &["Passed only in runs of", "too slow for"]);

    let (ran, games) = stress(1, "hang-on-second", &["--timeout=0.5"]);
    assert!(
        ran.stdout.starts_with("Time-out") && games.len() == 2,
        "{ran:?}"
    );
}

#[test]
fn a_program_that_cannot_manage_large_games_is_told_the_size() {
    let (ran, games) = stress(1, "stall-above-25", &["--timeout=3"]);
    assert_mentions(
        &ran.stdout,
        &[
            "Time-out",
            "of up to six branches",
            "about 26 branches in all, with up to 3 in a bush",
            "cut down to 25 branches it ended within",
            "and with 26 it did not",
            "10 bushes of 15 branches",
            "value each bush alone",
            "remember the values",
        ],
    );
    assert!(!ran.stdout.contains("--timeout"));
    assert!(games.len() == 1 && games[0].len() == 10 && !games[0].concat().contains(&b'*'));
}

#[test]
fn a_long_wait_is_not_silent() {
    let mut command = Command::new(HACKENBUSH);
    command.args(["stress", "--seed=1", "--timeout=100", "--", "sleep", "100"]);
    let mut stress = command.stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(stress.stderr.take().unwrap()).lines().next();
    stress.kill().and_then(|()| stress.wait()).unwrap();
    assert_mentions(
        &line.unwrap().unwrap(),
        &[
            "note: still at work",
            "into a run: passed 0 of 11111: games",
        ],
    );
}

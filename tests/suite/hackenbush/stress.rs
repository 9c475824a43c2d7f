//! `hackenbush stress`, on planted bugs.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

use crate::command::{
    DEVYATKA, File, HACKENBUSH, PATIENCE, Ran, assert_mentions, devyatka, hackenbush,
};
use crate::support::contestant::Contestant;
use crate::support::minimax;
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
    let report = hackenbush(&["stress", "--seed=1", "--", &CONTESTANT, "none"], "").ok();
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
        hackenbush(&["stress", "--seed=1", "--", &CONTESTANT, habit], "").ok();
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
fn a_failure_is_announced_before_it_is_looked_into() {
    // The second start waits until the test has read the announcement.
    let folder = tempfile::tempdir().unwrap();
    let script = "test -e first && until test -e read; do sleep 0.01; done; touch first; echo X";
    let mut command = Command::new(HACKENBUSH);
    command.args([
        "stress",
        "--seed=1",
        "--timeout=1000",
        "--",
        "sh",
        "-c",
        script,
    ]);
    command
        .current_dir(&folder)
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut stress = command.spawn().unwrap();
    let line = BufReader::new(stress.stderr.take().unwrap()).lines().next();
    assert_mentions(&line.unwrap().unwrap(), &["has failed"]);
    std::fs::write(folder.path().join("read"), "").unwrap();
    assert_eq!(stress.wait().unwrap().code(), Some(1));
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
fn nothing_is_left_running_even_if_we_are_killed() {
    // `timeout` puts its child in another process group, which is found only on Linux.
    let scripts = [
        "sleep 100 >\"$0\" & wait",
        "timeout 100 sleep 100 >\"$0\" & wait",
    ];
    let scripts = &scripts[..if cfg!(target_os = "linux") { 2 } else { 1 }];
    for (script, timeout) in scripts
        .iter()
        .flat_map(|script| [(script, "--timeout=1"), (script, "--timeout=100")])
    {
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
            .args(["stress", "--seed=1", timeout, "--", "sh", "-c", script])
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

#[test]
fn a_right_solution_with_the_limits_of_contest_code_is_not_blamed() {
    for (habit, note) in [
        ("reads-by-size", ""),
        ("games-100", "fails on 1000 games"),
        ("hang-after-50", "too slow"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(HACKENBUSH);
        let ran = command
            .args([
                "stress",
                "--seed=1",
                "--timeout=3",
                "--",
                &CONTESTANT,
                habit,
            ])
            .env("TMPDIR", folder.path())
            .output()
            .unwrap();
        let verdict = String::from_utf8(ran.stdout).unwrap();
        assert!(ran.status.success(), "{habit}: {verdict}");
        let start = if note.is_empty() {
            "No failure"
        } else {
            "Passed only in runs of up to 50 games"
        };
        assert!(
            verdict.starts_with(start) && verdict.contains(note),
            "{verdict}"
        );
        assert_eq!(std::fs::read_dir(folder).unwrap().count(), 0);
    }
}

#[test]
fn an_erratic_program_gets_no_other_diagnosis() {
    let (ran, _) = stress(1, "erratic", &[]);
    assert!(
        ran.stdout.starts_with("Erratic")
            && !["Sum:", "values the bush", "kept from"]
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
    assert_mentions(&ran.stdout, &["values the bush", "BBRRB*BRB*R**BR"]);
    let report = hackenbush(
        &["stress", "--all", "--seed=1", "--", &CONTESTANT, "none"],
        "",
    )
    .ok();
    assert_mentions(
        &report,
        &[
            "1045458 balanced games that test every bush",
            "the right value for all",
        ],
    );
}

#[test]
fn saving_never_costs_the_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(path("mine.sh"), "echo X").unwrap();
    std::os::unix::fs::symlink(path("mine.sh"), path("link")).unwrap();
    for program in [hackenbush as fn(&[&str], &'static str) -> _, devyatka] {
        let save = |file: &str, command: &[&str]| {
            program(
                &[&["stress", "--seed=1", "--save", file, "--"], command].concat(),
                "",
            )
        };
        save(&path("mine.sh"), &["sh", &path("mine.sh")]).refused(&["would overwrite"]);
        save(
            &path("link"),
            &["sh", "-c", &format!("sh {} 2>&1", path("mine.sh"))],
        )
        .refused(&["would overwrite"]);
        save(&path("no/folder"), &["touch", &path("ran")]).refused(&["cannot write"]);
        let ran = save("-", &["sh", &path("mine.sh")]);
        assert!(
            ran.code == Some(1)
                && ran.stderr.contains("Wrong form")
                && ran.stderr.ends_with(&ran.stdout)
        );
        assert_eq!(program(&[], Box::leak(ran.stdout.into())).code, Some(0));
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(std::fs::read_to_string(path("mine.sh")).unwrap(), "echo X");
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_that_is_not_utf8_is_kept_as_it_is() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(HACKENBUSH);
    command
        .args([
            OsStr::new("stress"),
            OsStr::from_bytes(b"--save=\xff"),
            OsStr::new("false"),
        ])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(folder.path().join(OsStr::from_bytes(b"\xff")).exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_is_stopped_for_reading_the_terminal_has_timed_out() {
    // The signal that the terminal would send to the program's whole group.
    let ran = hackenbush(
        &[
            "stress",
            "--seed=1",
            "--timeout=0.2",
            "--",
            "sh",
            "-c",
            "kill -s TTIN 0; sleep 100",
        ],
        "",
    );
    assert!(
        ran.code == Some(1) && ran.stdout.starts_with("Time-out"),
        "{ran:?}"
    );
}

#[test]
fn devyatka_tries_close_deals_one_to_a_run() {
    assert_mentions(
        &devyatka(&["stress", "--seed=1", "--", DEVYATKA], "").ok(),
        &["No failure in 200 deals"],
    );
    let saved = File::new("");
    let ran = devyatka(
        &[
            "stress",
            "--seed=1",
            "--save",
            saved.path(),
            "--",
            "echo",
            "Bob",
        ],
        "",
    );
    assert!(
        ran.code == Some(1)
            && ran
                .stdout
                .starts_with("Wrong answer: your program says Bob, we say Alice."),
        "{ran:?}"
    );
    assert_mentions(
        &ran.stdout,
        &["wins with 9", "One optimal line", "explain FILE --played"],
    );
    assert_eq!(
        minimax::margins(&std::fs::read_to_string(saved.path()).unwrap()).0,
        1
    );
}

//! How `stress` runs a program: its processes, its limits, and the file that it saves.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use super::stress::{CONTESTANT, stress};
use crate::command::{DEVYATKA, HACKENBUSH, PATIENCE, assert_mentions, devyatka, hackenbush};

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
fn only_codeforces_looks_at_the_exit_code() {
    let ran = hackenbush(&["stress", "--seed=1", "--", &CONTESTANT, "void-main"], "");
    assert_eq!(ran.stderr.matches("ended with exit status: 1").count(), 1);
    assert_mentions(&ran.noted(), &["No failure"]);

    let (ran, _) = stress(1, "void-main+count", &[]);
    assert!(ran.stdout.starts_with("Crash"), "{ran:?}");
    assert_mentions(&ran.stdout, &["Wrong answer", "as if the bush"]);

    let ran = devyatka(
        &["stress", "--", "sh", "-c", "\"$0\"; exit 1", DEVYATKA],
        "",
    );
    assert!(ran.stdout.starts_with("Crash"), "{ran:?}");
}

#[test]
fn the_only_bush_of_a_game_has_no_number() {
    let (ran, games) = stress(1, "count", &[]);
    assert_eq!(games[0].len(), 1);
    assert!(
        ran.stdout.contains("is branch 1") && !ran.stdout.contains("bush 1"),
        "{ran:?}"
    );
}

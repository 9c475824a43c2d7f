//! The main job, end to end, and what all commands share.

#[cfg(target_os = "linux")]
use std::io::Write;
use std::process::Command;
#[cfg(target_os = "linux")]
use std::process::Stdio;

use crate::command::{
    DEVYATKA, EXAMPLE, File, HACKENBUSH, THICKET, assert_mentions, hackenbush, listed_commands, run,
};
use crate::support::oracle;

#[test]
fn answers_the_example_from_a_file_or_standard_input() {
    assert_eq!(hackenbush(&["data/example.txt"], "").ok(), "2 R B\n");
    assert_eq!(hackenbush(&["--", "data/example.txt"], "").ok(), "2 R B\n");
    assert_eq!(hackenbush(&[], EXAMPLE).ok(), "2 R B\n");
    assert_eq!(hackenbush(&["-"], EXAMPLE).ok(), "2 R B\n");
}

#[test]
fn nothing_is_worth_zero() {
    assert_eq!(hackenbush(&[], "0").ok(), "\n");
    assert_eq!(hackenbush(&[], "2\n0\n1 ***************\n").ok(), "2 2\n");
}

#[test]
fn skipped_text_and_a_missing_count_get_a_note() {
    assert_eq!(
        hackenbush(&[], format!("```\n{EXAMPLE}```")).ok(),
        "2 R B\n"
    );
    let ran = hackenbush(
        &[],
        format!("My \x1b[2Jgames\nof today\n{EXAMPLE}```\nthanks\n"),
    );
    assert_eq!((ran.code, &*ran.stdout), (Some(0), "2 R B\n"));
    assert_mentions(
        &ran.stderr,
        &[
            r"`My \u{1b}[2Jgames` on line 1, and 1 more line",
            "`thanks` on line 8",
        ],
    );
    assert_mentions(
        &hackenbush(&[], &EXAMPLE[2..]).stderr,
        &["no count of games; read 3 games"],
    );
}

#[test]
fn a_large_input_gives_the_same_on_any_number_of_threads() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let games: Vec<_> = (0..250_000)
        .map(|index| oracle::random_game(rng, index % 4))
        .collect();
    let (input, expected) = (oracle::judge_input(&games), oracle::judge_output(&games));
    let damaged = input.replace("250000\n", "250001\n") + "1 BG*************";
    let (file, damaged_file) = (File::new(&input), File::new(&damaged));
    for threads in ["1", "2", "7"] {
        assert!(hackenbush(&["--threads", threads], &input).ok() == expected);
        assert!(hackenbush(&["--threads", threads, file.path()], "").ok() == expected);
        for ran in [
            hackenbush(&["--threads", threads], &damaged),
            hackenbush(&["--threads", threads, damaged_file.path()], ""),
        ] {
            assert!(ran.code == Some(2) && expected.starts_with(&ran.stdout));
            assert_mentions(&ran.stderr, &[":250002:4"]);
        }
    }
}

#[test]
fn every_command_has_help_with_an_example_and_refuses_unknown_flags() {
    for (program, name) in listed_commands() {
        let name = name.as_str();
        let with = |flag| run(program, &[name, flag][usize::from(name.is_empty())..], "");
        assert_mentions(&with("--help").ok(), &["Usage:", "Example:", name]);
        assert!(
            with("-V")
                .ok()
                .ends_with(concat!(" ", env!("CARGO_PKG_VERSION"), "\n"))
        );
        with("--frobnicate").refused(&["unknown option `--frobnicate`", "--help"]);
    }
}

#[test]
fn misused_options_are_refused() {
    hackenbush(&["--threads", "0"], EXAMPLE).refused(&["--threads takes", "`0`"]);
    hackenbush(&["--threads"], EXAMPLE).refused(&["needs a value"]);
    hackenbush(&["--threads=1", "--threads=2"], EXAMPLE).refused(&["given twice"]);
    hackenbush(&["a", "b"], EXAMPLE).refused(&["no command or file `a`"]);
    hackenbush(&["gen", "b"], EXAMPLE).refused(&["unexpected argument `b`"]);
    hackenbush(&["table", "--all=yes"], "").refused(&["takes no value"]);
}

fn each_writing_command(mut check: impl FnMut(&mut Command)) {
    let large = File::new(format!("300000\n{}", "1 BR*************\n".repeat(300_000)));
    let commands: [&[&str]; 7] = [
        &["data/example.txt"],
        &[large.path(), "--threads", "2"],
        &["explain", large.path()],
        &["table", "--all"],
        &["gen", "--games", "999999999999", "--seed", "1"],
        &["play", "B.............."],
        &["--help"],
    ];
    for arguments in commands {
        check(Command::new(HACKENBUSH).args(arguments));
    }
    check(Command::new(DEVYATKA).args(["deals", "1"]));
    check(Command::new(DEVYATKA).args(["gen", "--deals=999999999999", "--seed=1"]));
    check(Command::new(THICKET).args(["explain", "BRRB"]));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    each_writing_command(|command| {
        let (_, writer) = std::io::pipe().unwrap();
        let output = command.stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), &*output.stderr),
            (Some(0), &[][..]),
            "{command:?}"
        );
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    each_writing_command(|command| {
        let output = command
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{command:?}");
        assert_mentions(
            &String::from_utf8_lossy(&output.stderr),
            &["cannot write the output: No space left"],
        );
    });
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_a_line_or_a_game() {
    for (start, piece) in [
        ("1 9999999999", " BR*************"),
        ("9999999999", " 1 BR*************"),
    ] {
        let mut command = Command::new(HACKENBUSH);
        command
            .arg("--threads=2")
            .stdin(Stdio::piped())
            .stdout(Stdio::null());
        let mut child = command.spawn().unwrap();
        let (mut input, block) = (child.stdin.take().unwrap(), piece.repeat(1 << 16));
        input.write_all(start.as_bytes()).unwrap();
        (0..48).for_each(|_| input.write_all(block.as_bytes()).unwrap());
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        let peak = status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:")
            .nth(1)
            .unwrap();
        assert!(peak.parse::<u32>().unwrap() < 16 << 10, "{peak} KiB");
    }
}

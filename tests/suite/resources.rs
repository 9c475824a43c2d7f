//! Valid input on a machine that is short of threads or memory.

use crate::command::{DEVYATKA, File, HACKENBUSH, Ran, THICKET, hackenbush, run};
use crate::support::graphs::grid;
use crate::support::minimax::SAMPLE;

/// Runs the command after the shell's `setup`.
fn limited(setup: &str, command: &[&str]) -> Ran {
    run(
        "sh",
        &[&["-c", &format!("{setup}; exec \"$@\""), "sh"], command].concat(),
        "",
    )
}

#[test]
fn the_calling_thread_finishes_what_no_other_can_start() {
    let games = File::new(format!("200000\n{}", "1 BR*************\n".repeat(200_000)));
    let deals = File::new(SAMPLE.repeat(100));
    // No system can give a thread such a stack, and unlike a limit on processes it binds root too.
    for setup in [
        "export RUST_MIN_STACK=4611686018427387904",
        "ulimit -v 32768",
        "ulimit -v 12288",
        "ulimit -v 300000",
    ] {
        for threads in ["--threads=16", "--threads=256"] {
            assert!(
                limited(setup, &[HACKENBUSH, threads, games.path()]).ok()
                    == "B ".repeat(199_999) + "B\n",
                "{setup}"
            );
        }
        assert_eq!(
            limited(setup, &[DEVYATKA, "margins", deals.path()]).ok(),
            "2 2 0\n".repeat(100)
        );
        assert_eq!(
            limited(setup, &[DEVYATKA, deals.path()]).ok(),
            "Alice\n".repeat(100)
        );
    }
}

#[test]
fn a_search_makes_do_with_the_memory_that_it_gets() {
    let file = File::new(grid(4, 5));
    assert_eq!(
        limited("ulimit -v 12288", &[THICKET, file.path()]).ok(),
        run(THICKET, &[file.path()], "").ok()
    );
}

#[test]
fn explain_and_check_hold_a_game_in_four_bytes_a_bush() {
    // 2 MiB for the game, where its sum as one text would take 6 more.
    let count = 1 << 19;
    let game = File::new(format!("1 {count}{}", " BRRRRRRRRRRRRRR".repeat(count)));
    let answer = File::new("R");
    // `ulimit -d` counts all the memory that a process can write to, except its stack.
    let within = |kibibytes: u32, arguments: &[&str]| {
        let setup = format!("ulimit -d {kibibytes}; exec >/dev/null");
        limited(&setup, &[&[HACKENBUSH], arguments].concat()).code
    };
    for (arguments, code) in [
        (["explain", "--json", game.path()], 0),
        (["check", game.path(), answer.path()], 1),
    ] {
        assert_eq!(within(3584, &arguments), Some(code));
        assert_ne!(within(2048, &arguments), Some(code));
    }
}

#[test]
fn a_file_that_only_reports_a_wrong_size_has_not_shrunk() {
    let path = "/sys/devices/system/cpu/kernel_max";
    // Some containers have no /sys.
    if let Ok(count) = std::fs::read_to_string(path) {
        hackenbush(&[path], "").refused(&[&format!("{} games declared, 0 found", count.trim())]);
    }
}

#[test]
fn a_tree_too_large_for_memory_is_an_error() {
    let file = File::new(format!("BR\nRRB\n{}", "BR".repeat(900_000)));
    limited("ulimit -v 30000", &[THICKET, file.path()])
        .refused_after("1/2 B\n-3/2 R\n", &["out of memory"]);
}

#[test]
fn a_deep_search_never_overflows_a_small_stack() {
    let legs = (2..500).map(|knee| format!("0 {knee} B\n{knee} 1 R\n"));
    let file = File::new(format!("0 a R\n\n{}", String::from_iter(legs)));
    let mut codes = Vec::new();
    for kilobytes in [14_000, 20_000, 30_000, 50_000, 80_000, 400_000] {
        let ran = limited(&format!("ulimit -v {kilobytes}"), &[THICKET, file.path()]);
        codes.push(ran.code);
        if ran.code == Some(0) {
            assert_eq!(ran.ok(), "-1 R\n1 B\n");
        } else {
            ran.refused_after("-1 R\n", &["out of memory"]);
        }
    }
    assert_eq!([codes[0], codes[5]], [Some(2), Some(0)]);
}

//! `hackenbush check`

use crate::command::{EXAMPLE, File, Ran, assert_mentions, hackenbush};

fn check(answers: impl AsRef<[u8]>) -> Ran {
    hackenbush(&["check", "data/example.txt", "-"], answers)
}

#[test]
fn case_white_space_and_a_byte_order_mark_are_ignored() {
    for answers in [
        &b"2 R B\n"[..],
        b"\r\n2\tr\r\nB",
        b"\xFF\xFE2\0 \0R\0 \0B\0",
    ] {
        assert_mentions(&check(answers).ok(), &["agree on 3 games"]);
    }
    let many = File::new(format!("5000{}", " 0".repeat(5000)));
    assert_mentions(
        &hackenbush(&["check", many.path(), "-"], "2 ".repeat(5000)).ok(),
        &["agree"],
    );
}

#[test]
fn the_smallest_wrong_game_is_explained_and_ready_to_rerun() {
    let swapped = File::new(
        [
            "3",
            EXAMPLE.lines().nth(3).unwrap(),
            EXAMPLE.lines().nth(2).unwrap(),
            EXAMPLE.lines().nth(1).unwrap(),
        ]
        .join("\n"),
    );
    let ran = hackenbush(&["check", swapped.path(), "-"], "R B B");
    assert_eq!(ran.code, Some(1));
    assert_mentions(
        &ran.stdout,
        &[
            "3 of 3 answers differ",
            "game 3: you say B, we say 2",
            "Sum: 1/2 + 1/2 - 1 = 0",
        ],
    );
    assert_eq!(
        hackenbush(&[], ran.stdout.split("\n\n").nth(1).unwrap()).ok(),
        "2\n"
    );
}

#[test]
fn a_different_number_of_answers_is_a_difference() {
    for (answers, phrase) in [
        ("2 R", "2 answers for 3 games: 1 too few"),
        ("", "3 too few"),
        ("2 R B B B", "2 too many"),
    ] {
        let ran = check(answers);
        assert_eq!(ran.code, Some(1));
        assert_mentions(&ran.stdout, &[phrase]);
    }
}

#[test]
fn any_form_that_the_judge_refuses_is_wrong() {
    for (answers, phrases) in [
        ("2RB", ["`2RB`", "put white space between"]),
        ("2,R,B", ["`2,R,B`", "only white space"]),
        ("2, R, B", ["`2,`", "only white space"]),
        ("answer: 2 R B", ["`answer:`", "label"]),
        ("2 R\n 66", ["`66` is not", "<stdin>:2:2"]),
        ("0 R B", ["`0` is not", ":1:1"]),
        ("2 R B\n```", ["`````", ":2:1"]),
        ("2\u{a0}R B", ["`2\\u{a0}R`", ":1:1"]),
        ("2 R \u{200b}B", ["200b", ":1:5"]),
    ] {
        let ran = check(answers);
        assert_eq!(ran.code, Some(1), "{answers}");
        assert_mentions(&ran.stdout, &phrases);
    }
    hackenbush(&["check", "-", "-"], "").refused(&["only one"]);
    hackenbush(&["check", "-"], "").refused(&["two files"]);
}

#[test]
fn contest_tools_may_pass_an_expected_file_which_never_decides() {
    let with = |answers: &str, expected: &str| {
        hackenbush(
            &["check", "data/example.txt", "-", File::new(expected).path()],
            answers,
        )
    };
    assert_mentions(&with("2 R B", "2 R B\n").noted(), &["agree"]);
    for (answers, expected, code) in [
        ("2 R B", "2 R R", 0),
        ("2 R B", "", 0),
        ("2 R B", "what", 0),
        ("2 R R", "2 R R", 1),
    ] {
        let ran = with(answers, expected);
        assert_eq!(ran.code, Some(code));
        assert_mentions(&ran.stderr, &["note: the expected file"]);
    }
    hackenbush(&["check", "data/example.txt", "-", "data"], "2 R B").refused(&["is a folder"]);
}

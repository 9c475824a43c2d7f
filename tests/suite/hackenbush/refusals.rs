//! What is refused, and what the message says.

use std::io::{self, Read};

use hackenbush::ErrorKind;

use crate::command::{EXAMPLE, File, hackenbush};

#[test]
fn a_report_has_the_cause_the_place_an_excerpt_and_a_hint() {
    let expected = r"error: `G` cannot be in a bush, which has only `R`, `B` and `*`
 --> <stdin>:2:4
  |
2 | 1\tBG*************
  |     ^ line 2, column 4
  = help: Red-Blue Hackenbush has no green branches
";
    assert_eq!(
        hackenbush(&[], "1\r\n1\tBG*************\r\n").stderr,
        expected
    );
}

#[test]
fn each_fault_is_named_by_every_command_that_reads_games() {
    let cases: [(&str, &[&str]); 31] = [
        ("", &["no input", "expected a count of games"]),
        ("Just a title\n", &["no input data", ":1:1"]),
        (
            "1\n1 RRBBRBRR",
            &[":2:3", "8 characters where 15", "Markdown"],
        ),
        ("1\n1 BR************\n*", &[":2:3", "14 characters"]),
        ("1\n1 BR**************", &[":2:3", "16 characters"]),
        ("1\n1 ВR*************", &[":2:3", "`В` (U+0412)"]),
        ("1\n1 B\x07*************", &[":2:4", r"B\u{7}**"]),
        (
            "1\n1 B**R***********",
            &[":2:3", "branch 4 stands on missing branch 2"],
        ),
        (
            "2\n2 B**************\n0",
            &[":2:1", "2 bushes declared, 1 found"],
        ),
        (
            "1\n1 B************** R**************",
            &[":2:19", "1 bush declared, more found"],
        ),
        (
            "18446744073709551615\n0",
            &["18446744073709551615 games declared, 1 found"],
        ),
        (
            "1\n18446744073709551615 B**************",
            &["bushes declared, 1 found"],
        ),
        ("1\n0\n0", &[":3:1", "1 game declared, more found"]),
        ("18446744073709551616\n0", &[":1:1", "too large"]),
        (
            "-1\n1 B**************",
            &[":1:1", "found `-1`", "digits alone"],
        ),
        ("ï»¿1\n1 B**************", &[":1:1", "found `ï»¿1`"]),
        (
            "Title\n1 B**************",
            &[":1:1", "needs a count of games"],
        ),
        (
            "1 B**************\nThanks",
            &[":2:1", "starts with a count of games"],
        ),
        ("B**************", &[":1:1", "expected a count"]),
        ("Game: 1 BG*************\n1\n0", &[":1:10", "`G`"]),
        (
            "input: 1 1 BRRB",
            &[":1:12", "4 characters", "tree notation"],
        ),
        ("2 1 BR 1 R**************", &[":1:5", "2 characters"]),
        ("Input: 1\n0", &["no input data"]),
        (
            "2\n1\n1 B**************",
            &[":2:1", "1 bush declared, 0 found"],
        ),
        ("465\nHackenbush\n1\n0", &[":2:1", "the `465` on line 1"]),
        (
            "2\nB..............\nR..............",
            &[
                ":1:1",
                "could count games or bushes",
                "for 2 games",
                "one game of 2 bushes",
            ],
        ),
        (
            "1\n1 B************** BR",
            &[":2:19", "`BR` follows the last of 1 game"],
        ),
        (
            "1\n0\nanswer:\n2\n1 R**************",
            &[":5:3", "more games after"],
        ),
        (
            "```\n1\n0\n```\n1 R*************",
            &[":5:1", "1 game declared, more found"],
        ),
        ("1\n0\n2 R B", &[":3:1", "more found"]),
        ("\u{0}1\0\n\u{0}0", &[":1:1", "UTF-16"]),
    ];
    let answers = File::new("2");
    for (input, phrases) in cases {
        for command in [
            &[][..],
            &["explain", "--game", "1"],
            &["check", "-", answers.path()],
        ] {
            hackenbush(command, input).refused(phrases);
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    hackenbush(&["no\x1b[0mfile"], "").refused(&["cannot read", r"no\u{1b}[0mfile"]);
    hackenbush(&["data"], "").refused(&["cannot read", "--> data"]);
    hackenbush(&["BR............."], "").refused(&["hackenbush explain"]);
}

#[test]
fn a_refusal_of_100_000_games_prints_no_answers() {
    let games = "1 BR*************\n".repeat(100_000);
    for threads in ["--threads=1", "--threads=3"] {
        hackenbush(&[threads], format!("100001\n{games}")).refused(&["100000 found"]);
        hackenbush(&[threads], format!("99999\n{games}")).refused(&[":100001:1"]);
        hackenbush(&[threads], format!("100000\n{games}answer: {EXAMPLE}"))
            .refused(&["more games after"]);
    }
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer.fill_with(|| self.0.next().unwrap());
            Ok(buffer.len())
        }
    }
    let cases = [
        ("", "0"),
        ("", "y\n"),
        ("", "word "),
        ("", "```\n"),
        ("", "input: "),
        ("", "\n"),
        ("answer:", " R"),
        ("1 1 ", "R"),
        ("", "`"),
    ];
    for (start, repeated) in cases {
        let input = start.as_bytes().chain(Endless(repeated.bytes().cycle()));
        assert_eq!(
            hackenbush::solve(input, io::sink()).unwrap_err().kind(),
            ErrorKind::TooLong,
            "{repeated:?}"
        );
    }
}

#[test]
fn the_limits_are_where_the_docs_put_them() {
    let solve =
        |title: String| hackenbush::solve(format!("{title}\n{EXAMPLE}").as_bytes(), io::sink());
    assert!(solve("x".repeat(1000)).is_ok() && solve("x".repeat(1001)).is_err());
    // The first line of the data counts too.
    let most = (16 << 20) - "\n3\n3".len();
    assert!(
        solve(" ".repeat(most - 1) + "x").is_ok() && solve(" ".repeat(most + 9) + "x").is_err()
    );
    let empty_games = format!("9000000{}", " 0".repeat(9_000_000));
    assert!(hackenbush::solve(empty_games.as_bytes(), io::sink()).is_ok());
}

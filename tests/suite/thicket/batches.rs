//! Many positions at once: a line out for each, several files, ranges, and writing a lesson.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;

use hackenbush::thicket::{Dyadic, Position, Positions, Solver};
use serde_json::{Value, json};

use crate::command::{File, PATIENCE, THICKET, assert_mentions, hackenbush, thicket};
use crate::support::graphs::grid;

/// The second, third and fifth positions are invalid.
const MIXED: &str =
    "BR\ntitle: Adrift\n0 a B\nb c R\n\nB(R\nR\n\n0 a green\n\ntitle: \"Z\"\n0 a B\n0 a R";

#[test]
fn keep_going_prints_a_line_for_each_position() {
    let ran = thicket(&["--keep-going"], MIXED);
    assert_eq!(ran.code, Some(2));
    assert_eq!(ran.stdout, "1/2 B\n? ?\n? ?\n-1 R\n? ?\n0 2\n");
    assert_mentions(&ran.stderr, &[":4:1", ":6:", ":9:5"]);
    assert_eq!(ran.stderr.matches("error: ").count(), 3);
    let winners = thicket(&["--keep-going", "--winner"], MIXED).stdout;
    assert_eq!(winners, "B\n?\n?\nR\n?\n2\n");
    thicket(&[], MIXED).refused_after("1/2 B\n", &[":4:1"]);
}

#[test]
fn a_faulty_list_gets_one_line_and_so_does_each_faulty_sum() {
    for (input, winners) in [
        (
            "game,from,to,colour\n1,0,a,bleu\n2,0,a,B\n3,0,a,R",
            "?\nB\nR\n",
        ),
        ("BR\nB X\nBR BR B\nRB", "B\n?\nB\nR\n"),
        ("\"BR\nRB\nBB", "?\nR\nB\n"),
        ("0 a bleu\nb\n0 c red", "?\n"),
        ("Horse\n0 a blue\n\nDog\n0 a red", "?\n?\n"),
    ] {
        let ran = thicket(&["--keep-going", "--winner"], input);
        assert_eq!((ran.code, &*ran.stdout), (Some(2), winners), "{input}");
    }
}

#[test]
fn json_has_null_for_what_is_unknown() {
    let stdout = thicket(&["--keep-going", "--json"], MIXED).stdout;
    let mut lines: Vec<Value> = stdout.lines().map(|line| line.parse().unwrap()).collect();
    for (index, cause) in [(1, "reach the ground"), (2, "unbalanced"), (4, "green")] {
        let error = lines[index].as_object_mut().unwrap().remove("error");
        assert_mentions(error.unwrap().as_str().unwrap(), &[cause]);
    }
    let unknown = json!({"value": null, "outcome": null});
    let expected = [
        json!({"value": "1/2", "outcome": "B"}),
        json!({"value": null, "outcome": null, "title": "Adrift"}),
        unknown.clone(),
        json!({"value": "-1", "outcome": "R"}),
        unknown,
        json!({"value": "0", "outcome": "2", "title": "\"Z\""}),
    ];
    assert_eq!(lines, expected);
    assert_eq!(
        thicket(&["--json", "--winner", "BR"], "").json(),
        [json!({"value": null, "outcome": "B"})]
    );
}

#[test]
fn json_has_the_bounds_of_an_unsolved_position() {
    let ran = thicket(&["--keep-going", "--json", "--timeout=0.3"], grid(8, 8));
    let line: Value = ran.stdout.parse().unwrap();
    let text = |key: &str| line[key].as_str().unwrap();
    let [low, high] = ["at_least", "at_most"].map(|key| text(key).parse::<Dyadic>().unwrap());
    assert!(line["value"].is_null() && low < high);
    assert_mentions(
        text("error"),
        &["out of time", &format!(" {low} and"), &high.to_string()],
    );
}

/// Writes each position to `thicket` through a pipe, and expects the answer before writing the
/// next. Returns the exit code.
fn converse(arguments: &[&str], turns: &[(&str, &str)]) -> Option<i32> {
    let mut command = Command::new(THICKET);
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let (sender, answers) = mpsc::channel();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    std::thread::spawn(move || {
        lines
            .map(Result::unwrap)
            .try_for_each(|line| sender.send(line))
    });
    for (position, answer) in turns {
        let mut stdin = child.stdin.as_ref().unwrap();
        stdin.write_all(position.as_bytes()).unwrap();
        assert_mentions(&answers.recv_timeout(PATIENCE).expect(position), &[answer]);
    }
    let code = child.wait().unwrap().code();
    assert_eq!(answers.recv().ok(), None);
    code
}

#[test]
fn a_program_gets_each_answer_before_it_writes_the_next_position() {
    let turns = [
        ("BR + B\n", "3/2"),
        ("BR RB B\n", "1"),
        ("\r\nBRRB - 1/4\r\n", "1/8"),
        ("\nb r R\nr 0 B\n\n", "1/2"),
        ("[(0, 1, 'R')]\n", "-1"),
        ("from to colour\n0 a B\n0 b B\n\n", "2"),
    ];
    for arguments in [&["--keep-going"][..], &["explain", "--json"]] {
        assert_eq!(converse(arguments, &turns), Some(0));
    }
}

#[test]
fn an_invalid_position_is_answered_at_once_even_if_it_is_the_first() {
    for invalid in [
        "BRX\n",
        "hello\n",
        "some other text is here\n",
        "- BRRB\n",
        "a b B\n\n",
        "0 a purple\n0 b R\n\n",
        "\"0 a B\n\n",
        "[(0, 1, 'X')]\n",
    ] {
        let turns = [
            (invalid, "null"),
            ("BR\n", "1/2"),
            (&format!("\n{invalid}"), "null"),
        ];
        for command in [&[][..], &["explain"]] {
            let arguments = [command, &["--json", "--keep-going"]].concat();
            assert_eq!(converse(&arguments, &turns), Some(2));
        }
    }
    let titled = "My figure\n\nfrom,to,colour\n0,a,B\n";
    assert_eq!(thicket(&["--keep-going"], titled).noted(), "1 B\n");
}

#[test]
fn explain_keeps_going_as_the_values_do() {
    let summary = |command: &[&str]| {
        let ran = thicket(&[command, &["--keep-going", "--json"]].concat(), MIXED);
        assert_eq!(ran.code, Some(2));
        let lines = ran
            .stdout
            .lines()
            .map(|line| line.parse::<Value>().unwrap());
        Vec::from_iter(lines.map(|line| ["value", "title", "error"].map(|key| line[key].clone())))
    };
    assert_eq!(summary(&["explain"]), summary(&[]));
    thicket(&["explain", "--keep-going", "B"], "").refused(&["--json"]);
}

#[cfg(target_os = "linux")]
#[test]
fn bulk_input_is_answered_in_few_writes() {
    let file = File::new("0 a B\na b R\nb 0 B\n\nBR\n\n".repeat(10_000));
    // A shell's counts include those of the children that it has waited for.
    let script = r#""$0" "$1" >/dev/null; grep syscw /proc/$$/io; :"#;
    let counts = crate::command::run("sh", &["-c", script, THICKET, file.path()], "").ok();
    let writes: u32 = counts.split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!((1..200).contains(&writes), "{writes}");
}

#[test]
fn each_file_starts_a_new_position() {
    let files = ["0 a B", "colour,from,to\nR,0,a", "0 a B\na b R"].map(File::new);
    let paths = files.each_ref().map(File::path);
    assert_eq!(thicket(&paths, "").ok(), "1 B\n-1 R\n1/2 B\n");
    let joined = "0 a B\n\n0 a R\n\n0 a B\na b R";
    for command in [&["explain", "--game", "2-3"][..], &["play", "--html"]] {
        let from_files = thicket(&[command, &paths].concat(), "").ok();
        assert_eq!(from_files, thicket(command, joined).ok());
    }
    let bad = File::new("a b B");
    thicket(&[paths[0], bad.path()], "").refused_after("1 B\n", &[bad.path(), "no ground"]);
    thicket(&[paths[0], "absent.txt"], "").refused_after("1 B\n", &["absent.txt"]);
}

#[test]
fn a_range_picks_the_games_to_explain() {
    let values = |lines: Vec<Value>| Vec::from_iter(lines.iter().map(|line| line["value"].clone()));
    let stalks = "B\nBB\nBBB\nBBBB";
    let picked = thicket(&["explain", "--json", "--game", "2-3"], stalks).json();
    assert_eq!(values(picked), ["2", "3"]);
    let games = "3\n1 B**************\n1 BB*************\n1 BB*B***********";
    let picked = hackenbush(&["explain", "--json", "--game", "2-3"], games).json();
    assert_eq!(values(picked), ["2", "3"]);
    thicket(&["explain", "--game", "3-5"], stalks).refused(&["no position 5", "4 positions"]);
    for range in ["3-2", "0-1", "1-", "-2", "1-2-3"] {
        thicket(&["explain", "--game", range], stalks).refused(&["--game"]);
    }
}

#[test]
fn the_stalk_of_zero_reads_back() {
    let stalk = thicket(&["stalk", "0"], "").noted();
    assert_eq!(thicket(&[], &stalk).ok(), "0 2\n");
    assert_eq!(thicket(&[stalk.trim()], "").ok(), "0 2\n");
}

#[test]
fn a_program_can_build_a_lesson_and_write_it_out() {
    let placed: Position = "l a B\na r R\nl at -1 0\nr at 2.5 0\na at 0 3\na b R"
        .parse()
        .unwrap();
    let stalk: Position = "BR".parse().unwrap();
    let lesson = [
        placed.clone().with_title("A gate # 1"),
        (placed - stalk.clone()).with_title("Less\n0 x B"),
        (stalk.clone() - stalk).with_title("a b R"),
        Position::default().with_title("Nothing"),
    ];
    let text = String::from_iter(lesson.iter().map(|position| format!("{position}\n\n")));
    let read: Vec<Position> = Positions::new(text.as_bytes())
        .map(Result::unwrap)
        .collect();
    let titles = Vec::from_iter(read.iter().filter_map(Position::title));
    assert_eq!(titles, ["A gate # 1", "Less 0 x B", "a b R", "Nothing"]);
    let values = read
        .iter()
        .map(|position| Solver::new().value(position).unwrap().to_string());
    assert_eq!(Vec::from_iter(values), ["-1", "-3/2", "0", "0"]);

    let picture = |text: &str| thicket(&["explain", "--svg", "--game", "1"], text).ok();
    let typed = "title: A gate # 1\nl a B\na r R\na b R\nl at -1 0\nr at 2.5 0\na at 0 3";
    assert_eq!(picture(&text), picture(typed));
}

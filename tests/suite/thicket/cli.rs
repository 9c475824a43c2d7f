//! The `thicket` binary.

use serde_json::json;

use crate::command::{File, assert_mentions, hackenbush, thicket};
use crate::support::graphs::grid;
use crate::support::{forms, graphs, oracle};

const ARCH: &str = "0 a B\na b R\nb 0 B\n";

#[test]
fn arguments_form_one_position_and_lines_one_each() {
    assert_eq!(thicket(&["lrlrrllr"], "").ok(), "77/128 B\n");
    assert_eq!(
        thicket(&["BR", "+", "B.R............", "R"], "").ok(),
        "0 2\n"
    );
    let lines = "# three of them\nB + R + B\n\nRRBBR*RBR*B**RB\r\nB(R, R, R)";
    assert_eq!(
        thicket(&[File::new(lines).path()], "").ok(),
        "1 B\n-5/4 R\n1/8 B\n"
    );
}

#[test]
fn the_command_that_hackenbush_suggests_works() {
    let refusal = hackenbush(&["explain", "BRRBB", "B(R,R,R)", "BBBBBBBBBBBBBBB"], "").stderr;
    let (_, command) = refusal.split_once("thicket ").unwrap();
    let words = Vec::from_iter(
        command
            .split_whitespace()
            .map(|word| word.trim_matches('\'')),
    );
    assert_eq!(thicket(&words, "").ok(), "249/16 B\n");
    hackenbush(&["play", "BRRBB"], "").refused(&["thicket play BRRBB"]);
}

#[test]
fn edge_lists_are_taken_as_people_write_them() {
    let texts = [
        ARCH.into(),
        format!("from to colour\n{ARCH}\n\n").replace(' ', "\t"),
        "\"Source\",\"Target\",\"Color\"\r\n\"Ground\",\"x\",\"blue\"\r\nx,y,RED\r\ny,ground,l"
            .into(),
        "ground;дом;b\rдом;B;r\rB;ground;Blue\r;;\r".into(),
    ];
    let rng = &mut fastrand::Rng::with_seed(1);
    for text in texts.iter().cycle().take(32) {
        assert_eq!(
            thicket(&[], forms::encoded(text, rng)).ok(),
            "1 B\n",
            "{text}"
        );
    }
    assert_eq!(
        thicket(&[], format!("{ARCH}\n0 0 R\n0 0 R\n")).ok(),
        "1 B\n-2 R\n"
    );
    assert_eq!(thicket(&["--ground", "r"], "r b B\nb 0 R").ok(), "1/2 B\n");
    assert_eq!(thicket(&[], "0 1 B\n0 01 R\n1 001 R").ok(), "-1/2 R\n");
}

#[test]
fn faults_are_named_with_their_line() {
    let cases: [(&str, &[&str]); 14] = [
        ("\n", &["no input"]),
        ("0 a B\nb c R\n", &[":2:1", "does not reach the ground"]),
        ("\na b B\n", &[":2:1", "no ground", "--ground"]),
        ("0 a B\na b purple", &[":2:5", "unknown colour `purple`"]),
        ("0 a bleu\n0 b R", &[":1:5", "unknown colour `bleu`"]),
        ("1\n0 1 B", &[":1:1", "no counts"]),
        (&"\n".repeat(8_000_001), &["8000000 lines"]),
        ("0 a green", &[":1:5", "another game", "not numbers"]),
        ("BGR", &[":1:2", "another game", "not numbers"]),
        ("0 a B\n0 b\n", &[":2:1", "three words"]),
        ("0 a B\nBRRB", &[":2:1", "blank line between"]),
        ("\nB(R,B(R)", &[":2:2", "unbalanced parentheses"]),
        ("B(R))", &[":1:5", "unbalanced parentheses"]),
        (
            "BRRBBBBBBBBBBBB",
            &[
                ":1:1",
                "`B(R(B(B,B),B(B,B)),R(B(B,B),B(B,B)))` for the bush",
                "`B(RRBBBBBBBBBBBB)` for the stalk",
            ],
        ),
    ];
    for (input, phrases) in cases {
        thicket(&[], input).refused(phrases);
        thicket(&["explain", "--json"], input).refused(phrases);
    }
    thicket(&["--ground=a", "BR"], "").refused(&["edge lists"]);
    thicket(&["--timeout=0", "BR"], "").refused(&["above 0"]);
}

#[test]
fn limits_are_stated_and_a_search_out_of_time_gives_its_bounds() {
    thicket(&["--timeout", "0.2"], grid(7, 8)).refused(&[
        "out of time",
        "having proved",
        "position 1",
    ]);
    thicket(&[], grid(23, 23)).refused(&["1035 edges", "the limit is 1010"]);
    thicket(&["explain"], "B".repeat(4001)).refused(&["up to 4000"]);
    let cuts = &thicket(&["explain", "--json"], "BR".repeat(1000)).json()[0]["cuts"];
    assert_eq!(
        (cuts.as_array().unwrap().len(), &cuts[3]["value"]),
        (2000, &json!("3/4"))
    );
}

#[test]
fn stalk_prints_what_reads_back() {
    for (value, stalk) in [
        ("77/128", "BRBRRBBR"),
        ("-3/4", "RBR"),
        ("15", "B(BBBBBBBBBBBBBB)"),
    ] {
        assert_eq!(thicket(&["stalk", value], "").ok(), format!("{stalk}\n"));
        assert!(thicket(&[stalk], "").ok().starts_with(&format!("{value} ")));
    }
    thicket(&["stalk", "1/3"], "").refused(&["power of two"]);
}

#[test]
fn json_has_every_cut_in_input_order() {
    let graph = graphs::random(&mut fastrand::Rng::with_seed(2), 9);
    let (value, cuts) = graphs::values(&graph);
    let line = thicket(&["explain", "--json"], graphs::written(&graph))
        .json()
        .remove(0);
    assert_eq!(line["value"], oracle::fraction(value));
    for (index, cut) in cuts.into_iter().enumerate() {
        assert_eq!(
            (&line["cuts"][index]["edge"], &line["cuts"][index]["value"]),
            (&json!(index + 1), &json!(oracle::fraction(cut)))
        );
    }
    let line = thicket(&["explain", "--json"], "0 a B\n0 c R\na 0 B").json();
    let pieces = json!([{"edges": [1, 3], "value": "2"}, {"edges": [2], "value": "-1"}]);
    assert_eq!(line[0]["pieces"], pieces);
    let expected = json!({"value": "1/2", "outcome": "B",
    "pieces": [{"edges": [1, 2], "value": "1/2"}], "cuts": [
        {"player": "B", "edge": 1, "value": "0", "wins": true, "best": true},
        {"player": "R", "edge": 2, "value": "1", "wins": false, "best": true},
    ]});
    assert_eq!(thicket(&["explain", "--json", "BR"], "").json(), [expected]);
}

#[test]
fn trees_are_drawn_and_cycles_listed() {
    let text = thicket(&["explain"], format!("{ARCH}0 c R\nd c B")).ok();
    assert_mentions(
        &text,
        &[
            "[b5] | r4 | ===",
            "Piece 1 has a cycle",
            "Sum: 1 - 1/2 = 1/2",
            "Blue's best cut is edge 1 (between 0 and a)",
        ],
    );
    let puzzle = thicket(&["explain", "--puzzle", "B(R,R,R)"], "").ok();
    assert!(
        puzzle.contains("r2 r3 r4") && !puzzle.contains("worth"),
        "{puzzle}"
    );
}

#[test]
fn names_stay_text_in_every_format() {
    let name = "<b>&\"\\N\x1b";
    let input = format!("title: {name}\n0 {name} B\n");
    let svg = thicket(&["explain", "--svg"], &input).ok();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| {
        node.text()
            .is_some_and(|text| text.contains(r#"<b>&"\N\u{1b}"#))
    }));
    let dot = thicket(&["explain", "--dot"], &input).ok();
    assert_mentions(
        &dot,
        &[
            r#"label="<b>&amp;\"\\N\\u{1b}""#,
            "rankdir=BT",
            "Blue's best",
        ],
    );
    assert!(!thicket(&["explain"], &input).ok().contains('\x1b'));
    assert!(
        !thicket(&["explain", "--dot", "--puzzle"], &input)
            .ok()
            .contains("best")
    );
}

#[test]
fn the_winner_is_named_where_the_value_is_out_of_reach() {
    assert_eq!(thicket(&["--winner"], "BR\nBR + RB\nR").ok(), "B\n2\nR\n");
    assert_eq!(thicket(&["--winner"], grid(8, 8)).ok(), "B\n");
    thicket(&["--timeout=0.3"], grid(8, 8)).refused(&["out of time", "so Blue wins"]);
}

#[test]
fn keep_going_marks_what_is_unknown_and_solves_the_rest() {
    let input = format!("{}\n{}\n{ARCH}", grid(8, 8), grid(23, 23));
    let both = thicket(&["--keep-going", "--timeout=0.3"], &input);
    both.refused_after("? B\n? ?\n1 B\n", &["position 1", "position 2"]);
    thicket(&["--keep-going", "--winner"], &input).refused_after("B\n?\nB\n", &["position 2"]);
}

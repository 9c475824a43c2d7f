//! `hackenbush table`

use std::collections::HashSet;

use serde_json::json;

use crate::command::{assert_mentions, hackenbush};
use crate::support::oracle;

const CLASSES: &str = include_str!("../../../data/bushes.tsv");

fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    assert!(text.starts_with("bush\tvalue\t"));
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn prints_the_classes_as_dumped() {
    assert!(hackenbush(&["table"], "").ok() == CLASSES);
    let lines = hackenbush(&["table", "--json"], "").json();
    let last = json!({
        "bush": "BBBBBBBBBBBBBBB",
        "value": "15",
        "decimal": "15",
        "branches": 15,
        "bushes": 2,
    });
    assert_eq!((lines.len(), lines.last()), (16_836, Some(&last)));
}

#[test]
fn all_prints_every_bush_and_value_finds_those_of_one_value() {
    let (all, mut seen, mut wanted) = (
        hackenbush(&["table", "--all"], "").ok(),
        HashSet::new(),
        Vec::new(),
    );
    for row in rows(&all) {
        assert_eq!(
            row[1],
            oracle::fraction(oracle::value(&oracle::text(row[0])))
        );
        assert!(seen.insert(row[0]));
        if row[1] == "-3/16" {
            wanted.push((15 - row[0].matches('*').count(), row[0]));
        }
    }
    assert_eq!(seen.len(), 1_045_458);
    wanted.sort();
    for value in ["-3/16", "-0.1875", "-6/32"] {
        let found = hackenbush(&["table", "--value", value], "").ok();
        assert!(
            rows(&found)
                .map(|row| (row[3].parse().unwrap(), row[0]))
                .eq(wanted.iter().copied())
        );
    }
}

#[test]
fn a_value_no_bush_has_gets_its_neighbours() {
    for (value, nearest) in [
        ("1/3", "are 21/64 and 43/128"),
        ("0", "are -1/16384 and 1/16384"),
        ("14.5", "are 14 and 15"),
        ("99", "is 15"),
    ] {
        let ran = hackenbush(&["table", "--value", value], "");
        assert_eq!((ran.code, rows(&ran.stdout).count()), (Some(0), 0));
        assert_mentions(&ran.stderr, &[nearest]);
    }
    hackenbush(&["table", "--value", "half"], "").refused(&["`half`", "expected a number"]);
}

#[test]
fn a_bush_leads_to_its_row() {
    let lines = hackenbush(
        &[
            "table",
            "--json",
            "RRBBR.RBR.B..RB",
            "B.R............",
            "...............",
        ],
        "",
    )
    .json();
    for (line, value, swapped) in [(&lines[0], "5/4", true), (&lines[1], "1/2", false)] {
        let row = rows(CLASSES)
            .nth(line["row"].as_u64().unwrap() as usize - 1)
            .unwrap();
        assert_eq!(
            (&line["representative"], row[1], &line["swapped"]),
            (&json!(row[0]), value, &json!(swapped))
        );
    }
    assert_eq!(
        (&lines[0]["value"], &lines[2]["value"], &lines[2]["row"]),
        (&json!("-5/4"), &json!("0"), &json!(null))
    );
}

#[test]
fn stats_has_the_known_counts() {
    let expected = json!({
        "bushes": 1_045_458, "classes": 16_836, "values": 1346, "least": "-15", "greatest": "15",
        "finest_denominator": 16_384, "table_bytes": hackenbush::Class::table_bytes(),
    });
    assert_eq!(
        hackenbush(&["table", "--stats", "--json"], "").json(),
        [expected]
    );
    hackenbush(&["table", "--stats", "B.............."], "").refused(&["cannot be used with"]);
}

#[test]
fn classes_of_a_value_stand_for_all_its_bushes() {
    let expected = rows(CLASSES).filter(|row| row[1] == "3/16").count();
    for value in ["3/16", "-3/16"] {
        let text = hackenbush(&["table", "--value", value, "--classes"], "").ok();
        let worth = |row: &Vec<&str>| oracle::fraction(oracle::value(&oracle::text(row[0])));
        assert!(rows(&text).all(|row| worth(&row) == value));
        let bushes: u32 = rows(&text).map(|row| row[4].parse::<u32>().unwrap()).sum();
        assert_eq!((rows(&text).count(), bushes), (expected, 6786));
    }
}

#[test]
fn the_histogram_counts_what_values_tsv_does() {
    let mut bins = [0; 30];
    for line in include_str!("../../../data/values.tsv").lines().skip(1) {
        let row = Vec::from_iter(line.split('\t'));
        let value: f64 = row[1].parse().unwrap();
        let bin = if value > 0.0 {
            value.ceil() + 14.0
        } else {
            value.floor() + 15.0
        };
        bins[bin as usize] += row[2].parse::<u32>().unwrap();
    }
    let lines = hackenbush(&["table", "--histogram", "--json"], "").json();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| line["bushes"].clone())),
        bins
    );
    assert_mentions(
        &hackenbush(&["table", "--histogram"], "").ok(),
        &[&format!("0 < v <= 1 {} ####", bins[15])],
    );
}

#[test]
fn options_that_exclude_each_other_are_refused() {
    let options = [
        "--all",
        "--stats",
        "--histogram",
        "--value=15",
        "--classes",
        "BR",
    ];
    for (index, first) in options.iter().enumerate() {
        for second in options[index + 1..]
            .iter()
            .filter(|&&second| (*first, second) != ("--value=15", "--classes"))
        {
            hackenbush(&["table", first, second], "").refused(&["cannot be used with"]);
        }
    }
}

//! The names of vertices: their spaces and quotes, and those that look like something else.

use hackenbush::thicket::{Position, Positions};

use super::arch::{is_the_arch, table};
use crate::command::thicket;

#[test]
fn between_tabs_or_commas_a_name_may_hold_spaces() {
    for header in ["", "from\tto\tcolour"] {
        let text = table(header, "FROM\tTO\tCOLOUR").replace("a\t", "left knee\t");
        for separator in ["\t", ",", "; "] {
            is_the_arch(&text.replace('\t', separator));
        }
    }
}

#[test]
fn a_word_loses_one_pair_of_quotes() {
    let as_r_saves_it = "\"0\",\"a\",\"blue\"\n\"0\",\"a'\",\"blue\"\n\"a\",\"b\",\"red\"";
    for header in ["", "from,to,colour\n"] {
        assert_eq!(
            thicket(&[], format!("{header}{as_r_saves_it}")).ok(),
            "3/2 B\n"
        );
    }
    let position: Position = "0 \"'a'\" B".parse().unwrap();
    assert_eq!(position.name(1), "'a'");
}

#[test]
fn a_vertex_may_be_named_like_a_title() {
    is_the_arch("0 title:a blue\ntitle:a b red\nb 0 blue\ntitle:a c red");
    assert_eq!(thicket(&[], "0 a B\ntitle:Next\n0 c R").ok(), "1 B\n-1 R\n");
}

/// The first of these files are as releases before 0.2.0 printed them.
#[test]
fn names_that_look_alike_open_with_the_option_and_are_never_printed() {
    let cases: [(&str, &str, &[&str]); 14] = [
        ("A", "a", &["`A` on line 2 and `a` on line 3"]),
        ("1e1", "10", &["`1e1` on line 2 and `10` on line 3"]),
        ("x", "NA", &[":3:1", "`NA`", "missing value"]),
        ("1", "1.0", &["`1` on line 2 and `1.0` on line 3"]),
        ("1", "１", &["`1` on line 2"]),
        ("knee", "knee.", &["`knee` on line 2 and `knee.` on line 3"]),
        (
            "knee",
            "ｋｎｅｅ",
            &["`knee` on line 2 and `ｋｎｅｅ` on line 3"],
        ),
        ("x", "'#REF!'", &["missing value"]),
        ("x", "answer:", &[":3:1", "`answer:`", "label"]),
        ("x", "Total", &["`Total`", "label"]),
        ("x", "ground2", &["`ground2`", "`ground`"]),
        ("'a b'", "'a  b'", &["`a b` on line 2 and `a  b` on line 3"]),
        ("x", "**x**", &["`x` on line 2 and `**x**` on line 3"]),
        ("é", "e\u{301}", &["accent", "on line 2", "on line 3"]),
    ];
    for (first, second, phrases) in cases {
        let text = format!("from to colour\n0 {first} B\n{first} {second} R");
        thicket(&[], &text).refused(&[phrases, &["--exact-names"]].concat());
        assert_eq!(thicket(&["--exact-names"], &text).ok(), "1/2 B\n");
        for command in [&["explain"][..], &["play", "--html"]] {
            thicket(&[command, &["--exact-names"]].concat(), &text).ok();
        }
        let mut positions = Positions::new(text.as_bytes()).with_exact_names();
        let position = positions.next().unwrap().unwrap();
        assert_eq!(position.name(2), second.replace('\'', ""));
        assert_eq!(thicket(&[], position.to_string()).ok(), "1/2 B\n");
    }
    assert_eq!(thicket(&[], "0 1 B\n1 01 R").ok(), "1/2 B\n");
    assert_eq!(thicket(&[], "0 a B\n“a” a' R").ok(), "1/2 B\n");
}

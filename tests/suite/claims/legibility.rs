//! Whether a picture can be read: measured from the coordinates in the SVG.

use std::collections::HashMap;

use fastrand::Rng;
use roxmltree::Document;

use super::drawn::{Drawn, distance, drawn_edges};
use super::reading::{find_all, find_one, flat};
use super::truth::samples;
use crate::command::{assert_mentions, hackenbush, thicket};
use crate::support::graphs;

/// Returns how many labels have a leader.
#[track_caller]
fn check_labels(svg: &str) -> usize {
    let edges = drawn_edges(svg);
    for (index, edge) in edges.iter().enumerate() {
        if let Some(end) = edge.leader {
            assert!(distance(end, &edge.path) < 3.0, "{svg}");
            continue;
        }
        let own = distance(edge.label, &edge.path);
        let mut others = edges[..index].iter().chain(&edges[index + 1..]);
        assert!(
            others.all(|other| distance(edge.label, &other.path) > own + 1.0),
            "{svg}"
        );
    }
    edges.iter().filter(|edge| edge.leader.is_some()).count()
}

#[test]
fn each_number_is_nearest_to_its_own_edge_or_has_a_line_to_it() {
    let sum = "B(R,B(R,R)) + R(B,BR,R) + B(RB,R) - BR";
    assert_eq!(
        check_labels(&thicket(&["explain", "--svg", sum], "").ok()),
        0
    );
    let mut labels = 0;
    let mut leaders = 0;
    for truth in samples(10, 150) {
        labels += truth.edges.len();
        leaders += check_labels(&truth.explain(&["--svg"]));
    }
    assert!(leaders * 10 < labels, "{leaders} of {labels} have leaders");
    let rng = &mut Rng::with_seed(11);
    for size in 10..26 {
        let input = graphs::written(&graphs::random(rng, size));
        for option in ["--puzzle", "--all"] {
            check_labels(&thicket(&["explain", "--svg", option], &input).noted());
        }
    }
}

#[test]
fn a_number_with_a_line_stays_close_and_off_every_edge() {
    let rng = &mut Rng::with_seed(12);
    let mut leaders = 0;
    for size in 10..26 {
        let input = graphs::written(&graphs::random(rng, size));
        let svg = thicket(&["explain", "--svg", "--puzzle"], input).noted();
        let edges = drawn_edges(&svg);
        for Drawn { label, leader, .. } in &edges {
            let Some(end) = *leader else { continue };
            leaders += 1;
            assert!(distance(*label, &[end]) < 60.0, "{svg}");
            let is_clear = |edge: &Drawn| distance(*label, &edge.path) > 4.0;
            assert!(edges.iter().all(is_clear), "{svg}");
        }
    }
    assert!(leaders > 0);
}

#[test]
fn no_arc_runs_along_another_edge() {
    for input in [
        "0 p R\n0 q B\n0 r R\np q B\np q R\nq r R\np r B",
        "0 a B\na b R\na b B\na b R\nb c B\nb c R\nc a B\nc a R",
        "0 a B\n0 b R\na b B\na b R\na c B\nb c R\nb c R",
    ] {
        let svg = thicket(&["explain", "--svg"], input).ok();
        let edges = drawn_edges(&svg);
        for (index, edge) in edges.iter().enumerate() {
            // Edges meet at their ends, so only what is well away from those is measured.
            let ends = [edge.path[0], *edge.path.last().unwrap()];
            for &point in edge
                .path
                .iter()
                .filter(|&&point| distance(point, &ends) > 14.0)
            {
                let mut others = edges[..index].iter().chain(&edges[index + 1..]);
                assert!(
                    others.all(|other| distance(point, &other.path) > 4.0),
                    "{index} {svg}"
                );
            }
        }
    }
}

#[test]
fn loops_on_one_vertex_spread_out() {
    for count in [2, 5, 8, 12] {
        let svg = thicket(
            &["explain", "--svg"],
            "0 a B\n".to_owned() + &"a a R\n".repeat(count),
        )
        .ok();
        assert_eq!(check_labels(&svg), 0);
        let edges = drawn_edges(&svg);
        let reach = |edge: &Drawn| distance(edge.path[100], &edge.path[..1]);
        for (index, petal) in edges.iter().enumerate().skip(1) {
            assert!(
                (reach(petal) - reach(&edges[1])).abs() < 3.0,
                "nested: {svg}"
            );
            for other in &edges[..index] {
                assert!(distance(petal.path[100], &other.path) > 15.0, "{svg}");
            }
        }
    }
}

#[test]
fn what_cannot_be_read_gets_a_note() {
    let close = "0 a B\na b R\nb c B\na at 0 1\nb at 0.01 1\nc at 1 2\n0 at 0 0";
    for command in [["explain", "--svg"], ["play", "--html"]] {
        assert_mentions(&thicket(&command, close).stderr, &["edge 2 is too short"]);
    }
}

#[test]
fn values_that_differ_never_read_the_same() {
    for stalk in ["RB".repeat(10), "BR".repeat(40)] {
        let line = thicket(&["explain", "--json", &stalk], "").json().remove(0);
        let svg = thicket(&["explain", "--svg", "--all", &stalk], "").noted();
        let mut meanings = HashMap::new();
        meanings.insert(
            find_one::<1>(">(?:= )?(&#8776;[^<]*)<", &svg)[0].clone(),
            &line["value"],
        );
        for [edge, shown] in find_all(r">(\d+): (.*?)<", &svg) {
            let value = &line["cuts"][edge.parse::<usize>().unwrap() - 1]["value"];
            assert_eq!(meanings.insert(shown, value), None, "{svg}");
        }
        assert_eq!(meanings.len(), stalk.len() + 1);
        assert_eq!(svg.contains("too finely"), stalk.len() == 80);
    }
}

#[test]
fn a_value_gets_no_tag_for_being_near_one_that_is_not_shown() {
    // A sheet shows the stalk's value, but not what its best cuts leave.
    let input = format!("{}\nB\n", "BR".repeat(40));
    let svg = thicket(&["explain", "--svg"], input).noted();
    assert_eq!(
        find_all::<1>(">(?:= )?(&#8776;[^<]*)<", &svg)[0],
        ["&#8776;0.667"]
    );
    assert!(!svg.contains("too finely"));
}

#[test]
fn a_value_that_is_too_small_for_a_decimal_keeps_its_sign() {
    for (stem, rest, words) in [("B", "R", "just above 0"), ("R", "B", "just below 0")] {
        let stalk = stem.to_owned() + &rest.repeat(1100);
        let svg = thicket(&["explain", "--svg", &stalk], "").noted();
        assert_mentions(&svg, &[&format!(">{words}")]);
    }
}

#[test]
fn a_title_in_wide_characters_stays_inside_its_panel() {
    let input = format!("title: {}\nB\ntitle: Two\nR\n", "木".repeat(40));
    let svg = thicket(&["explain", "--svg"], input).ok();
    let panel_width: usize = find_all::<1>(r"translate\((\d+)", &svg)[1][0]
        .parse::<usize>()
        .unwrap()
        - 48;
    let lines = find_all::<1>(">(木+)<", &svg.replace("&#26408;", "木")).concat();
    assert_eq!(lines.concat(), "木".repeat(40));
    // Each of these characters is as wide as the font's size.
    assert!(
        lines
            .iter()
            .all(|line| 16 * line.chars().count() < panel_width)
    );
}

#[test]
fn a_list_too_long_for_a_picture_counts_the_rest() {
    let bushes = vec!["B"; 200];
    let text = flat(&hackenbush(&[&["explain"], &bushes[..]].concat(), "").ok());
    assert_eq!(find_all::<0>(r"branch 1[;.]", &text).len(), 200);
    let svg = hackenbush(&[&["explain", "--svg"], &bushes[..]].concat(), "").noted();
    let caption = flat(&find_all::<1>(">([^<]*)</text>", &svg).concat().join(" "));
    let [more] = find_one(r"and (\d+) more; plain `explain`", &caption);
    assert_eq!(
        more.parse(),
        Ok(200
            - find_all::<0>(
                r"branch 1[;,]",
                caption.split("winning cuts").nth(1).unwrap()
            )
            .len())
    );
}

#[test]
fn a_title_keeps_its_joiners_and_its_direction() {
    for (title, is_right_to_left) in [("درخت\u{200c}ها!", true), ("👩\u{200d}🏫 A עץ", false)]
    {
        let svg = thicket(&["explain", "--svg"], format!("title: {title}\nB")).ok();
        let document = Document::parse(&svg).unwrap();
        let heading = document
            .descendants()
            .find(|node| node.text() == Some(title))
            .unwrap();
        assert_eq!(
            heading.attribute("direction") == Some("rtl"),
            is_right_to_left
        );
    }
}

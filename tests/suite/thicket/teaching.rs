//! What `thicket explain` and `thicket play` give a class.

use serde_json::json;

use crate::command::{File, assert_mentions, hackenbush, thicket};
use crate::support::{graphs, oracle};

const LESSON: &str = include_str!("../../../examples/lesson.txt");

/// The number and the curve of each edge.
fn drawn_edges(svg: &str) -> Vec<(usize, String)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let edges = document.descendants().filter_map(|node| {
        Some((
            node.attribute("data-edge")?.parse().unwrap(),
            svg[node.first_element_child()?.range()].into(),
        ))
    });
    let mut edges = Vec::from_iter(edges);
    edges.sort();
    edges
}

#[test]
fn the_working_is_shown() {
    let text = thicket(&["explain", "BRBR", "B(R,R)"], "").ok();
    assert_mentions(
        &text,
        &[
            "1 - 1/2 + 1/4 - 1/8",
            "5/8 = {1/2 | 3/4}",
            "1/4 = {0 | 1/2}",
        ],
    );
}

#[test]
fn every_cut_has_the_best_reply_that_the_definition_gives() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let graph = graphs::random(rng, 7);
        let line = thicket(&["explain", "--all", "--json"], graphs::written(&graph))
            .json()
            .remove(0);
        for (index, cut) in line["cuts"].as_array().unwrap().iter().enumerate() {
            let mut rest = graph.clone();
            let colour = rest.remove(index).2;
            let (value, after) = graphs::values(&rest);
            // The cut of an edge that has fallen changes nothing, and is no move.
            let replies = rest
                .iter()
                .zip(after)
                .filter(|(edge, left)| edge.2 != colour && *left != value);
            let best = replies
                .map(|(_, left)| left)
                .min_by_key(|&left| if colour == 'B' { left } else { -left });
            assert_eq!(
                cut["reply"]["value"],
                json!(best.map(oracle::fraction)),
                "{graph:?}"
            );
        }
    }
}

#[test]
fn after_some_cuts_the_edges_keep_their_numbers() {
    let line = thicket(&["explain", "--json", "--after", "2", "BRB", "RB"], "")
        .json()
        .remove(0);
    let edges = Vec::from_iter(
        line["cuts"]
            .as_array()
            .unwrap()
            .iter()
            .map(|cut| cut["edge"].clone()),
    );
    assert_eq!(
        (&line["value"], json!(edges)),
        (&json!("1/2"), json!([1, 4, 5]))
    );
    let svg = thicket(&["explain", "--svg", "--after", "2", "BRB", "RB"], "").ok();
    assert!(drawn_edges(&svg).iter().map(|edge| edge.0).eq([1, 4, 5]));
    thicket(&["explain", "--after", "2,3", "BRB"], "").refused(&["--after", "edge 3"]);
}

#[test]
fn any_graph_is_drawn_whole_and_alike_on_sheet_and_key() {
    let rng = &mut fastrand::Rng::with_seed(2);
    for size in 1..16 {
        let input = graphs::written(&graphs::random(rng, size));
        let key = drawn_edges(&thicket(&["explain", "--svg"], &input).stdout);
        assert!(key.iter().map(|edge| edge.0).eq(1..=size), "{input}");
        assert_eq!(
            key,
            drawn_edges(&thicket(&["explain", "--svg", "--puzzle"], &input).stdout)
        );
    }
}

#[test]
fn the_lesson_has_every_outcome() {
    assert_eq!(
        thicket(&["--winner"], LESSON).ok().replace('\n', ""),
        "BR22RBBB"
    );
    thicket(&["explain", "--svg"], LESSON).ok();
}

#[test]
fn a_cycle_can_be_played_and_the_losing_cut_is_shown() {
    let arch = File::new("0 a B\na b R\nb 0 B\n0 c B\nc d R\n0 e R\n0 f R\nf g B");
    let text = thicket(&["play", "BB", "R"], "hint\n9\n1\n").ok();
    assert_mentions(
        &text,
        &["edge 2", "Your move 1, cutting edge 1, gave the win away"],
    );
    // The position is worth 0, so whatever Blue tries, Red wins.
    let text = thicket(&["play", arch.path()], "1\n3\n4\n8\n").ok();
    assert_mentions(&text, &["lost from the start"]);
}

#[test]
fn two_players_take_turns_in_both_binaries() {
    let text = thicket(&["play", "--two-players", "B", "R"], "1\n2\n").ok();
    assert_mentions(&text, &["Red wins"]);
    let text = hackenbush(
        &["play", "--two-players", "--first=red", "B", "R"],
        "2 1\n1 1\n",
    )
    .ok();
    assert_mentions(&text, &["Blue wins"]);
}

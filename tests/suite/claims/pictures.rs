//! `explain --svg` and `--dot`.

use roxmltree::{Document, Node};

use super::reading::{assert_spells_units, find_all, find_one, flat};
use super::truth::{PLAYERS, Truth, samples};
use crate::command::{HACKENBUSH, THICKET, run};

const BLUE: &str = "#1558c0";
const RED: &str = "#d1242f";
const MARK: &str = "#ffe27a";

/// The lines of text that belong to no edge.
fn captions(panel: Node) -> Vec<String> {
    let texts = panel.children().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().into()).collect()
}

fn panels<'a>(document: &'a Document) -> Vec<Node<'a, 'a>> {
    let children = document.root_element().children();
    children
        .filter(|node| node.has_attribute("transform"))
        .collect()
}

/// The element of each edge, in the order of the truth's edges.
fn edges<'a>(truth: &Truth, panel: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
    let mut edges = Vec::from_iter(
        panel
            .children()
            .filter(|node| node.has_attribute("data-edge")),
    );
    if truth.program == THICKET {
        edges.sort_by_key(|edge| edge.attribute("data-edge").unwrap().parse::<u32>().unwrap());
    }
    let names = edges
        .iter()
        .map(|edge| edge.attribute("data-edge").unwrap());
    assert!(names.eq(&truth.labels));
    edges
}

fn label<'a>(edge: Node<'a, 'a>) -> &'a str {
    edge.children()
        .find(|node| node.has_tag_name("text"))
        .unwrap()
        .text()
        .unwrap()
}

/// Checks each edge's colour and mark, and the value under each piece.
fn check_panel(truth: &Truth, panel: Node) {
    for (index, edge) in edges(truth, panel).into_iter().enumerate() {
        let is_blue = truth.owner(index) == 'B';
        assert_eq!(
            edge.attribute("stroke"),
            Some(if is_blue { BLUE } else { RED })
        );
        assert_eq!(edge.has_attribute("stroke-dasharray"), !is_blue);
        assert_eq!(label(edge), truth.labels[index]);
        let mark = edge
            .children()
            .find(|node| node.attribute("fill") == Some(MARK));
        let shape = if is_blue { "circle" } else { "rect" };
        assert_eq!(
            mark.map(|mark| mark.tag_name().name()),
            truth.is_marked(index).then_some(shape)
        );
    }
    let pieces = truth.pieces();
    // In a grid, the first line is the number of the position.
    let is_single = captions(panel).concat().contains('{');
    let sign = if is_single { "(?:=|worth) " } else { "" };
    let values = find_all(
        &format!(r"(?m)^(?:(?:bush|piece) (\d+)\n)?{sign}([-\d/]+)$"),
        &captions(panel)[usize::from(!is_single)..].join("\n"),
    );
    assert_eq!(values.len(), pieces.len());
    // The pieces stand in their order, and only a single picture or a bush names them.
    let are_named = truth.program == HACKENBUSH || is_single;
    for (index, [number, value]) in values.into_iter().enumerate() {
        assert_eq!(number.is_empty(), pieces.len() == 1 || !are_named);
        assert_eq!(number.parse().unwrap_or(index + 1), index + 1);
        assert_spells_units(&value, Some(truth.value(pieces[index])));
    }
}

#[test]
fn a_single_picture_is_true() {
    for truth in samples(6, 90) {
        let svg = truth.explain(&["--svg"]);
        let document = Document::parse(&svg).unwrap();
        let panel = panels(&document)[0];
        check_panel(&truth, panel);
        let captions = captions(panel);
        let options = Vec::from_iter(captions.iter().filter(|line| line.starts_with('{')));
        assert_eq!(options.len(), truth.pieces().len());
        for (options, piece) in options.into_iter().zip(truth.pieces()) {
            truth.check_options(options, piece);
        }
        let text = captions.join("\n");
        assert!(!text.contains("(between"), "a vertex is named in {text}");
        truth.check_sum(&text);
        truth.check_conclusion(&text);
    }
}

#[test]
fn a_key_is_true_of_each_position_on_its_sheet() {
    for program in [HACKENBUSH, THICKET] {
        let truths = samples(7, 72)
            .filter(|truth| truth.program == program)
            .take(24);
        let truths = Vec::from_iter(truths);
        let inputs = truths.iter().map(|truth| &*truth.input);
        let input = if program == HACKENBUSH {
            String::from("24\n") + &String::from_iter(inputs.map(|input| &input["1\n".len()..]))
        } else {
            Vec::from_iter(inputs).join("\n")
        };
        let svg = run(program, &["explain", "--svg"], input).stdout;
        let document = Document::parse(&svg).unwrap();
        assert_eq!(panels(&document).len(), truths.len());
        for (number, (truth, panel)) in (1..).zip(truths.iter().zip(panels(&document))) {
            check_panel(truth, panel);
            assert!(captions(panel)[0] == number.to_string());
            check_key(truth, &flat(&captions(panel).join(" ")));
        }
    }
}

fn check_key(truth: &Truth, text: &str) {
    let total = truth.value(truth.all());
    truth.check_sum(text);
    let [winner] = find_one(r"(\w+ wins|Whoever starts loses)\.", text);
    let winners = ["Red wins", "Whoever starts loses", "Blue wins"];
    assert_eq!(winner, winners[(total.signum() + 1) as usize]);
    for (player, letter) in PLAYERS {
        truth.check_winning_cuts(text, (player, letter));
    }
}

#[test]
fn with_all_each_edge_shows_what_its_cut_leaves() {
    for truth in samples(8, 60).filter(|truth| truth.program == THICKET) {
        let svg = truth.explain(&["--svg", "--all"]);
        let document = Document::parse(&svg).unwrap();
        for (cut, edge) in edges(&truth, panels(&document)[0]).into_iter().enumerate() {
            let (name, value) = label(edge).split_once(": ").unwrap();
            assert_eq!(name, truth.labels[cut]);
            assert_spells_units(value, Some(truth.leaves(truth.all(), cut)));
        }
    }
}

#[test]
fn a_graph_for_graphviz_is_true() {
    for truth in samples(9, 60).filter(|truth| truth.program == THICKET) {
        let dot = truth.explain(&["--dot", "--all"]);
        truth.check_conclusion(&find_one::<1>(r#"graph \[.*label="(.*)""#, &dot)[0]);
        let vertex = |id: &str| match find_one(&format!(r#" {id} \[label="(\w+)""#), &dot) {
            [name] if name == "ground" => 0,
            [name] => name.parse().unwrap(),
        };
        let pattern = r#"(v\d+) -- (v\d+) \[color="(.*?)".* label=" (\d+): ([^\\"]+)(.*)"#;
        let lines = find_all(pattern, &dot);
        assert_eq!(lines.len(), truth.edges.len());
        for (cut, [low, high, colour, name, value, rest]) in lines.iter().enumerate() {
            let (from, to, owner) = truth.edges[cut];
            assert!([[from, to], [to, from]].contains(&[vertex(low), vertex(high)]));
            assert_eq!(colour, if owner == 'B' { BLUE } else { RED });
            assert_eq!(*name, truth.labels[cut]);
            assert_spells_units(value, Some(truth.leaves(truth.all(), cut)));
            assert_eq!(rest.contains("best"), truth.is_marked(cut));
        }
    }
}

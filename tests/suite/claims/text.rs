//! `explain` in the terminal.

use super::reading::{
    assert_spells, assert_spells_units, evaluate, find_all, find_one, flat, to_f64,
};
use super::truth::{Truth, opponent, samples};
use crate::command::{HACKENBUSH, THICKET, thicket};
use crate::support::oracle;

/// The edge and its colour, from a label of `thicket`'s such as `b3`.
fn labelled(truth: &Truth, label: &str) -> usize {
    let edge = label[1..].parse::<usize>().unwrap() - 1;
    assert_eq!(label[..1].to_uppercase(), truth.owner(edge).to_string());
    edge
}

fn result(truth: &Truth, cut: usize) -> String {
    let result = if truth.wins(truth.all(), cut) {
        "wins"
    } else {
        "loses"
    };
    let best = if truth.is_best(truth.all(), cut) {
        ", best"
    } else {
        ""
    };
    format!("{result}{best}")
}

#[test]
fn the_pieces_the_sum_and_the_conclusion_are_true() {
    for truth in samples(1, 150) {
        let text = truth.explain(&[]);
        let pieces = truth.pieces();
        let lines = find_all(r"is worth (\S+) = (\{.*\})", &text);
        assert_eq!(lines.len(), pieces.len(), "{text}");
        for ([value, options], &piece) in lines.iter().zip(&pieces) {
            assert_eq!(*value, oracle::fraction(truth.value(piece)), "{text}");
            truth.check_options(options, piece);
        }
        for [number, edges] in find_all(r"piece (\d+), of (\d+) edge", &text) {
            let piece = pieces[number.parse::<usize>().unwrap() - 1];
            assert_eq!(edges, piece.count_ones().to_string());
        }

        let drawing = text.split_once("Each value is").unwrap().0;
        let numbers = find_all::<1>(r"(?:bush|piece) (\d+)", drawing);
        let values = find_all::<1>(r"worth (\S+)", drawing);
        let listed = drawing.matches("has a cycle").count();
        assert_eq!(values.len(), pieces.len() - listed);
        assert_eq!(
            numbers.len(),
            if pieces.len() == 1 { 0 } else { values.len() }
        );
        for (index, [value]) in values.into_iter().enumerate() {
            let piece = pieces[numbers
                .get(index)
                .map_or(1, |[number]| number.parse().unwrap())
                - 1];
            assert_spells_units(&value, Some(truth.value(piece)));
        }

        let sums = find_all::<1>(r"Sum: (.*?) The sum", &flat(&text)).concat();
        assert_eq!(sums.len(), usize::from(pieces.len() > 1));
        for side in sums.iter().flat_map(|sum| sum.split(" = ")) {
            assert_eq!(evaluate(side), to_f64(truth.value(truth.all())), "{text}");
        }
        truth.check_conclusion(&text);
    }
}

#[test]
fn the_drawing_has_every_edge_and_marks_just_the_best_winning_cuts() {
    for truth in samples(2, 90) {
        let text = truth.explain(&[]);
        let drawing = text.split_once("Each value is").unwrap().0;
        let mut drawn = find_all::<1>(r"([\[<]?\b[br][0-9A-F]+\b[\]>]?)", drawing).concat();
        let label = |edge: usize| match (truth.owner(edge), truth.is_marked(edge)) {
            ('B', true) => format!("[b{}]", truth.labels[edge]),
            ('B', false) => format!("b{}", truth.labels[edge]),
            (_, true) => format!("<r{}>", truth.labels[edge]),
            (_, false) => format!("r{}", truth.labels[edge]),
        };
        let mut expected = Vec::from_iter((0..truth.edges.len()).map(label));
        drawn.sort();
        expected.sort();
        assert_eq!(drawn, expected, "{text}");
        for [label, from, to] in find_all(
            r"(?m)^ +[\[<]?([br]\d+)\S* +between (\d+) and (\d+)$",
            drawing,
        ) {
            let edge = truth.edges[labelled(&truth, &label)];
            assert_eq!([from, to], [edge.0.to_string(), edge.1.to_string()]);
        }
    }
}

#[test]
fn each_step_of_the_working_is_true_and_follows_its_rule() {
    let mut steps = 0;
    let mut stalks = 0;
    for truth in samples(3, 240).filter(|truth| truth.program == THICKET) {
        let text = truth.explain(&[]);
        let pattern = r"([br]\d+) carries (.*), so it is worth (.*) = (\S+)";
        for [label, load, formula, value] in find_all(pattern, &text) {
            let edge = labelled(&truth, &label);
            assert_spells_units(&value, Some(truth.subtree(edge)));
            assert_eq!(evaluate(&formula), evaluate(&value), "{text}");
            let [carried, operator, moves] = find_one(r"^\(?(\S+) ([-+]) (\d+)", &formula);
            assert!(
                load.split(" = ")
                    .all(|side| evaluate(side) == evaluate(&carried)),
                "{text}"
            );
            let sign = if truth.owner(edge) == 'B' { 1.0 } else { -1.0 };
            assert_eq!(operator, if sign > 0.0 { "+" } else { "-" }, "{text}");
            let least = (1..).find(|&moves| sign * evaluate(&carried) + f64::from(moves) > 1.0);
            assert_eq!(moves.parse().ok(), least, "{text}");
            assert!(text.contains("In a tree"));
            steps += 1;
        }
        let pattern = r"is worth (\S+) = .*\n +from the ground up: ([^.\n]*)\n";
        for [value, terms] in find_all(pattern, &text) {
            assert_eq!(evaluate(&terms), evaluate(&value), "{text}");
            assert!(text.contains("In a stalk"));
            stalks += 1;
        }
    }
    assert!(steps > 100 && stalks > 20, "{steps} steps, {stalks} stalks");
}

#[test]
fn long_working_says_what_it_leaves_out() {
    let text = thicket(&["explain", &"BR".repeat(8)], "").ok();
    let [terms] = find_one("from the ground up: (.*)", &text);
    assert_eq!(
        terms,
        "1 - 1/2 + 1/4 - 1/8 + 1/16 - 1/32 ... + 1/2^14 - 1/2^15"
    );
    // Twenty edges carry others.
    let text = thicket(&["explain", &format!("{}(R,R)", "B".repeat(20))], "").ok();
    let [hidden] = find_one(r"the working for (\d+) other edges", &text);
    assert_eq!(
        hidden.parse(),
        Ok(20 - find_all::<0>(r"b\d+ carries", &text).len())
    );
}

#[test]
fn every_cut_of_a_position_has_its_true_result_and_reply() {
    for truth in samples(4, 90).filter(|truth| truth.program == THICKET) {
        let text = truth.explain(&["--all"]);
        let mut rows = 0;
        for table in text.split("\nIf ").skip(1) {
            let [player, replier] = find_one(r"^(.)\w+ starts:\n.* (.)\w+'s best reply", table);
            let pattern = r"(?m)^  ([br]\d+) +(\S+)  (\w+(?:, best)?) +(.*)$";
            for [label, value, verdict, reply] in find_all(pattern, table) {
                let cut = labelled(&truth, &label);
                let rest = truth.after(truth.all(), cut);
                let opponent = opponent(truth.owner(cut));
                assert_eq!(
                    [&*player, &*replier].concat(),
                    format!("{}{opponent}", truth.owner(cut))
                );
                assert_spells_units(&value, Some(truth.value(rest)));
                assert_eq!(verdict, result(&truth, cut), "{text}");
                rows += 1;
                let Some(best) = truth.best(rest, opponent) else {
                    assert!(reply.starts_with("none"), "{text}");
                    continue;
                };
                let [label, value, verdict] = find_one(r"^(\S+) leaves (\S+) and (\w+)$", &reply);
                let reply = labelled(&truth, &label);
                assert!(
                    truth.owner(reply) == opponent && truth.is_best(rest, reply),
                    "{text}"
                );
                assert_spells_units(&value, Some(best));
                assert_eq!(
                    verdict,
                    if truth.wins(rest, reply) {
                        "wins"
                    } else {
                        "loses"
                    }
                );
            }
        }
        assert_eq!(rows, truth.edges.len(), "{text}");
    }
}

#[test]
fn every_cut_of_a_game_has_its_true_row() {
    for truth in samples(5, 90).filter(|truth| truth.program == HACKENBUSH) {
        let text = truth.explain(&["--all"]);
        let pattern = r"(?m)^  (\w) (\w)\w+ +(\S+)  ([BR*]{15}) +(\S+)(?: +([-\d/]+))?  (.*)$";
        let rows = find_all(pattern, &text);
        assert_eq!(rows.len(), truth.edges.len(), "{text}");
        let pieces = truth.pieces();
        for (cut, [branch, owner, subtree, rest, worth, game, verdict]) in rows.iter().enumerate() {
            let piece = *pieces.iter().find(|&piece| piece >> cut & 1 == 1).unwrap();
            assert_eq!(
                [branch, owner],
                [&truth.labels[cut], &truth.owner(cut).to_string()]
            );
            assert_spells_units(subtree, Some(truth.subtree(cut)));
            assert_eq!(oracle::value(&oracle::text(rest)), truth.leaves(piece, cut));
            assert_spells_units(worth, Some(truth.leaves(piece, cut)));
            assert_spells_units(
                game,
                (pieces.len() > 1).then(|| truth.leaves(truth.all(), cut)),
            );
            assert_eq!(*verdict, result(&truth, cut), "{text}");
        }
    }
}

#[test]
fn a_rounded_value_is_right_to_its_last_digit() {
    // In a stalk of alternating colours each edge after the first counts half of the one below.
    let alternating = |edges: i32| {
        (0..edges)
            .map(|height| (-0.5_f64).powi(height))
            .sum::<f64>()
    };
    for (sign, [first, second]) in [(1.0, ["B", "R"]), (-1.0, ["R", "B"])] {
        for (stalk, value) in [
            ([first, second].concat().repeat(20), alternating(40)),
            (first.to_owned() + &second.repeat(70), 0.5_f64.powi(70)),
        ] {
            let text = thicket(&["explain", &stalk], "").ok();
            assert_spells(&find_one::<1>(r"worth (about \S+)", &text)[0], sign * value);
            let svg = thicket(&["explain", "--svg", &stalk], "")
                .stdout
                .replace("&#8776;", "≈");
            assert_spells(&find_one::<1>(">(≈[^ <]*)", &svg)[0], sign * value);
        }
    }
}

#[test]
fn a_title_heads_every_format() {
    let input = "B\n\ntitle: A \"fork\" <1>\nB(R,R)";
    let explain = |option: &str| thicket(&["explain", "--game=2", option], input);
    assert_eq!(explain("--json").json()[0]["title"], "A \"fork\" <1>");
    assert!(
        explain("--after=3")
            .ok()
            .starts_with("Position 2: A \"fork\" <1>, after cutting 3\n")
    );
    assert!(explain("--svg").ok().contains(">A \"fork\" &#60;1&#62;<"));
    assert!(
        explain("--dot")
            .ok()
            .contains(r#"label="Position 2: A \"fork\" <1>\n"#)
    );
}

//! Whether a figure shows what was drawn: its arcs, its crossings, and the values under its pieces.

use fastrand::Rng;
use hackenbush::thicket::Position;

use super::drawn::{bare_captions, distance, drawn_edges};
use super::reading::{assert_spells_units, find_all, find_one};
use super::truth::samples;
use crate::command::{THICKET, assert_mentions, thicket};

fn bare(input: &str) -> String {
    thicket(&["explain", "--svg", "--bare"], input).ok()
}

#[test]
fn via_changes_no_value_and_is_kept_by_printing_and_by_a_cut() {
    let text = "0 a B\na b R via 1.5 3\na a red via -1 2\n0 at 0 0\na at 0 2\nb at 0 4";
    for input in [
        text.into(),
        format!("from to colour\n{}", text.replace("0 a B", "0 a B via 1 1")),
    ] {
        assert_eq!(thicket(&[], input).ok(), "1/4 B\n");
    }
    let position: Position = text.parse().unwrap();
    let again: Position = position.to_string().parse().unwrap();
    let vias = |position: &Position| [0, 1, 2].map(|edge| position.via(edge));
    assert_eq!(vias(&again), [None, Some((1.5, 3.0)), Some((-1.0, 2.0))]);
    assert_eq!(
        vias(&again.cut(1).unwrap()),
        [None, Some((-1.0, 2.0)), None]
    );
    for (line, cause) in [
        ("0 a B via 1", "via X HEIGHT"),
        ("0 a B via 1 2 3", "via X HEIGHT"),
        ("0 a B via x 2", "X must be a number"),
        ("0 a B via 1 -2", "HEIGHT must be a number"),
        ("0 a green via 1 2", "green"),
    ] {
        thicket(&[], format!("0 b R\n{line}")).refused(&[cause, "line 2"]);
    }
}

#[test]
fn an_edge_with_via_is_an_arc_of_the_circle_through_that_point() {
    let rng = &mut Rng::with_seed(55);
    for round in 0..40 {
        // Three points of a circle, in the order of their angles. The last may be the first again.
        let radius = 1.0 + rng.f64();
        let start = 6.0 * rng.f64();
        let span = [std::f64::consts::TAU, 1.0 + 4.0 * rng.f64()][round % 2];
        let share = [0.5, 0.2 + 0.6 * rng.f64()][round % 2];
        let at = |angle: f64| [radius * angle.cos(), 6.0 + radius * angle.sin()];
        let [[x, y], [via_x, via_y], [end_x, end_y]] =
            [0.0, share * span, span].map(|angle| at(start + angle));
        let end = [("a", String::new()), ("b", format!("b at {end_x} {end_y}"))];
        let (end, place) = &end[round % 2];
        let input =
            format!("0 a B\na {end} R via {via_x} {via_y}\n0 at {x} 0\na at {x} {y}\n{place}");
        let [stem, arc] = &drawn_edges(&bare(&input))[..] else {
            panic!("{input}");
        };
        // The stem is upright, and gives the scale.
        let [foot, top] = [stem.path[0], arc.path[0]];
        let scale = (foot[1] - top[1]) / y;
        let pixel = |[across, up]: [f64; 2]| [top[0] + (across - x) * scale, foot[1] - up * scale];
        for &point in &arc.path {
            let error = distance(point, &[pixel([0.0, 6.0])]) - radius * scale;
            assert!(error.abs() < 1.0, "{input}");
        }
        for point in [[via_x, via_y], [end_x, end_y]] {
            assert!(distance(pixel(point), &arc.path) < 1.5, "{input}");
        }
    }
}

#[test]
fn a_via_that_cannot_be_drawn_gets_a_note() {
    let places = "0 at 0 0\na at 0 2";
    for input in [
        "0 a B via 1 1".into(),
        format!("0 a B via 0 3\n{places}"),
        format!("0 a B via 0 2\n{places}"),
        format!("0 a B via 9 1\n{places}"),
    ] {
        let ran = thicket(&["explain", "--svg"], &input);
        assert_mentions(&ran.stderr, &["edge 1 is not drawn as `via` says"]);
        assert_eq!(drawn_edges(&ran.noted()).len(), 1);
    }
}

#[test]
fn two_edges_with_the_same_via_are_both_seen() {
    let input = "0 a B via 0.5 1\n0 a R via 0.51 1\n0 at 0 0\na at 0 2";
    let ran = thicket(&["explain", "--svg", "--bare"], input);
    assert_mentions(&ran.stderr, &["edge 2 is not drawn as `via` says"]);
    let edges = drawn_edges(&ran.noted());
    assert!(distance(edges[1].path[100], &edges[0].path) > 8.0);
}

#[test]
fn the_edge_with_the_higher_number_passes_over_in_whatever_piece_it_is() {
    let input = "g a B\nh c R\na b B\ng at 0 0\na at 0 1\nb at 2 1\nh at 1 0\nc at 1 2";
    let tikz = thicket(&["explain", "--tikz"], input).ok();
    assert_eq!(find_all::<1>(r"\) \(.*% edge (\d)", &tikz), [["2"]]);
}

#[test]
fn the_sum_on_a_slide_is_never_alone_in_its_row() {
    for copies in 2..=20 {
        let tikz = thicket(&["explain", "--tikz", &format!("{copies}*BR")], "").ok();
        let [height] = find_one(r",(\S+)\) \{Sum", &tikz);
        assert!(tikz.contains(&format!(",{height}) {{1/2}}")), "{tikz}");
    }
}

#[test]
fn where_edges_only_cross_one_is_broken_and_no_mark_is_near() {
    // The arms cross at their middles, and in the second figure where a mark usually goes.
    for top in [2.0, 1.333] {
        let input = format!(
            "l a B\nr b B\nl at -2 0\nr at 2 0\na at {top} 4\nb at -{top} 4\nl2 c R\n\
             l2 at 9 0\nc at 9 4"
        );
        let edges = drawn_edges(&bare(&input));
        let gaps = edges[0].path.iter().map(|&at| distance(at, &edges[1].path));
        assert!((4.0..9.0).contains(&gaps.fold(f64::MAX, f64::min)));
        for (edge, other) in [(0, 1), (1, 0)] {
            let mark = edges[edge].mark.unwrap();
            assert!(distance(mark, &edges[edge].path) < 1.5);
            assert!(distance(mark, &edges[other].path) > 9.0, "{input}");
        }
        let tikz = thicket(&["explain", "--tikz"], &input).ok();
        assert_eq!(find_all::<0>(r"\) \(.*% edge 1", &tikz).len(), 1, "{tikz}");
    }
}

#[test]
fn a_slide_has_each_value_under_its_piece_and_the_sum_beside_them() {
    for truth in samples(56, 90).filter(|truth| truth.program == THICKET) {
        let svg = truth.explain(&["--svg", "--bare"]);
        let mut captions = bare_captions(&svg);
        if truth.pieces().len() > 1 {
            let (sum, _) = captions.pop().unwrap();
            let total = truth.value(truth.all());
            assert_spells_units(sum.strip_prefix("Sum: ").unwrap(), Some(total));
        }
        assert_eq!(captions.len(), truth.pieces().len());
        let mut edges = drawn_edges(&svg).into_iter();
        for ((value, x), piece) in captions.into_iter().zip(truth.pieces()) {
            assert_spells_units(&value, Some(truth.value(piece)));
            let own = edges.by_ref().take(piece.count_ones() as usize);
            let across = Vec::from_iter(own.flat_map(|edge| edge.path).map(|point| point[0]));
            assert!(across.iter().any(|own| (own - x).abs() < 12.0), "{svg}");
        }
        assert!(bare_captions(&truth.explain(&["--svg", "--bare", "--puzzle"])).is_empty());
    }
}

#[test]
fn the_value_of_a_piece_that_stands_over_another_is_at_its_own_foot() {
    let svg = bare("l a B\na r B\nm b R\nl at -2 0\nr at 2 0\na at 0 3\nm at 0 0\nb at 0 1.5");
    let edges = drawn_edges(&svg);
    let captions = bare_captions(&svg);
    for (edge, (text, x), value) in [(0, &captions[0], "2"), (2, &captions[1], "-1")] {
        assert!(text == value && (edges[edge].path[0][0] - x).abs() <= 1.0);
    }
}

#[test]
fn placed_pieces_that_are_too_wide_for_paper_are_set_in_rows() {
    let stalk = |x| format!("g{x} a{x} B\ng{x} at {x} 0\na{x} at {x} 1\n");
    let row = String::from_iter((0..40).map(stalk));
    let key = thicket(&["explain", "--html", "--exact-names"], &row).ok();
    // There is a value under each, and one edge has that number.
    assert_eq!(key.matches(r#"" text-anchor="middle">1<"#).count(), 41);
    thicket(&["explain", "--tikz", "--exact-names"], &row).ok();
}

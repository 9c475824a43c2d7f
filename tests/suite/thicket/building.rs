//! Making, cutting, combining and printing positions without text.

use fastrand::Rng;
use hackenbush::Player::{Blue, Red};
use hackenbush::thicket::{Dyadic, Edge, Position, Solver};
use hackenbush::{Class, ErrorKind, Game, Tree};

use crate::support::{graphs, oracle};

pub fn position(graph: &[graphs::Edge]) -> Position {
    let edge = |&(from, to, colour): &graphs::Edge| {
        Edge::new(
            from as u32,
            to as u32,
            if colour == 'B' { Blue } else { Red },
        )
    };
    Position::from_edges(graph.iter().map(edge)).unwrap()
}

pub fn value(position: &Position) -> Dyadic {
    Solver::new().value(position).unwrap()
}

/// Each edge by the names of its ends.
fn named(position: &Position) -> Vec<String> {
    let name = |edge: &Edge| {
        format!(
            "{} {} {}",
            position.name(edge.from),
            position.name(edge.to),
            edge.owner
        )
    };
    position.edges().iter().map(name).collect()
}

#[test]
fn cuts_negations_and_sums_have_the_values_of_the_definition() {
    let rng = &mut Rng::with_seed(1);
    for size in (0..400).map(|round| 1 + round % 10) {
        let (graph, other) = (graphs::random(rng, size), graphs::random(rng, 5));
        let ((whole, cuts), built) = (graphs::values(&graph), position(&graph));
        for (edge, &left) in cuts.iter().enumerate() {
            let rest = built.cut(edge).unwrap();
            assert_eq!(
                value(&rest).to_string(),
                oracle::fraction(left),
                "{graph:?}"
            );
            assert_eq!(rest.edges().len() + built.fallen(edge).len(), size);
            let again: Position = rest.to_string().parse().unwrap();
            assert_eq!(named(&again), named(&rest));
        }
        assert!(built.cut(size).is_none() && built.fallen(size).is_empty());
        let difference = built + -position(&other);
        assert_eq!(
            value(&difference).to_string(),
            oracle::fraction(whole - graphs::values(&other).0)
        );
    }
}

#[test]
fn a_floating_edge_is_refused_and_any_vertex_number_will_do() {
    let error = Position::from_edges([Edge::new(0, 1, Blue), Edge::new(2, 3, Red)]).unwrap_err();
    assert!(error.kind() == ErrorKind::FloatingBranch && error.to_string().contains("index 1"));
    let sparse =
        Position::from_edges([Edge::new(7, u32::MAX, Red), Edge::new(u32::MAX, 0, Blue)]).unwrap();
    assert_eq!(named(&sparse), ["7 4294967295 Red", "4294967295 0 Blue"]);
    assert_eq!(value(&sparse).to_string(), "1/2");
}

#[test]
fn awkward_names_still_print_as_the_same_position() {
    for (text, ground) in [
        ("r b B\nb 0 R", "r"),
        ("b r R\nr 0 B", "0"),
        ("g '#1' B\n'#1' input: R", "g"),
    ] {
        let text = format!("from to colour\n{text}");
        let mut positions = hackenbush::thicket::Positions::new(text.as_bytes())
            .with_grounds([ground])
            .with_exact_names();
        let printed = positions.next().unwrap().unwrap().to_string();
        assert_eq!(
            value(&printed.parse().unwrap()).to_string(),
            "1/2",
            "{printed}"
        );
    }
}

#[test]
fn games_trees_and_values_convert() {
    for class in Class::all().into_iter().step_by(50) {
        let game = Game::from(vec![
            class.representative,
            -class.representative,
            -class.representative,
        ]);
        let analysis = Solver::new().analyse(&Position::from(&game)).unwrap();
        assert_eq!(analysis.value, Dyadic::from(game.value()));
        assert_eq!(analysis.value.outcome(), game.value().outcome());
        for player in [Blue, Red] {
            assert_eq!(
                analysis.best_cut(player).map(|cut| cut.value.clone()),
                game.best_cut(player).map(|cut| cut.value.into())
            );
        }
    }
    let fork = Tree::new(
        Red,
        [Tree::new(Blue, []), Tree::default(), "RB".parse().unwrap()],
    );
    assert_eq!(
        Tree::new(Blue, [fork.clone(), -fork]).to_string(),
        "B(R(B,RB),B(R,BR))"
    );
}

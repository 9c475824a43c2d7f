//! Edge lists as people and tools save them.

use fastrand::Rng;
use hackenbush::thicket::{Position, Positions, Solver};

use super::arch::{ARCH, is_the_arch, table};
use crate::command::thicket;
use crate::support::messy::{self, MessyFile};
use crate::support::{forms, graphs, oracle};

#[test]
fn a_messy_file_gets_the_clean_values_unless_it_is_ambiguous() {
    const FILES: usize = 20_000;
    let rng = &mut Rng::with_seed(1);
    for save in [messy::table, messy::list] {
        let mut ambiguous = 0;
        for _ in 0..FILES {
            let sizes = Vec::from_iter((0..rng.usize(1..=3)).map(|_| rng.usize(1..=8)));
            let graphs = Vec::from_iter(sizes.iter().map(|&size| graphs::random(rng, size)));
            let MessyFile { text, is_ambiguous } = save(&graphs, rng);
            let bytes = forms::encoded(&text, rng);
            let positions: Result<Vec<_>, _> = Positions::new(&bytes[..]).collect();
            if is_ambiguous {
                assert!(positions.is_err(), "{text}");
                ambiguous += 1;
                continue;
            }
            let positions = positions.unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(positions.len(), graphs.len(), "{text}");
            for (position, graph) in positions.iter().zip(&graphs) {
                let value = Solver::new().value(position).unwrap().to_string();
                assert_eq!(value, oracle::fraction(graphs::values(graph).0), "{text}");
                assert_eq!(position.edges().len(), graph.len(), "{text}");
            }
        }
        // Both kinds of file are tried.
        assert!((1000..FILES - 1000).contains(&ambiguous), "{ambiguous}");
    }
}

#[test]
fn a_comment_is_never_an_edge() {
    for comment in [
        "#d a red",
        "# a red",
        "//e b red",
        "  # 0 B",
        "#arch",
        "# a,\"b",
    ] {
        for line in 0..=4 {
            let mut lines = Vec::from_iter(ARCH.lines());
            lines.insert(line, comment);
            is_the_arch(&lines.join("\n"));
        }
    }
    is_the_arch(&table("", "FROM TO COLOUR  # edge INDEX, B"));
    is_the_arch(&table("from,to,colour", "FROM,TO,COLOUR // one, two"));
    is_the_arch(&ARCH.replace("a ", "'#1' "));
    assert_eq!(
        thicket(&[], "# a red\nBR # red\nR// B\n0 # none").ok(),
        "1/2 B\n-1 R\n0 2\n"
    );
}

#[test]
fn doubled_carriage_returns_are_one_line_break_however_the_text_arrives() {
    let text = format!("{ARCH}\n{ARCH}").replace('\n', "\r\r\n");
    for split in 0..text.len() {
        let (first, second) = text.as_bytes().split_at(split);
        let sizes = Positions::new(std::io::Read::chain(first, second))
            .map(|position| position.unwrap().edges().len());
        assert_eq!(Vec::from_iter(sizes), [4, 4]);
    }
    assert_eq!(thicket(&[], "0 a B\r\r0 a R\r").ok(), "1 B\n-1 R\n");
}

#[test]
fn a_programs_literals_are_read() {
    is_the_arch(&table(
        "",
        "FROM TO {'label': 'a: b, c', 'color': 'COLOUR', 'weight': 1}",
    ));
    is_the_arch(
        &table("", "FROM TO {'color': 'COLOUR'}")
            .replace("a ", "(0, 1) ")
            .replace("b ", "('x', 1, 2) "),
    );
    is_the_arch(&(table("edges = [", "  ['FROM', 'TO', 'COLOUR'],  # INDEX\n") + "]"));
    is_the_arch(&table("", r#"("FROM", "TO", "COLOUR"),"#));
    is_the_arch("[(0, 1, {'color': 'blue'}),\n (1, 2, 'R'), (2, 0, 'B'),\n (1, 3, 'red')]");
    assert_eq!(
        thicket(&[], "[[0, 1, \"B\"], [1, 2, \"R\"]]\n[[0, 1, \"R\"]]").ok(),
        "1/2 B\n-1 R\n"
    );
    let feet = "(0, 0) (0, 1) B\n(0, 1) (1, 0) R";
    assert_eq!(
        thicket(&["--ground", "(0,0)", "--ground=(1, 0)"], feet).ok(),
        "0 2\n"
    );
}

#[test]
fn a_title_heads_a_position_and_a_vertex_at_height_0_is_on_the_ground() {
    let text = "title: A #1 arch\nleft at -1 0\nleft top B\n\
         right top R\nright at 1.5 0\nTitle: Big red\n\
         \nBR\nR";
    let positions = Vec::from_iter(Positions::new(text.as_bytes()).map(Result::unwrap));
    assert_eq!(
        Vec::from_iter(positions.iter().map(Position::title)),
        [Some("A #1 arch"), Some("Big red"), None]
    );
    assert_eq!(
        positions[0].cut(0).unwrap().places(0),
        [Some((1.5, 0.0)), None]
    );
    assert_eq!(thicket(&[], text).ok(), "0 2\n1/2 B\n-1 R\n");
}

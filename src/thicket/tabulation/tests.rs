//! Tabulation against the definition, on blocks whose loads are written out as stalks.
//! The ignored test is the same on far more: `cargo test --lib -- --ignored --nocapture`.

use std::collections::HashMap;

use fastrand::Rng;

use super::layers::Plan;
use super::pieces::Pieces;
use crate::support::{graphs, oracle};
use crate::thicket::block::Block;
use crate::thicket::deadline::Deadline;
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::Edge;

fn edges(graph: &[graphs::Edge]) -> Vec<Edge> {
    let edge = |&(from, to, colour): &graphs::Edge| {
        Edge::new(from as u32, to as u32, colour.to_string().parse().unwrap())
    };
    graph.iter().map(edge).collect()
}

fn by_definition(graph: &[graphs::Edge], present: u32) -> Dyadic {
    let units = graphs::value(graph, present, &mut HashMap::new());
    oracle::fraction(units).parse().unwrap()
}

fn last_vertex(graph: &[graphs::Edge]) -> usize {
    graph.iter().map(|edge| edge.0.max(edge.1)).max().unwrap()
}

/// Whether it has a cycle, and stays in one piece whichever vertex is taken out.
fn is_block(graph: &[graphs::Edge]) -> bool {
    let last = last_vertex(graph);
    let holds_without = |gone: usize| {
        let mut reached = vec![usize::from(gone == 0)];
        for _ in 0..last {
            for &(from, to, _) in graph.iter().filter(|edge| edge.0 != gone && edge.1 != gone) {
                if reached.contains(&from) != reached.contains(&to) {
                    reached.extend([from, to]);
                }
            }
        }
        (0..=last).all(|vertex| vertex == gone || reached.contains(&vertex))
    };
    graph.len() > 1 && (0..=last).all(holds_without)
}

/// Calls `visit` with every way to put stalks of up to `most` edges in all on `count` vertices.
fn for_all_loads(
    stalks: &mut Vec<String>,
    count: usize,
    most: usize,
    visit: &mut dyn FnMut(&[String]),
) {
    if stalks.len() == count {
        return visit(stalks);
    }
    for length in 0..=most {
        for bits in 0..1 << length {
            stalks.push((0..length).map(|bit| ['R', 'B'][bits >> bit & 1]).collect());
            for_all_loads(stalks, count, most - length, visit);
            stalks.pop();
        }
    }
}

fn check(block: &[graphs::Edge], stalks: &[String]) {
    let mut whole = block.to_vec();
    let mut loads = Vec::new();
    for (vertex, stalk) in (1..).zip(stalks) {
        let alone = Vec::from_iter((0..).zip(stalk.chars()).map(|(at, c)| (at, at + 1, c)));
        loads.push(by_definition(&alone, (1 << alone.len()) - 1));
        let last = last_vertex(&whole);
        let moved = |at| if at == 0 { vertex } else { last + at };
        whole.extend(
            alone
                .iter()
                .map(|&(from, to, c)| (moved(from), moved(to), c)),
        );
    }
    let edges = edges(block);
    let block = Block {
        edges,
        loads,
        absent: Vec::new(),
    };
    let plan = Plan::new(&block, u64::MAX).unwrap();
    assert_eq!(
        plan.carry_out(Deadline::NEVER).unwrap(),
        by_definition(&whole, (1 << whole.len()) - 1),
        "{whole:?}"
    );
}

fn check_all(most_edges: usize, most_carried: usize) -> usize {
    let mut blocks = 0;
    let mut cases = 0;
    graphs::for_all(most_edges, &mut |graph| {
        if is_block(graph) {
            blocks += 1;
            for_all_loads(
                &mut Vec::new(),
                last_vertex(graph),
                most_carried,
                &mut |stalks| {
                    check(graph, stalks);
                    cases += 1;
                },
            );
        }
    });
    println!(
        "{blocks} blocks of up to {most_edges} edges, under loads of up to {most_carried}: \
         {cases} cases"
    );
    cases
}

#[test]
fn small_blocks_under_short_loads_agree_with_the_definition() {
    assert!(check_all(4, 4) > 10_000);
}

#[test]
#[ignore = "it takes minutes"]
fn far_more_blocks_and_loads_agree_with_the_definition() {
    assert!(check_all(6, 4) + check_all(4, 7) > 1_000_000);
}

#[test]
fn the_pieces_are_those_that_the_definition_gives() {
    let rng = &mut Rng::with_seed(28);
    for size in (0..300).map(|round| 1 + round % 9) {
        let graph = graphs::random(rng, size);
        let edges = edges(&graph);
        let pieces = Pieces::new(&edges, usize::MAX).unwrap();
        let bits = |piece: &Vec<u16>| piece.iter().map(|edge| 1 << edge).sum::<u32>();
        let mut listed = Vec::from_iter(pieces.list.iter().map(bits));

        // A piece stands, and cannot be split in two sets that share no vertex but the ground.
        let vertices = |set: u32| {
            let own = (0..size).filter(|edge| set >> edge & 1 == 1);
            own.fold(0, |all, edge| all | 1 << graph[edge].0 | 1 << graph[edge].1) & !1_u32
        };
        let is_piece = |&set: &u32| {
            let mut halves = (1..set).filter(|half| half & set == *half);
            graphs::standing(&graph, set) == set
                && halves.all(|half| vertices(half) & vertices(set ^ half) != 0)
        };
        listed.sort();
        assert_eq!(listed, Vec::from_iter((0..1 << size).filter(is_piece)));
    }
}

#[test]
fn each_limit_on_pieces_is_exact() {
    // A stem under two stalks of a and b edges leads to (a + 1)(b + 1) pieces.
    let fork = |lengths: [usize; 2]| {
        let mut graph = vec![(0, 1, 'B')];
        for length in lengths {
            let first = graph.len() + 1;
            graph.push((1, first, 'R'));
            graph.extend((first..first + length - 1).map(|from| (from, from + 1, 'R')));
        }
        edges(&graph)
    };
    let cuts = |lengths, most| Pieces::new(&fork(lengths), most).map(|pieces| pieces.cuts);
    assert_eq!(cuts([2, 2], 27), Some(27));
    assert_eq!(cuts([2, 2], 26), None);
    assert_eq!(cuts([270, 270], usize::MAX), Some(271 * 271 * 271));
    assert_eq!(cuts([271, 271], usize::MAX), None);

    let leaves = (2..21).map(|tip| (1, tip, 'R'));
    let fan = edges(&Vec::from_iter(leaves.chain([(0, 1, 'B')])));
    assert!(Pieces::new(&fan, usize::MAX).is_none());
}

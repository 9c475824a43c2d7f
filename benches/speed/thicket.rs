//! `thicket` as a whole process.

use std::process::{Command, Stdio};
use std::time::Instant;

use fastrand::Rng;

use crate::race::{
    Contender, Feed, Scratch, assert_same_answers, on_cores, race, report_cost, report_speed_up,
    rival,
};

const OURS: &str = env!("CARGO_BIN_EXE_thicket");

fn colour(rng: &mut Rng) -> char {
    if rng.bool() { 'B' } else { 'R' }
}

/// Two thirds of the edges make a tree, each on one of the four vertices before it. The
/// rest join any two vertices.
fn graph(edges: usize, seed: u64) -> Scratch {
    let (rng, last) = (&mut Rng::with_seed(seed), edges * 2 / 3);
    let edge = |number: usize| {
        let (from, to) = if number <= last {
            (rng.usize(number.saturating_sub(4)..number), number)
        } else {
            let from = rng.usize(..=last);
            (from, (from + rng.usize(1..=last)) % (last + 1))
        };
        format!("{from} {to} {}\n", colour(rng))
    };
    Scratch::new("graph.txt", (1..=edges).map(edge).collect::<String>())
}

/// The Moderately Hard Bed of Berlekamp, Conway and Guy's *Winning Ways*, chapter 7:
/// seven legs, each red on blue, under a red mattress.
fn bed() -> Scratch {
    let springs: [&[usize]; 7] = [
        &[1, 2],
        &[1, 4],
        &[1, 6],
        &[2, 4, 5],
        &[3, 6],
        &[3, 7],
        &[5, 6, 7],
    ];
    let mut text: String = (1..=7)
        .map(|leg| format!("0 knee{leg} B\nknee{leg} {leg} R\n"))
        .collect();
    for (spring, legs) in springs.iter().enumerate() {
        text.extend(legs.iter().map(|leg| format!("spring{spring} {leg} R\n")));
    }
    Scratch::new("bed.txt", text)
}

/// Each vertex stands on any earlier one. Gives the edge list and the notation.
fn tree(edges: usize) -> [Scratch; 2] {
    fn spell(vertex: usize, carried: &[Vec<(usize, char)>], text: &mut String) {
        for (index, &(above, colour)) in carried[vertex].iter().enumerate() {
            text.extend([if index == 0 { '(' } else { ',' }, colour]);
            spell(above, carried, text);
        }
        text.extend(carried[vertex].first().map(|_| ')'));
    }
    let (rng, mut list, mut notation) = (
        &mut Rng::with_seed(465),
        String::from("0 1 B\n"),
        String::from("B"),
    );
    let mut carried = vec![Vec::new(); edges + 1];
    for vertex in 2..=edges {
        let (below, colour) = (rng.usize(1..vertex), colour(rng));
        carried[below].push((vertex, colour));
        list += &format!("{below} {vertex} {colour}\n");
    }
    spell(1, &carried, &mut notation);
    [
        Scratch::new(&format!("list{edges}.txt"), list),
        Scratch::new(&format!("tree{edges}.txt"), notation),
    ]
}

pub fn run() {
    println!("thicket, one core, against trying every cut");
    let baseline = rival("graph");
    let duel = |input: Scratch| {
        let (ours, theirs) = (
            Contender(&[OURS], Feed::File(&input)),
            Contender(&[&baseline.0], Feed::File(&input)),
        );
        assert_same_answers(&[ours, theirs]);
        race(3, [ours, theirs])
    };
    on_cores(1, || {
        let mut duels = Vec::from_iter((1..=11).map(|seed| duel(graph(24, seed))));
        let [ours, theirs] = [0, 1].map(|side| duels.iter().map(|pair| pair[side]).sum());
        report_speed_up("11 random graphs of 24 edges, together", ours, theirs);
        duels.sort_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
        for (what, [ours, theirs]) in [("our worst of those", duels[0]), ("the median", duels[5])] {
            report_speed_up(what, ours, theirs);
        }
        let [ours, theirs] = duel(bed());
        report_speed_up("the bed", ours, theirs);

        let (small, large) = (tree(100_000), tree(1_000_000));
        for (form, name) in ["an edge list", "notation"].into_iter().enumerate() {
            let [large, small] = race(
                11,
                [&large, &small].map(|tree| Contender(&[OURS], Feed::File(&tree[form]))),
            );
            report_cost(
                &format!("a tree of 1,000,000 against 100,000, as {name}"),
                large,
                small,
            );
        }
    });
}

/// How large a graph the default limits allow. It takes up to half an hour.
pub fn reach() {
    println!("thicket within its default limits, on ten random graphs of each size");
    for edges in [32, 36, 40, 44, 48] {
        let mut seconds = Vec::new();
        for input in (1..=10).map(|seed| graph(edges, seed)) {
            let (mut command, start) = (Command::new(OURS), Instant::now());
            let status = command
                .arg(&input.0)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status();
            seconds.extend(
                status
                    .unwrap()
                    .success()
                    .then(|| start.elapsed().as_secs_f64()),
            );
        }
        let slowest = seconds.iter().copied().fold(0.0, f64::max);
        println!(
            "  {edges} edges: {} solved, the slowest of them in {slowest:.1} s",
            seconds.len()
        );
    }
}

//! `thicket` as a whole process.

use std::ops::Range;
use std::process::{Command, Stdio};
use std::time::Instant;

use fastrand::Rng;

use crate::race::{
    Contender, Feed, Scratch, assert_same_answers, on_cores, race, report_cost, report_speed_up,
    rival,
};
use crate::support::graphs;

const OURS: &str = env!("CARGO_BIN_EXE_thicket");

fn file(edges: &[graphs::Edge]) -> Scratch {
    Scratch::new("graph.txt", graphs::written(edges))
}

fn graph(edges: usize, seed: u64) -> Scratch {
    file(&graphs::tangled(edges, seed))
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
    let rng = &mut Rng::with_seed(465);
    let mut list = String::from("0 1 B\n");
    let mut notation = String::from("B");
    let mut carried = vec![Vec::new(); edges + 1];
    for vertex in 2..=edges {
        let below = rng.usize(1..vertex);
        let colour = graphs::colour(rng);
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
        let ours = Contender(&[OURS], Feed::File(&input));
        let theirs = Contender(&[&baseline.0], Feed::File(&input));
        assert_same_answers(&[ours, theirs]);
        race(3, [ours, theirs])
    };
    on_cores(1, || {
        let mut duels = Vec::from_iter((1..=11).map(|seed| duel(graph(24, seed))));
        let [ours, theirs] = [0, 1].map(|side| duels.iter().map(|pair| pair[side]).sum());
        report_speed_up("11 random graphs of 24 edges, together", ours, theirs);
        duels.sort_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
        for (what, [ours, theirs]) in [
            ("the worst ratio among those", duels[0]),
            ("the median", duels[5]),
        ] {
            report_speed_up(what, ours, theirs);
        }
        let [ours, theirs] = duel(file(&graphs::bed()));
        report_speed_up("the bed", ours, theirs);

        let small = tree(100_000);
        let large = tree(1_000_000);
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
        run_costs();
    });
}

/// Some graphs in one file.
fn graphs_of(edges: usize, count: u64) -> Scratch {
    let texts = (1..=count).map(|seed| graphs::written(&graphs::tangled(edges, seed)) + "\n");
    Scratch::new("graphs.txt", texts.collect::<String>())
}

fn tower(triangles: usize) -> Scratch {
    let edges = graphs::tower(triangles, &mut Rng::with_seed(465));
    Scratch::new(&format!("tower{triangles}.txt"), graphs::written(&edges))
}

/// What has no baseline is measured against a smaller job.
fn run_costs() {
    for (what, input) in [
        ("20 graphs of 30 edges", graphs_of(30, 20)),
        ("the bed", file(&graphs::bed())),
    ] {
        let commands: [&[&str]; 2] = [&[OURS, "explain", "--json"], &[OURS]];
        let [cuts, value] = race(
            3,
            commands.map(|words| Contender(words, Feed::File(&input))),
        );
        report_cost(&format!("every cut against the value: {what}"), cuts, value);
    }

    let input = graphs_of(28, 12);
    let commands = ["--all", "--steps"].map(|option| [OURS, "explain", option, "--threads=1"]);
    let every_cut = [OURS, "explain", "--json", "--threads=1"];
    let [replies, steps, cuts] = race(
        3,
        [&commands[0], &commands[1], &every_cut].map(|words| Contender(words, Feed::File(&input))),
    );
    report_cost(
        "every reply against every cut: 12 graphs of 28 edges",
        replies,
        cuts,
    );
    report_cost("the steps against every cut: the same graphs", steps, cuts);

    let rng = &mut Rng::with_seed(465);
    let stalk = Vec::from_iter((2..3999).map(|foot| (foot, foot + 1, graphs::colour(rng))));
    let bases = [
        graphs::tower(1, rng),
        vec![(0, 1, 'B'), (0, 2, 'B'), (0, 4000, 'R')],
    ];
    let inputs = [0, 1].map(|base| {
        let text = graphs::written(&[&bases[base][..], &stalk].concat());
        Scratch::new(&format!("laden{base}.txt"), text)
    });
    let contenders = inputs
        .each_ref()
        .map(|input| Contender(&every_cut, Feed::File(input)));
    let [triangle, trees] = race(3, contenders);
    report_cost(
        "every cut of a triangle under a stalk against trees",
        triangle,
        trees,
    );

    let towers = [2000, 1000].map(tower);
    let contenders = towers
        .each_ref()
        .map(|input| Contender(&[OURS], Feed::File(input)));
    let [tall, short] = race(3, contenders);
    report_cost("a tower of 2,000 triangles against 1,000", tall, short);

    let commands = ["--edges=24", "--edges=12"]
        .map(|edges| [OURS, "gen", "--positions=30", "--cycles", "--seed=1", edges]);
    let [large, small] = race(
        3,
        commands
            .each_ref()
            .map(|words| Contender(words, Feed::Nothing)),
    );
    report_cost("30 puzzles with cycles: 24 edges against 12", large, small);
}

/// The search was never tuned on these seeds, and must not be.
const UNSEEN_SEEDS: Range<u64> = 28_001..28_031;

/// How large a graph can be solved in ten seconds. It takes about eight minutes.
pub fn reach() {
    println!("thicket within ten seconds, on random graphs");
    let count = UNSEEN_SEEDS.count();
    for (edges, flag) in [(40, None), (48, None), (64, Some("--winner"))] {
        let mut seconds = Vec::new();
        for input in UNSEEN_SEEDS.map(|seed| graph(edges, seed)) {
            let mut command = Command::new(OURS);
            let start = Instant::now();
            let status = command
                .args(flag)
                .arg("--timeout=10")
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
            "  {edges} edges, {}: {} of {count}, the slowest of them in {slowest:.1} s",
            flag.map_or("values", |_| "winners"),
            seconds.len()
        );
    }
}

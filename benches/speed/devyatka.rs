//! `devyatka` as a whole process.

use std::collections::BTreeSet;

use hackenbush::devyatka::Card;

use crate::race::{
    Contender, Feed, Scratch, assert_same_answers, on_cores, race, report_speed_up, rival,
};

const OURS: &str = env!("CARGO_BIN_EXE_devyatka");

fn deals(count: usize, seed: u64) -> Scratch {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut deck: Vec<String> = Card::all().map(|card| card.to_string()).collect();
    let deal = |_| {
        rng.shuffle(&mut deck);
        format!("{}\n{}\n", deck[..18].join(" "), deck[18..].join(" "))
    };
    Scratch::new("deals.txt", (0..count).map(deal).collect::<String>())
}

pub fn run() {
    println!("devyatka, two cores, against memoised minimax");
    let minimax = rival("minimax");
    let duel = |rounds, command: &[&str], deals: Scratch| {
        let programs = [OURS, &minimax.0].map(|program| [&[program], command].concat());
        let contenders = programs
            .each_ref()
            .map(|words| Contender(words, Feed::File(&deals)));
        assert_same_answers(&contenders);
        race(rounds, contenders)
    };
    on_cores(2, || {
        for (what, command, count) in [("winners", &[][..], 10_000), ("margins", &["margins"], 640)]
        {
            let [ours, theirs] = duel(5, command, deals(count, 0));
            report_speed_up(&format!("{what} of {count} deals"), ours, theirs);
            let singles: Vec<[f64; 2]> = (1..=50)
                .map(|seed| duel(21, command, deals(1, seed)))
                .collect();
            let [ours, theirs] =
                [0, 1].map(|side| singles.iter().map(|pair| pair[side]).sum::<f64>() / 50.0);
            report_speed_up(&format!("{what} of one deal, the mean of 50"), ours, theirs);
            let [ours, theirs] = singles
                .into_iter()
                .max_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])))
                .unwrap();
            report_speed_up(
                &format!("{what} of one deal, our worst of those"),
                ours,
                theirs,
            );
        }
        for count in [26, 27] {
            let worst = (1..=10)
                .map(|seed| find(count, seed, &minimax))
                .fold(0.0, f64::max);
            println!("  deals {count}, the worst of seeds 1 to 10: {worst:.2} s");
        }
        let peak = Contender(&[OURS, "margins"], Feed::File(&deals(250_000, 0))).peak_mib();
        println!("  peak memory for the margins of 250000 deals: {peak:.1} MiB");
    });
}

/// The seconds it takes to find `count` deals, which minimax must confirm.
fn find(count: usize, seed: u64, minimax: &Scratch) -> f64 {
    let search = Contender(
        &[
            OURS,
            "deals",
            &count.to_string(),
            "--seed",
            &seed.to_string(),
        ],
        Feed::Nothing,
    );
    let margins = Contender(&[&minimax.0, "margins"], Feed::Pipe(&[&search.output()])).output();
    let importances = str::from_utf8(&margins)
        .unwrap()
        .lines()
        .map(|line| line.split(' ').next_back());
    assert_eq!(BTreeSet::from_iter(importances).len(), count);
    race(3, [search])[0]
}

//! `hackenbush gen`

use std::collections::BTreeSet;

use crate::command::{assert_mentions, hackenbush};
use crate::support::oracle::{self, ONE, Text};

fn generate(count: usize, more: &[&str]) -> Vec<Vec<Text>> {
    let text = hackenbush(
        &[&["gen", "--seed", "7", "--games", &count.to_string()], more].concat(),
        "",
    )
    .ok();
    let games = oracle::games_in(&text);
    assert_eq!(games.len(), count);
    games
}

#[test]
fn games_and_bushes_come_in_all_sizes() {
    for more in [&[][..], &["--close"]] {
        let games = generate(1000, more);
        assert_eq!(
            BTreeSet::from_iter(games.iter().map(Vec::len)),
            (1..=10).collect()
        );
        let branches = games
            .iter()
            .flatten()
            .map(|bush| bush.iter().filter(|&&letter| letter != b'*').count());
        assert_eq!(BTreeSet::from_iter(branches), (1..=15).collect());
    }
}

#[test]
fn close_games_are_close_without_cancelling_pairs() {
    for count in [0, 2, 4, 5, 7, 1000] {
        let games = generate(count, &["--close"]);
        let is_paired = |game: &[Text]| {
            game.iter()
                .any(|a| game.iter().any(|b| oracle::sum(&[*a, *b]) == 0))
        };
        let sums: Vec<i64> = games
            .iter()
            .filter(|game| !is_paired(game))
            .map(|game| oracle::sum(game))
            .collect();
        assert!(4 * sums.iter().filter(|&&sum| sum == 0).count() >= count);
        assert!(
            4 * sums
                .iter()
                .filter(|sum| (1..ONE / 256).contains(&sum.abs()))
                .count()
                >= count
        );
        assert!(count < 1000 || (sums.contains(&(ONE / 16384)) && sums.contains(&(-ONE / 16384))));
    }
}

/// Users keep seeds, so these must hold on every platform and in every release.
#[test]
fn a_seed_names_its_games() {
    let games =
        |more: &[&str]| hackenbush(&[&["gen", "--games", "1", "--seed"], more].concat(), "").ok();
    assert_eq!(games(&["3"]), "1\n2 RBBBB*RBRRB**B* RBR*BRR**RRR*B*\n");
    assert_eq!(
        games(&["3", "--close"]),
        "1\n3 RBBRRBBRRR*BBRR BBRBRRRRR*RRR*R BBRRRRRBRRRBRRR\n"
    );
}

#[test]
fn a_fresh_seed_is_named() {
    let ran = hackenbush(&["gen", "--games", "5"], "");
    let seed = ran.stderr.split_whitespace().last().unwrap();
    assert_eq!(
        hackenbush(&["gen", "--games", "5", "--seed", seed], "").ok(),
        ran.stdout
    );
    hackenbush(&["gen"], "").refused(&["--games"]);
}

#[test]
fn sizes_bound_the_games_and_close_ones_come_as_near_as_they_allow() {
    for (bushes, branches) in [(2, 1), (2, 4), (3, 2), (3, 6), (4, 9), (2, 15), (12, 3)] {
        let sizes = [
            format!("--bushes={bushes}"),
            format!("--branches={branches}"),
        ];
        let plain = generate(300, &[&sizes[0], &sizes[1]]);
        let close = generate(300, &[&sizes[0], &sizes[1], "--close"]);
        for games in [&plain, &close] {
            let size = |bush: &Text| bush.iter().filter(|&&letter| letter != b'*').count();
            assert_eq!(games.iter().map(Vec::len).max(), Some(bushes));
            assert_eq!(games.iter().flatten().map(size).max(), Some(branches));
        }
        let count = |sums: std::ops::RangeInclusive<i64>| {
            close
                .iter()
                .filter(|game| sums.contains(&oracle::sum(game).abs()))
                .count()
        };
        let near = (ONE >> (branches - 1)).max(ONE / 257);
        assert!(count(0..=0) >= 100 && count(1..=near) >= 100, "{sizes:?}");
    }
    let alone = hackenbush(
        &[
            "gen",
            "--games=3",
            "--seed=1",
            "--close",
            "--bushes=1",
            "--branches=3",
        ],
        "",
    );
    assert_mentions(&alone.stderr, &["no single bush is worth 0", "1/4"]);
    hackenbush(&["gen", "--games=1", "--branches=16"], "").refused(&["from 1 to 15"]);
    hackenbush(&["gen", "--games=1", "--bushes=0"], "").refused(&["from 1 to"]);
}

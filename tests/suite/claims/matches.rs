//! `play` in the terminal.

use fastrand::Rng;

use super::reading::{assert_spells_units, find_all, find_one, flat};
use super::truth::{PLAYERS, Truth, gain, opponent, samples};
use crate::command::{HACKENBUSH, THICKET, run, thicket};

/// What to type for the cut that a sentence calls `name`.
fn typed(name: &str) -> String {
    let [bush, edge] = find_one(r"^(?:bush (\d+), branch|branch|edge) (\w+)", name);
    format!("{bush} {edge}\n")
}

#[test]
fn hints_and_the_review_of_a_match_are_true() {
    let rng = &mut Rng::with_seed(1);
    let mut reviews = 0;
    for truth in samples(10, 90) {
        // Two people ask for a hint, and then cut at random.
        let mut turns = Vec::new();
        let mut standing = truth.all();
        let mut mover = 'B';
        while let Some(cut) = rng.choice(Vec::from_iter(
            truth
                .members(standing)
                .filter(|&edge| truth.owner(edge) == mover),
        )) {
            turns.push((standing, cut));
            standing = truth.after(standing, cut);
            mover = opponent(mover);
        }
        let lines = turns
            .iter()
            .map(|&(_, cut)| format!("hint\n{}", typed(&truth.names[cut])));
        let text = flat(
            &truth
                .play(&["--two-players"], &String::from_iter(lines))
                .ok(),
        );

        let hints = find_all(
            r"The game is worth (\S+)\. (.*?\.) \w+> (\w+) cuts (.*?)\.",
            &text,
        );
        assert_eq!(hints.len(), turns.len(), "{text}");
        for (index, [value, advice, player, name]) in hints.iter().enumerate() {
            let (before, cut) = turns[index];
            assert_spells_units(value, Some(truth.value(before)));
            truth.check_best_cut(advice, before, PLAYERS[index % 2]);
            assert_eq!((&**player, truth.named(name)), (PLAYERS[index % 2].0, cut));
        }

        let [loser, winner] = [0, 1].map(|later| PLAYERS[(turns.len() + later) % 2].0);
        assert!(
            text.contains(&format!("{loser} has nothing to cut. {winner} wins.")),
            "{text}"
        );
        let own = (1..).zip(turns.iter().filter(|&&(_, cut)| truth.owner(cut) == mover));
        let slips = own.filter(|&(_, &(before, cut))| {
            gain(mover, truth.value(before)) > 0 && !truth.wins(before, cut)
        });
        let Some((number, &(before, cut))) = slips.last() else {
            assert!(text.contains("lost from the start"), "{text}");
            continue;
        };
        let pattern = format!(
            "{loser}'s move {number}, cutting (.*), gave the win away: it left (.*)\\. \
             Cutting (.*) would have left (.*) and won"
        );
        let [made, left, best, would_leave] = find_one(&pattern, &text);
        assert_eq!(truth.named(&made), cut);
        assert_spells_units(&left, Some(truth.leaves(before, cut)));
        assert_spells_units(&would_leave, Some(truth.leaves(before, truth.named(&best))));
        assert!(truth.wins(before, truth.named(&best)));
        reviews += 1;
    }
    assert!(reviews > 5, "{reviews}");
}

#[test]
fn the_computer_always_makes_a_best_cut() {
    for truth in samples(11, 45) {
        // An illegal cut is asked for again, so a list of all the edges plays a whole match.
        let lines = truth.names.iter().map(|name| typed(name));
        let text = truth.play(&["--first=red"], &String::from_iter(lines)).ok();
        let mut standing = truth.all();
        for [player, name] in find_all(r"(\w+) cuts (.*)\.", &text) {
            let cut = truth.named(&name);
            assert!(player.starts_with(truth.owner(cut)));
            assert!(player == "Blue" || truth.is_best(standing, cut), "{text}");
            standing = truth.after(standing, cut);
        }
        let [loser] = find_one(r"(You|Red) ha\w+ nothing to cut", &text);
        assert_eq!(
            truth.best(standing, if loser == "You" { 'B' } else { 'R' }),
            None
        );
        assert_eq!(text.contains("You win!"), loser == "Red");
    }
}

const SIDES: [[&str; 2]; 4] = [
    ["blue", "blue"],
    ["blue", "red"],
    ["red", "blue"],
    ["red", "red"],
];

#[test]
fn a_dealt_position_is_won_by_following_the_hints() {
    for (seed, [you, first]) in (0..8).zip(SIDES.into_iter().cycle()) {
        for program in [HACKENBUSH, THICKET] {
            let seed = seed.to_string();
            let arguments = ["play", "--seed", &seed, "--colour", you, "--first", first];
            let mut cuts = String::new();
            loop {
                let text = flat(&run(program, &arguments, format!("{cuts}hint\n")).ok());
                if text.contains("You win!") {
                    break;
                }
                cuts += &typed(&find_one::<1>(r"best cut is (.*?): it leaves", &text)[0]);
            }
        }
    }
}

#[test]
fn the_definition_says_that_a_dealt_position_can_be_won() {
    for (seed, [you, first]) in (0..24).zip(SIDES.into_iter().cycle()) {
        let seed = seed.to_string();
        let arguments = [
            "play", "--html", "--seed", &seed, "--colour", you, "--first", first,
        ];
        let page = thicket(&arguments, "").ok();
        let [source] = find_one(r#""source":"(.*?)""#, &page);
        let edges = find_all(r"\\u000a(\d+) (\d+) (.)", &source);
        let edge = |[from, to, owner]: [String; 3]| {
            (
                from.parse().unwrap(),
                to.parse().unwrap(),
                owner.parse().unwrap(),
            )
        };
        let truth = Truth::of_graph(edges.into_iter().map(edge).collect());
        let lead = gain(
            if you == "blue" { 'B' } else { 'R' },
            truth.value(truth.all()),
        );
        assert!(
            truth.edges.len() == 15 && (lead > 0 || lead == 0 && you != first),
            "{seed}"
        );
    }
}

//! What `devyatka` says of a deal.

use fastrand::Rng;

use super::reading::{find_all, find_one};
use crate::command::{File, devyatka};
use crate::support::minimax;

/// The margin with `mover` to play, once the cards `played` are on the table.
fn margin(deal: &str, played: &[&str], mover: &str) -> i8 {
    let held = played
        .iter()
        .fold(deal.to_owned(), |deal, card| deal.replace(card, ""));
    let (alice, bob) = held.split_once('\n').unwrap();
    minimax::margin(alice, bob, mover == "Alice")
}

fn opponent(side: &str) -> &'static str {
    if side == "Alice" { "Bob" } else { "Alice" }
}

fn winner(margin: i8) -> &'static str {
    if margin > 0 { "Alice" } else { "Bob" }
}

#[test]
fn the_table_the_verdict_and_each_choice_are_true() {
    let rng = &mut Rng::with_seed(1);
    for first in ["Alice", "Bob"].repeat(3) {
        let deal = minimax::random_deal(rng);
        let text = devyatka(&["explain", "--first", first], &deal).ok();
        for (side, hand) in ["Alice", "Bob"].into_iter().zip(deal.lines()) {
            let suits: [String; 4] =
                find_one(&format!("{side} *{}", r"  (\S{9})".repeat(4)), &text);
            for (ranks, suit) in suits.iter().zip("CDSH".chars()) {
                let expected = "6789TJQKA".chars().map(|rank| {
                    if hand.contains(&format!("{rank}{suit}")) {
                        rank
                    } else {
                        '.'
                    }
                });
                assert_eq!(*ranks, String::from_iter(expected));
            }
        }

        let best = margin(&deal, &[], first);
        let pattern = r"play (\w+) wins, and (\w+) is left with (\d+) cards? \(margin (\S+)\)";
        let expected = [
            winner(best),
            winner(-best),
            &best.abs().to_string(),
            &format!("{best:+}"),
        ];
        assert_eq!(find_one(pattern, &text), expected);
        let [mover] = find_one(r"(\w+) to play", &text);
        let choices = find_all(r"(?m)^  (9\w) +(\S+)(.*)$", &text);
        let hand = deal.lines().nth(usize::from(mover == "Bob")).unwrap();
        assert_eq!(choices.len(), hand.matches('9').count());
        for [card, after, mark] in choices {
            let expected = margin(&deal, &[&card], opponent(&mover));
            assert_eq!(
                (after.parse(), mark.contains("best")),
                (Ok(expected), expected == best)
            );
        }

        // In the optimal line each side plays only its own cards, and the loser keeps the margin.
        let line = text.split_once("One optimal line").unwrap().1;
        for (side, hand) in ["Alice", "Bob"].into_iter().zip(deal.lines()) {
            let rows = find_all::<1>(&format!("{side}(.*)"), line)
                .concat()
                .concat();
            let cards = Vec::from_iter(rows.split_whitespace().filter(|&card| card != "pass"));
            assert!(cards.iter().all(|card| hand.contains(card)), "{text}");
            let kept = if side == winner(best) {
                0
            } else {
                best.unsigned_abs()
            };
            assert_eq!(18 - cards.len(), usize::from(kept), "{text}");
        }
    }
}

#[test]
fn a_wrong_answer_is_met_with_the_true_winner_and_the_cards_that_win() {
    for (seed, answer) in ["1", "2", "3", "4"]
        .into_iter()
        .zip(["Alice", "Bob"].repeat(2))
    {
        let saved = File::new("");
        let arguments = [
            "stress",
            "--seed",
            seed,
            "--save",
            saved.path(),
            "--",
            "echo",
            answer,
        ];
        let report = devyatka(&arguments, "").stdout;
        let deal = std::fs::read_to_string(saved.path()).unwrap();
        let ours = winner(margin(&deal, &[], "Alice"));
        assert_eq!(
            find_one(r"says (\w+), we say (\w+)", &report),
            [answer, ours]
        );

        let pattern = r"(\w+) plays the first card, and (?:no card wins|wins with (.*))\.";
        let [mover, cards] = find_one(pattern, &report);
        let hand = deal.lines().nth(usize::from(mover == "Bob")).unwrap();
        for nine in hand.split(' ').filter(|card| card.starts_with('9')) {
            let wins = winner(margin(&deal, &[nine], opponent(&mover))) == mover;
            assert_eq!(cards.contains(nine), wins, "{report}");
        }

        let report = devyatka(&["check", saved.path(), "-"], answer).stdout;
        assert_eq!(
            find_one(r"you say (\w+), we say (\w+)", &report),
            [answer, ours]
        );
    }
}

#[test]
fn two_deals_of_one_importance_are_named_with_their_true_margins() {
    let deal = minimax::random_deal(&mut Rng::with_seed(2));
    let (alice, bob) = deal.split_once('\n').unwrap();
    let swapped = format!("{bob}\n{alice}");
    let ran = devyatka(
        &["check", File::new("2").path(), "-"],
        format!("{deal}\n\n{swapped}"),
    );
    let (first, second) = minimax::margins(&deal);
    let [importance] = find_one(r"both have importance (\d+)", &ran.stdout);
    assert_eq!(importance, first.abs_diff(second).to_string());
    let pairs = find_all::<2>(r"([-+]\d+) and ([-+]\d+)", &ran.stdout).concat();
    assert_eq!(
        pairs,
        [first, second, -second, -first].map(|margin| format!("{margin:+}"))
    );
}

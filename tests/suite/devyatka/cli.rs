//! The `devyatka` binary.

use std::collections::BTreeSet;

use serde_json::json;

use crate::command::{File, assert_mentions, devyatka};
use crate::support::minimax::SAMPLE;
use crate::support::{forms, minimax};

#[test]
fn solves_the_sample_and_many_deals_in_order() {
    assert_eq!(devyatka(&[File::new(SAMPLE).path()], "").ok(), "Alice\n");
    let (alice, bob) = SAMPLE.split_at(54);
    let both = format!("{SAMPLE}\n{bob}{alice}").repeat(300);
    assert_eq!(devyatka(&[], &both).ok(), "Alice\nBob\n".repeat(300));
    assert_eq!(
        devyatka(&["margins"], &both).ok(),
        "2 2 0\n-2 -2 0\n".repeat(300)
    );
}

#[test]
fn takes_deals_as_people_write_them() {
    let (alice, bob) = SAMPLE.split_at(54);
    let texts = [
        SAMPLE.to_lowercase(),
        SAMPLE.replace('T', "10").replace('\n', "\r"),
        SAMPLE
            .replace('S', "♠")
            .replace('H', "♥\u{fe0f}")
            .replace('D', "♢")
            .replace('C', "♣"),
        SAMPLE.replace(' ', ",\u{a0}").replace('\n', ";\r\n\r\n"),
        format!("Bob: {bob}Alice: {alice}"),
        format!("**bob:**\n{bob}{alice}"),
        format!("Alice:{} BOB:{bob}", alice.trim()),
        format!("Example:\n```\ninput: {SAMPLE}```\nanswer: Alice"),
    ];
    let rng = &mut fastrand::Rng::with_seed(1);
    for text in texts.iter().cycle().take(48) {
        assert_eq!(
            devyatka(&["margins"], forms::encoded(text, rng)).noted(),
            "2 2 0\n",
            "{text}"
        );
    }
    let titled = devyatka(&[], format!("Codeforces 1769 D1\n{SAMPLE}"));
    assert_mentions(&(titled.stdout + &titled.stderr), &["Alice note: skipped"]);
}

#[test]
fn faults_are_named_with_their_line() {
    let (alice, bob) = SAMPLE.split_at(54);
    let cases: [(String, &[&str]); 12] = [
        (String::new(), &["no input", "two lines of 18 cards"]),
        (SAMPLE.replace("QC", "5C"), &[":2:4", "unknown card `5C`"]),
        (SAMPLE.replace("JD", "XD"), &[":1:1", "unknown card `XD`"]),
        (
            SAMPLE.replace("QC", "JD"),
            &[":2:4", "JD is dealt twice, and QC is missing"],
        ),
        (
            SAMPLE.replace("7S", "JD"),
            &[":1:4", "JD is dealt twice, and 7S is missing"],
        ),
        (
            SAMPLE.replace(" AC\n", "\nAC "),
            &[":1:1", "17 cards where 18"],
        ),
        (SAMPLE.replace("AC\n", "AC "), &[":1:1", "36 cards"]),
        (
            format!("{SAMPLE}{alice}"),
            &[":3:1", "half a deal", "Bob's is missing"],
        ),
        (format!("Bob: {alice}Bob: {bob}"), &[":2:1", "half a deal"]),
        (
            format!("Ann: {alice}Ben: {bob}"),
            &[":2:1", "unknown card `Ben`"],
        ),
        (format!("1\n{SAMPLE}"), &[":1:1", "must stand alone"]),
        (
            format!("{SAMPLE}answer: Alice\n{SAMPLE}"),
            &[":4:1", "after the text on line 3"],
        ),
    ];
    for (input, phrases) in cases {
        for command in [&[][..], &["margins"], &["explain"]] {
            devyatka(command, &input).refused(phrases);
        }
    }
    devyatka(&["margins"], "5").refused(&["expected deals"]);
}

#[test]
fn found_deals_differ_in_importance_by_minimax() {
    let deals = devyatka(&["deals", "27", "--seed", "3"], "").ok();
    let importances = deals
        .split("\n\n")
        .map(minimax::margins)
        .map(|(first, second)| first.abs_diff(second));
    assert_eq!(deals.lines().count(), 27 * 3 - 1);
    assert_eq!(
        BTreeSet::from_iter(importances),
        (0..=24).chain([26, 30]).collect()
    );
}

#[test]
fn a_lone_number_asks_for_deals() {
    assert_eq!(
        devyatka(&[], "13\n").ok(),
        devyatka(&["deals", "13"], "").ok()
    );
    assert_eq!(devyatka(&["deals", "2"], "").ok().lines().count(), 5);
    assert_eq!(devyatka(&[], "0").ok(), "");
    for count in ["28", "999999999999999999999999"] {
        devyatka(&["deals", count], "").refused(&["only 27"]);
        devyatka(&[], count).refused(&["only 27", ":1:1"]);
    }
    devyatka(&["deals", "many"], "").refused(&["whole number"]);
}

#[test]
fn the_optimal_line_replays_to_its_margin_with_nothing_lost() {
    let rng = &mut fastrand::Rng::with_seed(2);
    for first in ["alice", "bob"].repeat(10) {
        let deal = minimax::random_deal(rng);
        let start = devyatka(&["explain", "--json", "--first", first], &deal)
            .json()
            .remove(0);
        let line = start["line"].as_array().unwrap();
        assert!(
            line.windows(2)
                .all(|pair| pair[0]["player"] != pair[1]["player"])
        );
        let cards = Vec::from_iter(line.iter().filter_map(|turn| turn["card"].as_str())).join(" ");
        let end = devyatka(
            &["explain", "--json", "--first", first, "--played", &cards],
            &deal,
        )
        .json()
        .remove(0);
        let left = |side: &str| end[side].as_array().unwrap().len() as i64;
        assert_eq!(
            (
                left("alice").min(left("bob")),
                json!(left("bob") - left("alice"))
            ),
            (0, start["margin"].clone())
        );
        assert!(end["played"].as_array().unwrap().ends_with(line) && end["mover"].is_null());
    }
}

#[test]
fn played_cards_infer_passes_and_mark_losses() {
    // Bob holds no nine, and nothing next to the nine of clubs.
    let deal = "9C 9D 9S 9H 8C TC 7C JC 6C QC KC AC 6D 6S 6H AD AS AH\n\
         7D 8D TD JD QD KD 7S 8S TS JS QS KS 7H 8H TH JH QH KH";
    let rest = |played: &[&str]| {
        let held = played
            .iter()
            .fold(deal.to_owned(), |deal, card| deal.replace(card, ""));
        let (alice, bob) = held.split_once('\n').unwrap();
        minimax::margin(alice, bob, false)
    };
    let json = devyatka(
        &["explain", "--json", "--first=bob", "--played", "9c,9D"],
        deal,
    )
    .json()
    .remove(0);
    let (before, after) = (rest(&["9C"]), rest(&["9C", "9D"]));
    assert_eq!(
        json["played"][2],
        json!({"player": "Bob", "card": null, "margin": before, "lost": 0})
    );
    assert_eq!(
        json["played"][3],
        json!({"player": "Alice", "card": "9D", "margin": after, "lost": before - after})
    );
}

#[test]
fn the_text_shows_the_table_and_marks_a_loss() {
    let deal = "7C QC 6S 6H QS 9H JD 7H AS QH 9C 6C 8S AD QD 9S 8D 6D\n\
         9D 7S 7D JS TH KC 8C KH TC KD JH JC AH KS TS 8H AC TD";
    let (alice, bob) = deal.split_once('\n').unwrap();
    assert_eq!(
        (
            minimax::margin(alice, bob, true),
            minimax::margin(&alice.replace("9C", ""), bob, false)
        ),
        (3, -3)
    );
    assert_mentions(
        &devyatka(&["explain"], deal).ok(),
        &["Alice to play", "9C -3 9S +3 best 9H -3"],
    );
    let text = devyatka(&["explain", "--played", "9C"], deal).ok();
    assert_mentions(
        &text,
        &[
            "Alice 9C -3 lost 6",
            "Alice 67....Q.. 6.8..JQ.A",
            "Table ...9.....",
            "Bob wins",
            "One optimal line",
        ],
    );
}

#[test]
fn an_illegal_played_card_is_refused_with_its_cause() {
    let cases = [
        ("9S 1S", "unknown card `1S`"),
        ("9S 9S", "already on the table"),
        ("9S QS", "JS is not on the table"),
        ("9S 9D", "Bob can play"),
    ];
    for (played, cause) in cases {
        devyatka(&["explain", "--played", played], SAMPLE).refused(&[cause, "--played, card 2"]);
    }
}

#[test]
fn a_written_pass_must_be_forced() {
    let deal = "9C 9D 9S 9H 8C TC 7C JC 6C QC KC AC 6D 6S 6H AD AS AH\n\
         7D 8D TD JD QD KD 7S 8S TS JS QS KS 7H 8H TH JH QH KH";
    let explain = |played: &str| {
        devyatka(
            &["explain", "--json", "--first=bob", "--played", played],
            deal,
        )
    };
    let line = explain("").json().remove(0)["line"].take();
    let words = line
        .as_array()
        .unwrap()
        .iter()
        .map(|turn| turn["card"].as_str().unwrap_or("pass"));
    let whole = format!("pass {}", Vec::from_iter(words).join(" "));
    assert_eq!(
        explain(&whole).ok(),
        explain(&whole.replace("pass", "")).ok()
    );
    assert_eq!(explain("Pass 9C pass").ok(), explain("9C").ok());
    explain("pass pass").refused(&["Alice can play 9C", "card 2"]);
    explain("9D pass").refused(&["Bob can play 8D", "card 2"]);
    explain(&format!("{whole} pass")).refused(&["already over"]);
}

#[test]
fn check_explains_the_first_wrong_winner_of_random_deals() {
    let deals = devyatka(&["gen", "--deals=4", "--seed=1"], "").ok();
    assert_ne!(deals, devyatka(&["gen", "--deals=4", "--seed=2"], "").ok());
    let winner = |deal| {
        if minimax::margins(deal).0 > 0 {
            ["Alice", "Bob"]
        } else {
            ["Bob", "Alice"]
        }
    };
    let (input, winners) = (
        File::new(&deals),
        Vec::from_iter(deals.split("\n\n").map(winner)),
    );
    let answers = |picks: &[usize]| {
        Vec::from_iter(winners.iter().zip(picks).map(|(pair, &pick)| pair[pick])).join("\n")
    };
    let check = |text: String| {
        devyatka(
            &[
                "check",
                input.path(),
                "-",
                File::new(answers(&[0; 4])).path(),
            ],
            text,
        )
    };
    assert_mentions(&check(answers(&[0; 4])).noted(), &["agree on 4 deals"]);
    for (picks, phrases) in [
        (
            &[0, 1, 0, 1][..],
            [
                "2 of 4 answers differ",
                "deal 2: you say",
                "One optimal line",
            ],
        ),
        (&[0; 3], ["3 answers", "4 deals", "1 too few"]),
    ] {
        let ran = check(answers(picks));
        assert_eq!(ran.code, Some(1));
        assert_mentions(&ran.stdout, &phrases);
    }
    for word in ["Eve", "bob", "Bob,", "Output:"] {
        let ran = check(format!("Alice {word}"));
        assert_eq!(ran.code, Some(1));
        assert_mentions(&ran.stdout, &[":1:7", word]);
    }
}

#[test]
fn check_takes_any_deals_of_different_importance() {
    let (input, right) = (
        File::new("3"),
        devyatka(&["deals", "3", "--seed=9"], "").ok(),
    );
    let check = |text: &str| devyatka(&["check", input.path(), "-"], text);
    assert_mentions(&check(&right).ok(), &["Right: 3 deals"]);
    let two = right.rsplit_once("\n\n").unwrap().0;
    let cases = [
        (
            format!("{two}\n{SAMPLE}"),
            "Deals 1 and 3 both have importance 0",
        ),
        (
            two.into(),
            "Expected 3 deals of 36 cards, and found 72 cards",
        ),
        (format!("{right}{SAMPLE}"), "found 144"),
        (String::new(), "found 0"),
        (
            format!("Searching...\n{right}"),
            "`Searching...` is not a card",
        ),
        (right.replace("TH", "10H"), "`10H` is not a card"),
        (right.replace("TS", "T♠"), "`T♠` is not a card"),
        (right.replace(' ', ", "), "only white space"),
        (right.to_lowercase(), "two capitals"),
        (right.replacen("6C", "7C", 1), "dealt twice"),
    ];
    for (text, phrase) in cases {
        let ran = check(&text);
        assert_eq!(ran.code, Some(1));
        assert_mentions(&ran.stdout, &[phrase]);
    }
    devyatka(&["check", input.path(), "no such file"], "").refused(&["cannot read"]);
}

//! `hackenbush play`

use fastrand::Rng;

use crate::command::{assert_mentions, hackenbush};
use crate::support::oracle;

const HALVES: [&str; 3] = ["BR.............", "B.R............", "R.............."];

fn play(arguments: &[&str], typed: &str) -> String {
    hackenbush(&[&["play"], arguments].concat(), typed).ok()
}

#[test]
fn the_opponent_never_loses_a_won_game() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..120 {
        let mut game = oracle::random_game(rng, 3);
        if round % 2 == 0 {
            // A bush and its negation: worth 0, with no room for a slip.
            game = vec![
                game[0],
                game[0].map(|letter| {
                    if letter == b'*' {
                        letter
                    } else {
                        b'R' + b'B' - letter
                    }
                }),
            ];
        }
        let (you, opponent, sign) = if oracle::sum(&game) > 0 {
            ("red", "Blue", 1)
        } else {
            ("blue", "Red", -1)
        };
        // Illegal cuts are asked again, so a shuffled list of all plays at random.
        let mut typed: Vec<String> = (0..45)
            .map(|index| format!("{} {:X}\n", index / 15 + 1, index % 15 + 1))
            .collect();
        rng.shuffle(&mut typed);
        let bushes: Vec<String> = game
            .iter()
            .map(|bush| oracle::string(bush).into())
            .collect();
        let arguments: Vec<&str> = bushes
            .iter()
            .map(String::as_str)
            .chain(["--colour", you])
            .collect();
        let transcript = play(&arguments, &typed.concat());
        assert_mentions(
            &transcript,
            &[&format!("{opponent} wins."), "lost from the start"],
        );

        for (before, cut) in transcript
            .lines()
            .filter_map(|line| line.split_once(" cuts bush "))
        {
            let digit = |at: usize| usize::from_str_radix(&cut[at..=at], 16).unwrap();
            game[digit(0) - 1] = oracle::cut(&game[digit(0) - 1], digit(cut.len() - 2));
            assert!(
                !before.ends_with(opponent) || sign * oracle::sum(&game) >= 0,
                "{transcript}"
            );
        }
    }
}

#[test]
fn a_random_game_can_be_won() {
    for seed in 0..10 {
        for (colour, first) in [
            ("blue", "blue"),
            ("blue", "red"),
            ("red", "blue"),
            ("red", "red"),
        ] {
            let transcript = play(
                &[
                    "--seed",
                    &seed.to_string(),
                    "--colour",
                    colour,
                    "--first",
                    first,
                ],
                "hint\nquit\n",
            );
            assert_mentions(&transcript, &["and wins.", "Goodbye."]);
        }
    }
}

#[test]
fn bad_cuts_are_explained_and_asked_again() {
    let transcript = play(&HALVES, "x\x1b\n4 1\n0 1\n1 2\n1 f\n1\nundo\n");
    let complaints = [
        r"`x\u{1b}` is not a cut",
        "no bush 4",
        "no bush 0",
        "is Red's",
        "has no branch F",
        "which bush",
        "nothing to undo",
    ];
    assert_mentions(&transcript, &complaints);
    assert!(!transcript.contains(" cuts "));
}

#[test]
fn the_cut_that_gave_the_win_away_is_shown_unless_it_was_undone() {
    let game = ["BB.............", "R.............."];
    assert_mentions(
        &play(&game, "1 1\n"),
        &[
            "Red wins",
            "Your move 1, cutting bush 1, branch 1, gave the win away",
            "bush 1, branch 2 would",
        ],
    );
    assert_mentions(
        &play(&game, "1 2\nundo\n12\n1,1\n"),
        &["Took back", "You win!"],
    );
}

#[test]
fn a_branch_is_typed_as_it_is_drawn_and_the_example_is_legal() {
    assert_mentions(
        &play(&["BB"], "r2\nb2\nB1\n"),
        &["is Blue's, not Red's", "Blue cuts branch 2", "You win"],
    );
    assert_mentions(
        &play(&["R", "B(B,BB(B,B))"], "2 bC\n"),
        &["Blue cuts bush 2, branch C"],
    );
    for game in [
        &["RRB"][..],
        &["R", "R(R,B)"],
        &["data/example.txt", "--game=2"],
    ] {
        let opening = play(game, "");
        let example = opening.split('`').nth(1).unwrap();
        assert_mentions(&play(game, &format!("{example}\n")), &["Blue cuts"]);
    }
    hackenbush(&["play", "data/example.txt"], "").refused(&["--game"]);
    hackenbush(&["play", "-"], "").refused(&["name a file"]);
}

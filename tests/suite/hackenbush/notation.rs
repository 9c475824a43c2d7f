//! Tree notation, in the library and on the command line.

use fastrand::Rng;
use hackenbush::{Bush, Class, ErrorKind, Game, Tree};

use crate::command::{HACKENBUSH, assert_mentions, hackenbush};
use crate::support::oracle::{self, Text};

/// Grows a random subtree in `bush`, left places first, and spells it in a random style.
fn grown(bush: &mut Text, branch: usize, rng: &mut Rng) -> String {
    let letter = *rng.choice(b"BbLlRrRr").unwrap();
    bush[branch - 1] = if b"Rr".contains(&letter) { b'R' } else { b'B' };
    let count = if branch < 8 { rng.usize(..3) } else { 0 };
    let carried = Vec::from_iter((0..count).map(|side| grown(bush, 2 * branch + side, rng)));
    let letter = letter as char;
    match &carried[..] {
        [] => letter.into(),
        [only] if rng.bool() => format!("{letter}{only}"),
        _ if rng.bool() => format!("{letter}({})", carried.join(",")),
        _ => format!("{letter}( {} )", carried.join(" ; ")),
    }
}

#[test]
fn any_spelling_of_a_sum_gives_its_bushes() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..5000 {
        let mut bushes = vec![[b'*'; 15]; rng.usize(1..4)];
        let terms = Vec::from_iter(bushes.iter_mut().map(|bush| grown(bush, 1, rng)));
        let text = terms.join(rng.choice([" ", "+", " + "]).unwrap());
        let game = Game::from_notation(&text).unwrap();
        assert_eq!(
            format!("1\n{game}\n"),
            oracle::judge_input(&[bushes]),
            "{text}"
        );
    }
}

#[test]
fn every_class_goes_to_notation_and_back() {
    for Class { representative, .. } in Class::all() {
        for bush in [representative, -representative] {
            let text = bush.to_notation();
            let again = Bush::from_notation(&text).unwrap();
            assert_eq!(
                (again.representative(), again.to_notation()),
                (bush.representative(), text.clone())
            );
            assert_eq!(text.parse::<Tree>().unwrap(), Tree::from(bush));
        }
    }
    assert_eq!(
        Bush::from_notation(&Bush::EMPTY.to_notation()).unwrap(),
        Bush::EMPTY
    );
    assert!("BRRB".parse::<Bush>().is_err());
}

#[test]
fn fifteen_letters_are_a_bush_and_a_stalk_of_fifteen_never_prints_as_one() {
    let letters = "BRBRBRBRBRBRBRB";
    assert_eq!(Bush::from_notation(letters).unwrap().to_string(), letters);
    assert_eq!(
        letters.parse::<Tree>().unwrap_err().kind(),
        ErrorKind::Ambiguous
    );
    let stalk: Tree = letters.replace('B', "L").parse().unwrap();
    assert_eq!(stalk.to_string(), "B(RBRBRBRBRBRBRB)");
}

#[test]
fn commands_take_it() {
    for (words, value) in [
        (&["BRRB"][..], "3/8"),
        (&["l(l;rl)"], "3/2"),
        (&["BR", "+", "BR", "+", "R"], "0"),
        (&["B(R,", "B)"], "1"),
        (&["BBRB"], "7/4"),
        (&["( l ; lr; r(l;l) )"], "5/4"),
        (&["-BR", "-", "(R;R)"], "3/2"),
    ] {
        let json = hackenbush(&[&["explain", "--json"], words].concat(), "").json();
        assert_eq!(json[0]["value"], value);
    }
    assert_mentions(
        &hackenbush(&["table", "BRRB"], "").ok(),
        &["BR*R***B******* 3/8"],
    );
    hackenbush(&[], "1 1 BRRB").refused(&["4 characters"]);
}

#[test]
fn faults_get_a_caret_and_a_tree_too_large_gets_the_command_for_it() {
    let cases: [(&str, &[&str]); 13] = [
        ("B(R B)", &["`B(RB)`", "`B(R,B)`", ":1:4"]),
        ("(b) BRR", &["could be a label", ":1:1"]),
        ("BRRBB + B(R,R)", &["too high", ":1:1", "BRRBB 'B(R,R)'"]),
        ("R l(r;r;r)", &["too wide", ":1:3", "R 'B(R,R,R)'"]),
        ("B(R,B", &["never closed", ":1:2"]),
        ("BR)", &["closes nothing", ":1:3"]),
        ("B(R,)", &["expected a colour", ":1:5"]),
        ("B(R)B", &["expected a space or `+`", ":1:5"]),
        ("(B;R", &["never closed", ":1:1"]),
        ("B +", &["found nothing", ":1:4"]),
        ("BXRB", &["unknown colour `X`", ":1:2"]),
        ("BG", &["green", ":1:2"]),
        ("B B..R...........", &["missing branch 2", ":1:3"]),
    ];
    for (text, phrases) in cases {
        for command in ["explain", "table", "play"] {
            hackenbush(&[command, text], "").refused(&[phrases, &["^"]].concat());
        }
    }
}

#[test]
fn a_file_wins_over_notation_but_not_over_the_judges_spelling() {
    let folder = tempfile::tempdir().unwrap();
    for (name, value) in [("BRRB", "-1"), ("B..............", "1")] {
        std::fs::write(folder.path().join(name), "1 1 R**************").unwrap();
        let mut command = std::process::Command::new(HACKENBUSH);
        let output = command
            .args(["explain", "--json", name])
            .current_dir(&folder)
            .output()
            .unwrap();
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(json["value"], value);
    }
}

#[test]
fn copies_and_numbers_mean_what_they_do_in_thicket() {
    use crate::command::{hackenbush, thicket};

    for sum in [
        "2*BR",
        "3*(l;rl) - 2*R(B,B)",
        "B - 3/8 + 4 - 0.5",
        "0*B + R",
        "0",
    ] {
        let ours = hackenbush(&["explain", "--json", sum], "").json();
        let theirs = thicket(&["--json", sum], "").json();
        assert_eq!(ours[0]["value"], theirs[0]["value"], "{sum}");
    }
    for (sum, cause) in [
        ("B - 1/16", "worth 1/16 is too high for a bush"),
        ("BR + 2 BR", "not clearly a term"),
        ("99999999999*B", "more than 2000000"),
        ("1000*BRRBB", "thicket '1000*BRRBB'"),
    ] {
        hackenbush(&["explain", sum], "").refused(&[cause]);
    }
}

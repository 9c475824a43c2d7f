//! The cause that `hackenbush stress` names, on programs whose bug is known.

use std::slice;

use fastrand::Rng;
use regex_lite::Regex;

use super::stress::{CONTESTANT, stress};
use crate::command::{File, assert_mentions, hackenbush};
use crate::support::contestant::{Contestant, WRONG_RULES};
use crate::support::{graphs, oracle};

/// The report's first paragraph, on one line.
fn opening(report: &str) -> String {
    let words = report.split("\n\n").next().unwrap().split_whitespace();
    Vec::from_iter(words).join(" ")
}

fn number(fraction: &str) -> f64 {
    let (numerator, denominator) = fraction.split_once('/').unwrap_or((fraction, "1"));
    numerator.parse::<f64>().unwrap() / denominator.parse::<f64>().unwrap()
}

fn size(bush: &str) -> usize {
    bush.matches(['B', 'R']).count()
}

/// Every bush of up to `most` branches.
fn bushes_up_to(most: usize) -> Vec<String> {
    let mut bushes = vec![String::new()];
    for branch in 1..=15 {
        let mut longer = Vec::new();
        for start in bushes {
            let is_carried = branch == 1 || start.as_bytes()[branch / 2 - 1] != b'*';
            if is_carried && size(&start) < most {
                longer.extend([format!("{start}B"), format!("{start}R")]);
            }
            longer.push(start + "*");
        }
        bushes = longer;
    }
    bushes
}

/// A wrong program, which is asked whether each sentence about it is true.
struct Witness<'a> {
    bug: &'a str,
    rng: Rng,
}

impl Witness<'_> {
    fn answer(&self, game: &[String]) -> char {
        Contestant::new(self.bug).answer(&Vec::from_iter(game.iter().map(String::as_str)))
    }

    fn value(&self, bush: &str) -> f64 {
        Contestant::new(self.bug).value(bush)
    }

    fn is_right(&self, game: &[String]) -> bool {
        self.answer(game) == right_answer(game)
    }

    /// Random games of lone branches, with a count in `counts`.
    fn lone_games(&mut self, counts: std::ops::RangeInclusive<usize>) -> Vec<Vec<String>> {
        let mut game = |_| {
            let count = self.rng.usize(counts.clone());
            Vec::from_iter((0..count).map(|_| whole(if self.rng.bool() { 1 } else { -1 })))
        };
        (0..2000).map(&mut game).collect()
    }

    /// Games that `stress` has not used: of lone branches, of the judge's size, and worth 0.
    fn fresh_games(&mut self) -> Vec<Vec<String>> {
        let mut games = self.lone_games(1..=10);
        for round in 0..600 {
            let count = self.rng.usize(1..=5);
            let mut game = Vec::from_iter((0..count).map(|_| random_bush(&mut self.rng)));
            let swapped = |bush: &String| bush.replace('B', "r").replace('R', "B").to_uppercase();
            match round % 2 {
                0 => game.extend(Vec::from_iter(game.iter().map(swapped))),
                _ => game.extend((0..count).map(|_| random_bush(&mut self.rng))),
            }
            self.rng.shuffle(&mut game);
            games.push(game);
        }
        games
    }

    /// Whether it answers each fresh game as `rule` does.
    fn acts_as(&mut self, rule: impl Fn(&[String]) -> char) -> bool {
        let games = self.fresh_games();
        games.iter().all(|game| self.answer(game) == rule(game))
    }

    /// Whether it answers each fresh game as if its total grew by `add`.
    fn adds_as(&mut self, add: impl Fn(f64, f64) -> f64) -> bool {
        self.acts_as(|game| letter_of(game.iter().map(|bush| right_value(bush)).fold(0.0, &add)))
    }

    /// Whether it is right on each fresh game that `is_covered`.
    fn is_right_on(&mut self, is_covered: impl Fn(&[String]) -> bool) -> bool {
        let games = self.fresh_games();
        games
            .iter()
            .all(|game| !is_covered(game) || self.is_right(game))
    }

    /// Panics at a sentence that it does not know. `game` is the last one that the report shows.
    fn confirms(&mut self, sentence: &str, report: &str, game: &[String]) -> bool {
        let matches = |pattern: &str| Regex::new(pattern).unwrap().captures(sentence);
        if let Some(said) = matches(r"^Wrong answer: your program says (.), we say (.)$") {
            said[1].starts_with(self.answer(game)) && said[2].starts_with(right_answer(game))
        } else if let Some(said) = matches(r"^It answers as if it left out (.*)$") {
            self.acts_as(|game| {
                let is_kept = |&index: &usize| match &*said[1].replace(" bush", "") {
                    "all but the first" => index == 0,
                    "all but the last" => index + 1 == game.len(),
                    "the first" => index > 0,
                    "the last" => index + 1 < game.len(),
                    "any that repeats another" => !game[..index].contains(&game[index]),
                    other => panic!("{other}"),
                };
                right_answer(&Vec::from_iter(
                    (0..game.len())
                        .filter(is_kept)
                        .map(|index| game[index].clone()),
                ))
            })
        } else if sentence.starts_with("It answers as if the players were swapped") {
            self.adds_as(|total, value| total - value)
        } else if let Some(said) =
            matches(r"^It prints `(.)` for (a sum of exactly 0|a negative sum|every game)")
        {
            self.acts_as(|game| match (&said[2], right_answer(game)) {
                ("a sum of exactly 0", '2') | ("a negative sum", 'R') | ("every game", _) => {
                    said[1].parse().unwrap()
                }
                (_, right) => right,
            })
        } else if let Some(said) =
            matches(r"^It is right up to (\d+) bushes, and wrong at (\d+), even on lone branches$")
        {
            let [most, next] = [1, 2].map(|group| said[group].parse().unwrap());
            self.is_right_on(|game| game.len() <= most)
                && !self
                    .lone_games(next..=next)
                    .iter()
                    .all(|game| self.is_right(game))
        } else if let Some(said) = matches(concat!(
            r"^It answers as if the bush (\S+) were worth ",
            r"(?:(\S+)|strictly between (\S+) and (\S+)), but that bush is worth (\S+)$"
        )) {
            let bush = spelling(&said[1]);
            let given = self.value(&bush) / self.value(&whole(1));
            let is_measured = match said.get(2) {
                Some(exact) => number(exact.as_str()) == given,
                None => number(&said[3]) < given && given < number(&said[4]),
            };
            // It must answer as a program that adds would, wherever the bush stands.
            let predicts = self.lone_games(0..=4).into_iter().all(|mut game| {
                let lone_sum: f64 = game.iter().map(|lone| right_value(lone)).sum();
                let copies = self.rng.usize(1..=2);
                game.extend(vec![bush.clone(); copies]);
                self.rng.shuffle(&mut game);
                self.answer(&game) == letter_of(lone_sum + given * copies as f64)
            });
            let is_right =
                |bush: &String| self.value(bush) / self.value(&whole(1)) == right_value(bush);
            is_measured
                && predicts
                && number(&said[5]) == right_value(&bush)
                && !is_right(&bush)
                && game.contains(&bush)
                && report.contains(&bush)
                && bushes_up_to((size(&bush) - 1).min(7)).iter().all(is_right)
        } else if let Some(said) =
            matches(r"^It is right on the mirror image (\S+), where branch (.) has changed sides$")
        {
            let branch = usize::from_str_radix(&said[2], 16).unwrap();
            let bush = Regex::new(r"[RB][RB*]{14}")
                .unwrap()
                .find(report)
                .unwrap()
                .as_str();
            self.value(&said[1]) == right_value(bush)
                && said[1].as_bytes()[(branch ^ 1) - 1] == bush.as_bytes()[branch - 1]
        } else if let Some(said) =
            matches(r"^It answers `2` for small sums, from (\S+) to (\S+), but gets (\S+) right$")
        {
            let answer = |group: usize| {
                let found = hackenbush(&["table", &format!("--value={}", &said[group])], "").ok();
                let bush = Regex::new(r"[RB][RB*.]{14}")
                    .unwrap()
                    .find(&found)
                    .unwrap()
                    .as_str()
                    .replace('.', "*");
                self.answer(slice::from_ref(&bush))
            };
            let is_true_of_bushes = answer(1) == '2' && answer(2) == '2' && answer(3) != '2';
            is_true_of_bushes
                && self.is_right_on(|game| {
                    game.iter().map(|bush| right_value(bush)).sum::<f64>().abs() >= number(&said[3])
                })
        } else if let Some(said) = matches(concat!(
            r"^It is right on whole sums up to (\d+) in size, ",
            r"and goes wrong when the running total reaches (\d+)"
        )) {
            let is_right_at = |size: i32| {
                [size, -size].into_iter().all(|total| {
                    self.is_right(&sum_of(total))
                        && (size > 75 || self.is_right(&[sum_of(total), sum_of(-total)].concat()))
                })
            };
            (1..=said[1].parse().unwrap()).all(is_right_at)
                && !is_right_at(said[2].parse().unwrap())
                && self.is_right_on(|game| {
                    let total = |end| {
                        game[..end]
                            .iter()
                            .map(|bush| right_value(bush))
                            .sum::<f64>()
                    };
                    (1..=game.len()).all(|end| total(end).abs() <= number(&said[1]))
                })
        } else if sentence.starts_with("It answers as if its total lost its fraction") {
            self.adds_as(|total, value| (total + value).trunc())
        } else if sentence.starts_with("It answers as if each bush counted only 1 or -1") {
            self.adds_as(|total, value| total + value.signum())
        } else {
            // These give advice or repeat a fact. They claim nothing more of the program.
            let known = "^(You might check|In judge input|\\(Values are measured)";
            assert!(matches(known).is_some(), "{}: {sentence}", self.bug);
            true
        }
    }
}

fn random_bush(rng: &mut Rng) -> String {
    let mut bush = String::new();
    for branch in 1..=15 {
        let grows = branch == 1 || bush.as_bytes()[branch / 2 - 1] != b'*' && rng.u8(..4) > 0;
        bush.push(if grows { graphs::colour(rng) } else { '*' });
    }
    bush
}

fn letter_of(sum: f64) -> char {
    match sum {
        0.0 => '2',
        0.0.. => 'B',
        _ => 'R',
    }
}

fn right_value(bush: &str) -> f64 {
    Contestant::new("none").value(bush)
}

fn right_answer(game: &[String]) -> char {
    Contestant::new("none").answer(&Vec::from_iter(game.iter().map(String::as_str)))
}

/// The bush of one colour that is worth `moves`.
fn whole(moves: i32) -> String {
    let colour = if moves > 0 { "B" } else { "R" };
    format!("{:*<15}", colour.repeat(moves.unsigned_abs() as usize))
}

fn sum_of(total: i32) -> Vec<String> {
    let parts = (0..total.abs())
        .step_by(15)
        .map(|done| (total.abs() - done).min(15));
    parts.map(|part| whole(part * total.signum())).collect()
}

/// The judge's spelling of the bush that a user would get from `name`.
fn spelling(name: &str) -> String {
    hackenbush::Bush::from_notation(name).unwrap().to_string()
}

/// Checks every sentence of the report's first paragraph. Gives that, and the number of starts.
fn checked_report(bug: &str, seed: u64) -> (String, usize) {
    let log = File::new("");
    let seed_option = format!("--seed={seed}");
    let ran = hackenbush(
        &["stress", &seed_option, "--", &CONTESTANT, bug, log.path()],
        "",
    );
    assert_eq!(ran.code, Some(1), "{bug}: {ran:?}");
    let games = oracle::games_in(ran.stdout.rsplit("\n\n").next().unwrap());
    let game = Vec::from_iter(
        games
            .last()
            .unwrap()
            .iter()
            .map(|bush| oracle::string(bush).to_owned()),
    );
    let report = opening(&ran.stdout);
    let mut witness = Witness {
        bug,
        rng: Rng::with_seed(seed),
    };
    for sentence in report
        .trim_end_matches('.')
        .replace(".) ", ". ")
        .split(". ")
    {
        assert!(
            witness.confirms(sentence, &report, &game),
            "{bug}: `{sentence}` in {report}"
        );
    }
    (report, std::fs::read(log.path()).unwrap().len())
}

/// Each bug that can be named, with words that name it.
fn family() -> Vec<(String, &'static str)> {
    let mut family = Vec::new();
    let mut add =
        |bugs: &str, cause| family.extend(bugs.split(' ').map(|bug| (bug.to_owned(), cause)));
    for (rule, _) in WRONG_RULES {
        add(rule, "were worth");
    }
    add("midpoint one-value one-shape round-3-digits", "were worth");
    add(
        "round-bits-2 round-bits-5 round-bits-8 round-bits-11 round-bits-13",
        "were worth",
    );
    add(
        "children child-of-2 child-of-5 child-of-7 skip-3 skip-6 skip-8",
        "mirror image",
    );
    add("skip-15", "uses branch F");
    add("skip-10", "uses branch A");
    add("set", "repeats another");
    add("room-1", "all but the first");
    add("assigns", "all but the last");
    add("from-second", "left out the first");
    add("short-loop", "left out the last");
    add("room-9 one-digit", "right up to 9 bushes, and wrong at 10");
    add("room-5", "right up to 5 bushes, and wrong at 6");
    add("sign", "players were swapped");
    add("int-total", "lost its fraction");
    add("only-signs", "counted only 1 or -1");
    add("unsigned no-abs", "for a negative sum");
    add("negates-twice", "`B` for every game");
    add("parenthesis last-child", "mirror image");
    add("zero-is-blue zero-is-red", "a sum of exactly 0");
    add("epsilon-1 epsilon-3 epsilon-4", "tolerance");
    add(
        "wrap-at-2 wrap-at-32 wrap-at-128 saturate-at-4 saturate-at-12 saturate-at-70",
        "overflow",
    );
    family
}

#[test]
fn each_bug_is_named_truly_within_110_starts() {
    let mut most = (0, String::new());
    for (seed, (bug, cause)) in (1..).zip(family()) {
        let (report, starts) = checked_report(&bug, seed);
        assert_mentions(&report, &[cause]);
        assert!(starts <= 110, "{bug}: {starts}");
        most = most.max((starts, bug));
    }
    println!("the most starts: {most:?}");
}

#[test]
fn nothing_false_is_said_of_a_program_with_two_bugs_or_an_unknown_one() {
    let family = family();
    let rng = &mut Rng::with_seed(36);
    checked_report("uniq", 1);
    assert!(!checked_report("largest", 1).0.contains("You might"));
    assert!(!checked_report("rounded-total", 1).0.contains("were worth"));
    assert!(!checked_report("cancel", 1).0.contains("repeats"));
    for seed in 0..30 {
        let [first, second] = [(); 2].map(|()| &family[rng.usize(..family.len())].0);
        checked_report(&format!("{first}+{second}"), seed);
    }
}

#[test]
fn a_program_that_opens_a_file_of_its_own_is_told_so() {
    assert_mentions(
        &opening(&stress(1, "own-file", &[]).0.stdout),
        &["did not read its standard input"],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_opens_its_standard_input_by_name_has_read_it() {
    let (ran, _) = stress(1, "reopens-stdin-wrongly", &[]);
    assert!(!ran.stdout.contains("standard input"), "{ran:?}");
}

//! Bushes, values, games and cuts.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use hackenbush::{Branch, Bush, Game, ParseBushError, ParseValueError, Player, Value};

use crate::support::oracle::{self, Text};

fn bush(text: &Text) -> Bush {
    oracle::string(text).parse().unwrap()
}

fn scaled(value: Value) -> i64 {
    i64::try_from(value.numerator()).unwrap() * (oracle::ONE / i64::from(value.denominator()))
}

#[test]
fn every_string_is_valued_by_the_definition_or_refused() {
    let mut valid = HashSet::new();
    for text in (0..oracle::STRINGS).map(oracle::nth_string) {
        match (
            oracle::string(&text).parse::<Bush>(),
            oracle::floating(&text),
        ) {
            (Ok(bush), None) => {
                assert_eq!(scaled(bush.value()), oracle::value(&text), "{bush}");
                assert_eq!(bush.to_string(), oracle::string(&text));
                valid.insert(bush);
            }
            (Err(ParseBushError::FloatingBranch { branch }), Some(first)) => {
                assert_eq!(usize::from(branch.number()), first)
            }
            (parsed, _) => panic!("{}: {parsed:?}", oracle::string(&text)),
        }
    }
    assert_eq!(valid.len(), 1_045_459);
    assert!(Bush::all().all(|bush| valid.remove(&bush)));
    assert_eq!(valid, HashSet::from([Bush::EMPTY]));
}

/// Whether `mover` wins by moving first. No numbers are involved.
fn wins(game: &[Text], mover: u8, known: &mut HashMap<(Vec<Text>, u8), bool>) -> bool {
    if let Some(&result) = known.get(&(game.to_vec(), mover)) {
        return result;
    }
    let result = (0..game.len()).any(|index| {
        oracle::cuts(&game[index], mover).any(|(_, rest)| {
            let mut after = game.to_vec();
            after[index] = rest;
            !wins(&after, b'R' + b'B' - mover, known)
        })
    });
    known.insert((game.to_vec(), mover), result);
    result
}

#[test]
fn outcomes_of_small_sums_match_plain_search() {
    let (mut rng, mut outcomes) = (Rng::with_seed(1), HashSet::new());
    for _ in 0..1500 {
        let mut texts = oracle::random_game(&mut rng, 4);
        while texts
            .iter()
            .flatten()
            .filter(|&&letter| letter != b'*')
            .count()
            > 16
        {
            let text = &mut texts[rng.usize(..4)];
            *text = oracle::cut(text, rng.usize(2..=15));
        }
        let outcome = texts.iter().map(bush).collect::<Game>().outcome();
        for (first, letter) in [(Player::Blue, b'B'), (Player::Red, b'R')] {
            assert_eq!(
                outcome.winner(first) == first,
                wins(&texts, letter, &mut HashMap::new())
            );
        }
        outcomes.insert(outcome);
    }
    assert_eq!(outcomes.len(), 3);
}

#[test]
fn cuts_and_best_cuts_match_the_oracle() {
    let mut rng = Rng::with_seed(2);
    for size in (0..3000).map(|round| round % 5) {
        let texts = oracle::random_game(&mut rng, size);
        let game: Game = texts.iter().map(bush).collect();
        for (player, letter, sign) in [(Player::Blue, b'B', 1), (Player::Red, b'R', -1)] {
            let mut expected = Vec::new();
            for (index, text) in texts.iter().enumerate() {
                for (branch, rest) in oracle::cuts(text, letter) {
                    let value = oracle::sum(&texts) - oracle::value(text) + oracle::value(&rest);
                    expected.push((index, branch, bush(&rest), value));
                }
            }
            let best = expected.iter().map(|cut| sign * cut.3).max();
            assert_eq!(game.cuts(player).count(), expected.len());
            for (cut, expected) in game.cuts(player).zip(expected) {
                assert_eq!(
                    (
                        cut.bush,
                        cut.branch.number().into(),
                        cut.leaves,
                        scaled(cut.value)
                    ),
                    expected
                );
                let gain = sign * expected.3;
                assert_eq!(
                    (cut.player, cut.best, cut.wins()),
                    (player, Some(gain) == best, gain >= 0)
                );
            }
            assert_eq!(
                game.best_cut(player),
                game.cuts(player).find(|cut| cut.best)
            );
        }
    }
}

#[test]
fn subtrees_and_cuts_of_the_statements_bush() {
    let whole: Bush = "RRBBR*RBR*B**RB".parse().unwrap();
    let branch = |number| Branch::new(number).unwrap();
    assert_eq!(whole.subtree(branch(1)), whole);
    assert_eq!(whole.subtree(branch(2)).to_string(), "RBRBR*B********");
    assert_eq!(whole.subtree(branch(3)).to_string(), "B*R**RB********");
    assert_eq!(whole.subtree(branch(6)), Bush::EMPTY);
    assert_eq!(whole.swap_colours().to_string(), "BBRRB*BRB*R**BR");
    assert_eq!(whole.cut(branch(6)), None);

    let mut game = Game::from_iter([whole]);
    assert!(!game.cut(1, branch(1)) && !game.cut(0, branch(6)) && game.cut(0, branch(3)));
    assert_eq!(
        (game.to_string(), game.value().to_string()),
        ("1 RR*BR**BR*B****".into(), "-7/4".into())
    );
}

#[test]
fn values_print_and_parse_exactly() {
    for units in (-40_000..40_000).chain([i32::MIN, i32::MAX]) {
        let value = Value::from_units(units);
        assert_eq!(
            value.to_string(),
            oracle::fraction(i64::from(units) * (oracle::ONE >> 14))
        );
        assert_eq!(value.to_decimal().parse(), Ok(f64::from(units) / 16384.0));
        assert_eq!(
            (value.to_string().parse(), value.to_decimal().parse()),
            (Ok(value), Ok(value))
        );
    }
}

#[test]
fn other_texts_are_not_values() {
    for text in [
        "", "-", ".", "1/0", "1/", "/2", "1/-2", "--1", "1e3", "1.5/2", "1.2.3", "½", " 1",
    ] {
        assert_eq!(
            text.parse::<Value>(),
            Err(ParseValueError::NotANumber),
            "{text}"
        );
    }
    assert_eq!(
        "9".repeat(60).parse::<Value>(),
        Err(ParseValueError::TooManyDigits)
    );
    let (below, above) = (Value::from_units(-5462), Value::from_units(-5461));
    assert_eq!(
        "-1/3".parse::<Value>(),
        Err(ParseValueError::Between { below, above })
    );
}

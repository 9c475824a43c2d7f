//! The conversions and operators that a Rust programmer reaches for.

use std::collections::HashSet;
use std::error::Error as _;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe, catch_unwind};

use hackenbush::devyatka::{Deal, Position, Side};
use hackenbush::{Branch, Bush, Class, ErrorKind, Game, Input, Outcome, Player, ShapeError, Value};

use crate::support::minimax::SAMPLE;
use crate::support::oracle;

fn value(text: &str) -> Value {
    text.parse().unwrap()
}

#[test]
fn values_do_arithmetic() {
    let mut total = Value::from(2);
    total -= value("3/16") * 12;
    assert_eq!(
        (total, total.abs(), total.to_f64()),
        (value("-1/4"), value("1/4"), -0.25)
    );
    total *= -3;
    assert_eq!([total, 2 * total].iter().sum::<Value>(), value("9/4"));
    let huge = value(&"9".repeat(24));
    assert_eq!(Value::from_wide_units(huge.units()), huge);
}

#[test]
fn overflow_is_never_silent() {
    let [least, most] = [i128::MIN, i128::MAX].map(Value::from_wide_units);
    let one = Value::from(1);
    assert_eq!(
        [
            most.checked_add(one),
            least.checked_sub(one),
            most.checked_mul(2)
        ],
        [None; 3]
    );
    let doubled = || (0..34).fold(value(&"9".repeat(24)), |value, _| value + value);
    let faults: [&(dyn Fn() -> Value + RefUnwindSafe); 6] = [
        &doubled,
        &|| least - one,
        &|| -least,
        &|| least.abs(),
        &|| most * 2,
        &|| [most, one].iter().sum(),
    ];
    for fault in faults {
        // Not the check that the compiler adds, which a release build lacks.
        let message = catch_unwind(fault)
            .unwrap_err()
            .downcast::<String>()
            .unwrap();
        assert!(message.contains("128 bits"), "{message}");
    }
}

#[test]
fn a_bush_is_made_again_from_its_limbs() {
    for bush in Bush::all().step_by(97) {
        let limbs = Branch::STEM.children().map(|child| bush.subtree(child));
        assert_eq!(
            Bush::new(bush.owner(Branch::STEM).unwrap(), limbs),
            Ok(bush)
        );
        assert_eq!((-bush).value(), -bush.value());
        let is_high = bush.to_string()[7..] != *"********";
        assert_eq!(
            Bush::new(Player::Red, [Bush::EMPTY, bush]).err(),
            is_high.then_some(ShapeError::TooHigh)
        );
    }
    let twig = Bush::new(Player::Red, []).unwrap();
    assert_eq!(Bush::new(Player::Red, [twig; 3]), Err(ShapeError::TooWide));
}

#[test]
fn games_parse_add_and_hash() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut game = |size| {
        let bushes = oracle::random_game(rng, size);
        Game::from(Vec::from_iter(
            bushes
                .iter()
                .map(|bush| oracle::string(bush).parse::<Bush>().unwrap()),
        ))
    };
    for size in 0..12 {
        let (first, second) = (game(size), game(2));
        assert_eq!(first.to_string().parse::<Game>().unwrap(), first);
        let mut extended = first.clone();
        extended.extend(second.bushes());
        assert_eq!(extended.value(), first.value() + second.value());
        assert_eq!(
            HashSet::from([&first + &second, first + second]),
            HashSet::from([extended])
        );
    }
    let faults = [
        ("", ErrorKind::Empty),
        ("BR*************", ErrorKind::ExpectedCount),
        ("2 BR*************", ErrorKind::TooFewBushes),
        ("0 BR*************", ErrorKind::TooManyBushes),
        ("0 0", ErrorKind::TooManyGames),
    ];
    for (text, kind) in faults {
        assert_eq!(text.parse::<Game>().unwrap_err().kind(), kind, "{text}");
    }
    let full: Game = "1 BBBBBBBBBBBBBBB".parse().unwrap();
    assert_eq!(HashSet::<_>::from_iter(full.cuts(Player::Blue)).len(), 15);
    assert_eq!(HashSet::<_>::from_iter(Class::all()).len(), 16_836);
}

#[test]
fn names_parse_as_they_print() {
    assert!(Branch::all().all(|branch| branch.to_string().to_lowercase().parse() == Ok(branch)));
    assert_eq!(
        ["Blue", "r"].map(str::parse),
        [Ok(Player::Blue), Ok(Player::Red)]
    );
    assert_eq!(
        ["b", "R", "2"].map(str::parse),
        [Outcome::Blue, Outcome::Red, Outcome::Second].map(Ok)
    );
    for text in ["", "0", "10", "G", "blu", "RR"] {
        assert!(
            text.parse::<Branch>().is_err()
                && text.parse::<Player>().is_err()
                && text.parse::<Outcome>().is_err()
        );
    }
    let deal: Deal = SAMPLE.parse().unwrap();
    assert_eq!(deal.owner("JD".parse().unwrap()), Side::Alice);
    assert_eq!(
        deal.to_string().parse::<Deal>().unwrap(),
        Position::new(deal, Side::Bob).deal()
    );
    for text in ["", "5", &SAMPLE[..54], &SAMPLE.repeat(2)] {
        assert!(text.parse::<Deal>().is_err(), "{text}");
    }
}

#[test]
fn an_error_keeps_its_cause_and_can_go_anywhere() {
    fn cause(
        error: &(impl std::error::Error + Send + Sync + UnwindSafe + RefUnwindSafe),
    ) -> io::ErrorKind {
        error
            .source()
            .unwrap()
            .downcast_ref::<io::Error>()
            .unwrap()
            .kind()
    }
    assert_eq!(
        cause(&Input::open("no such file").unwrap_err()),
        io::ErrorKind::NotFound
    );
    assert_eq!(
        cause(&hackenbush::solve(&b"0"[..], &mut [0_u8; 0][..]).unwrap_err()),
        io::ErrorKind::WriteZero
    );
    assert!("x".parse::<Game>().unwrap_err().source().is_none());
}

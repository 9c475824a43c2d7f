//! The game from its definition: the cutting rule and the simplest-number rule,
//! on bushes as text. It knows no shortcut and no symmetry.

use std::sync::OnceLock;

pub type Text = [u8; 15];

/// Finer than the crate's unit, so that a value too fine for it would show.
pub const ONE: i64 = 1 << 24;

pub const STRINGS: usize = 3_usize.pow(15);

pub fn text(bush: &str) -> Text {
    bush.as_bytes().try_into().unwrap()
}

pub fn string(bush: &Text) -> &str {
    str::from_utf8(bush).unwrap()
}

pub fn nth_string(index: usize) -> Text {
    std::array::from_fn(|place| b"*BR"[index / 3_usize.pow(place as u32) % 3])
}

fn index(bush: &Text) -> usize {
    let digit = |letter: &u8| usize::from(*letter != b'*') + usize::from(*letter == b'R');
    bush.iter()
        .rev()
        .fold(0, |index, letter| 3 * index + digit(letter))
}

/// The first branch that stands on a missing one.
pub fn floating(bush: &Text) -> Option<usize> {
    (2..=15).find(|branch| bush[branch - 1] != b'*' && bush[branch / 2 - 1] == b'*')
}

pub fn cut(bush: &Text, branch: usize) -> Text {
    let mut rest = *bush;
    rest[branch - 1] = b'*';
    for above in 2..=15 {
        if rest[above / 2 - 1] == b'*' {
            rest[above - 1] = b'*';
        }
    }
    rest
}

/// The branches of one colour, each with what cutting it leaves.
pub fn cuts(bush: &Text, colour: u8) -> impl Iterator<Item = (usize, Text)> {
    (1..=15)
        .filter(move |branch| bush[branch - 1] == colour)
        .map(|branch| (branch, cut(bush, branch)))
}

pub fn value(bush: &Text) -> i64 {
    static VALUES: OnceLock<Vec<i32>> = OnceLock::new();
    let values = VALUES.get_or_init(|| {
        let mut values = vec![0; STRINGS];
        // A cut lowers the index, so every option is valued before it is needed.
        for (own, bush) in (0..STRINGS).map(nth_string).enumerate() {
            if floating(&bush).is_none() {
                let options =
                    |colour| cuts(&bush, colour).map(|(_, rest)| i64::from(values[index(&rest)]));
                values[own] = simplest(options(b'B').max(), options(b'R').min())
                    .try_into()
                    .unwrap();
            }
        }
        values
    });
    assert_eq!(floating(bush), None);
    values[index(bush)].into()
}

/// Walks down the tree of numbers, from 0, to the first one strictly between.
pub fn simplest(above: Option<i64>, below: Option<i64>) -> i64 {
    let (mut low, mut high, mut number) = (None, None, 0);
    loop {
        if above.is_some_and(|bound| number <= bound) {
            low = Some(number);
        } else if below.is_some_and(|bound| number >= bound) {
            high = Some(number);
        } else {
            return number;
        }
        number = match (low, high) {
            (Some(low), Some(high)) => {
                assert!(high - low > 1, "there is no number between");
                (low + high) / 2
            }
            (Some(_), None) => number + ONE,
            _ => number - ONE,
        };
    }
}

pub fn sum(game: &[Text]) -> i64 {
    game.iter().map(value).sum()
}

pub fn answer(game: &[Text]) -> &'static str {
    ["R", "2", "B"][(sum(game).signum() + 1) as usize]
}

pub fn fraction(value: i64) -> String {
    let (mut over, mut under) = (value, ONE);
    while under > 1 && over % 2 == 0 {
        (over, under) = (over / 2, under / 2);
    }
    if under == 1 {
        over.to_string()
    } else {
        format!("{over}/{under}")
    }
}

/// A valid bush, possibly empty, with each branch present at a random rate.
pub fn random_bush(rng: &mut fastrand::Rng) -> Text {
    let (mut bush, rate) = ([b'*'; 15], rng.u8(4..=10));
    for branch in 1..=15 {
        if (branch == 1 || bush[branch / 2 - 1] != b'*') && rng.u8(..10) < rate {
            bush[branch - 1] = if rng.bool() { b'B' } else { b'R' };
        }
    }
    bush
}

pub fn random_game(rng: &mut fastrand::Rng, bushes: usize) -> Vec<Text> {
    (0..bushes).map(|_| random_bush(rng)).collect()
}

pub fn judge_input(games: &[Vec<Text>]) -> String {
    let line = |game: &Vec<Text>| {
        let bushes: String = game
            .iter()
            .map(|bush| format!(" {}", string(bush)))
            .collect();
        format!("{}{bushes}\n", game.len())
    };
    format!(
        "{}\n{}",
        games.len(),
        games.iter().map(line).collect::<String>()
    )
}

/// The games of a text that is exactly as [`judge_input`] writes them.
pub fn games_in(input: &str) -> Vec<Vec<Text>> {
    let game = |line: &str| Vec::from_iter(line.split(' ').skip(1).map(text));
    let games = Vec::from_iter(input.lines().skip(1).map(game));
    assert_eq!(judge_input(&games), input);
    games
}

pub fn judge_output(games: &[Vec<Text>]) -> String {
    games
        .iter()
        .map(|game| answer(game))
        .collect::<Vec<_>>()
        .join(" ")
        + "\n"
}

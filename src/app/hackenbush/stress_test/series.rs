//! The games to try, in the order that finds small failures first.

use super::references::{GREATEST_SUM, References};
use super::weighing::weighings;
use crate::app::hackenbush::close_games::finest;
use crate::app::hackenbush::sample::{Sizes, bush_of};
use crate::bush::Bush;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::outcome::Outcome;
use crate::random::Random;

/// Every game of up to this many branches is tried.
const SMALL: usize = 6;

/// Games of one kind.
pub struct Series<'a> {
    pub name: &'static str,
    /// How many of them the program has passed.
    pub passed: usize,
    pub games: Box<dyn Iterator<Item = Game> + 'a>,
    /// The most games in one run. Large bushes take a plain solution far longer.
    pub run_size: usize,
    /// The outcome of all its games, if they are known to share one.
    pub outcome: Option<Outcome>,
}

/// With `every_bush`, the last series weighs them all.
pub fn all_series<'a>(
    references: &'a References,
    every_bush: bool,
    random: &mut Random,
) -> Vec<Series<'a>> {
    let series = |name, games: Vec<Game>, run_size| Series {
        name,
        passed: 0,
        games: Box::new(games.into_iter()),
        run_size,
        outcome: None,
    };
    let mut all_series = vec![
        series(
            "games of up to six branches, which is all of them",
            small_games(),
            2000,
        ),
        series(
            "balanced games that test every value that a bush can have",
            weighings(references, references.by_size()).collect(),
            250,
        ),
        series(
            "balanced games that test a bush of 4 to 15 branches",
            weighed_bushes(references, random),
            125,
        ),
        series(
            "games of 3 to 10 bushes, worth 0 or very nearly",
            close_games(references, random),
            50,
        ),
        series(
            "random games",
            (0..100).map(|_| Sizes::JUDGE.game(random)).collect(),
            50,
        ),
        series(
            "games with sums up to 150 and down to -150",
            large_sums(references),
            50,
        ),
        series(
            "games whose large partial sums end at 0 or very nearly",
            large_partial_sums(references, random),
            50,
        ),
    ];
    if every_bush {
        // By now every reference has been shown to be right.
        let against_reference = |bush: Bush| {
            let opposite = references
                .worth(-bush.value())
                .expect("every value has a bush");
            Game::from(vec![bush, opposite])
        };
        all_series.push(Series {
            name: "balanced games that test every bush",
            passed: 0,
            games: Box::new(Bush::all().map(against_reference)),
            run_size: 20_000,
            outcome: Some(Outcome::Second),
        });
    }
    all_series
}

fn weighed_bushes(references: &References, random: &mut Random) -> Vec<Game> {
    let mut games = Vec::new();
    for branches in 4..=Sizes::JUDGE.branches {
        // The finest values are where rounding shows, and chance would not find them.
        let nearest = [1, -1]
            .into_iter()
            .filter_map(|sign| references.worth(finest(branches) * sign));
        games.extend(nearest.map(|bush| Game::from(vec![bush])));
        for _ in 0..40 {
            let bush = bush_of(branches, random);
            let mut balanced = references.completions(&[bush], Value::ZERO, 12);
            random.shuffle(&mut balanced);
            games.extend(balanced.into_iter().take(2));
        }
    }
    games
}

/// As often 0 as one of the values next to it.
fn close_sum(random: &mut Random) -> Value {
    Value::from_units(random.pick(&[0, 0, 1, -1]) << random.below(6))
}

fn close_games(references: &References, random: &mut Random) -> Vec<Game> {
    let game = |index: usize| game_worth(close_sum(random), 3 + index % 8, references, random);
    (0..240).map(game).collect()
}

/// A game of `size` bushes: random ones, and then two references that bring the sum to `target`.
fn game_worth(target: Value, size: usize, references: &References, random: &mut Random) -> Game {
    loop {
        let bushes = Vec::from_iter((0..size - 2).map(|_| Sizes::JUDGE.bush(random)));
        match references.completions(&bushes, target, 2).pop() {
            Some(game) if game.bushes().len() == size => return game,
            _ => {}
        }
    }
}

/// A game for each integer sum that takes several bushes, so that an overflow at any of them shows.
fn large_sums(references: &References) -> Vec<Game> {
    let sums = (16..=GREATEST_SUM).flat_map(|sum| [sum, -sum]);
    sums.map(|sum| references.whole(sum).collect()).collect()
}

/// Five bushes for one player, and then five for the other.
fn large_partial_sums(references: &References, random: &mut Random) -> Vec<Game> {
    let whole = |moves: i32| {
        references
            .worth(Value::from(moves))
            .expect("a bush of one colour has it")
    };
    let mut games = Vec::new();
    for (moves, sign) in (4..=15).flat_map(|moves| [(moves, 1), (moves, -1)]) {
        let side = |index: usize| whole(if index < 5 { moves } else { -moves } * sign);
        games.push((0..10).map(side).collect());
        // The same with a fine fraction in the middle, which a narrow float would lose.
        for fraction in
            [1, -1].map(|units| references.worth(Value::from_units(units << random.below(3))))
        {
            games.push(
                (1..5)
                    .map(side)
                    .chain(fraction)
                    .chain((5..9).map(side))
                    .collect(),
            );
        }
    }
    games
}

/// Every choice of bushes once, by size. Mirror images count as different bushes.
fn small_games() -> Vec<Game> {
    fn extend(game: &mut Vec<Bush>, choices: &[Bush], branches: u32, games: &mut Vec<Game>) {
        if branches == 0 {
            return games.push(Game::from(game.clone()));
        }
        let fitting = choices
            .iter()
            .take_while(|bush| bush.branch_count() <= branches);
        for (index, &bush) in fitting.enumerate() {
            game.push(bush);
            extend(
                game,
                &choices[..=index],
                branches - bush.branch_count(),
                games,
            );
            game.pop();
        }
    }
    let mut by_size = [const { Vec::new() }; SMALL + 1];
    for bush in Bush::all() {
        if let Some(bushes) = by_size.get_mut(bush.branch_count() as usize) {
            bushes.push(bush);
        }
    }
    let bushes = by_size.concat();
    let mut games = Vec::new();
    for branches in 1..=SMALL as u32 {
        extend(&mut Vec::new(), &bushes, branches, &mut games);
    }
    games
}

//! The games to try, in the order that finds small failures first.

use std::ops::RangeInclusive;

use super::references::{References, sort_by_size};
use super::weighing::weighings;
use crate::bush::Bush;
use crate::game::Game;
use crate::game::close_games::{CloseGames, finest};
use crate::game::sample::{Sizes, bush_of};
use crate::random::Random;

/// Every game of up to this many branches is tried.
pub const SMALL: u32 = 6;

/// In branches.
const SAMPLED_SIZES: RangeInclusive<usize> = 4..=Sizes::JUDGE.branches;

/// Games of one kind.
pub struct Series<'a> {
    pub name: &'static str,
    pub count: usize,
    /// How many of them the program has passed.
    pub passed: usize,
    pub games: Box<dyn Iterator<Item = Game> + 'a>,
    /// The most games in one run. Large bushes take a plain solution far longer.
    pub run_size: usize,
}

impl Series<'_> {
    pub fn new(name: &'static str, games: Vec<Game>, run_size: usize) -> Self {
        Series {
            name,
            count: games.len(),
            passed: 0,
            games: Box::new(games.into_iter()),
            run_size,
        }
    }
}

/// Each makes a series. The last number is the most games in one run.
const USUAL: [fn(&References, &mut Random) -> Series<'static>; 6] = [
    |_, _| Series::new("games of up to six branches", small_games(), 2000),
    |references, _| {
        let games = weighings(references, references.by_size()).collect();
        Series::new(
            "balanced games that test every value that a bush can have",
            games,
            250,
        )
    },
    |references, random| {
        let sizes = SAMPLED_SIZES.flat_map(|size| [size; 80]);
        let games = sizes
            .map(|size| against_reference(references, bush_of(size, random)))
            .collect();
        Series::new(
            "balanced games that test a bush of 4 to 15 branches",
            games,
            125,
        )
    },
    |references, random| {
        // The finest values are where rounding shows, and chance would not find them.
        let values = SAMPLED_SIZES.flat_map(|size| [finest(size), -finest(size)]);
        let finest = values.map(|value| Game::from(vec![references.worth(value)]));
        let games = finest.chain(close_games(240, random)).collect();
        Series::new("games worth 0 or very nearly", games, 50)
    },
    |_, random| {
        let games = (0..100).map(|_| Sizes::JUDGE.game(random)).collect();
        Series::new("random games", games, 50)
    },
    |references, _| {
        let games = references.rising_totals();
        Series::new("games with sums up to 150 and down to -150", games, 50)
    },
];

/// Each is made when it is reached, so that an early failure does not wait for the later ones. With
/// `every_bush`, the last has a balanced game for each bush.
pub fn all_series<'a>(
    references: &'a References,
    every_bush: bool,
    random: &mut Random,
) -> impl Iterator<Item = Series<'a>> {
    let usual = USUAL.into_iter().map(|make| make(references, random));
    usual.chain(every_bush.then(|| Series {
        name: "balanced games that test every bush",
        count: Bush::all().count(),
        passed: 0,
        games: Box::new(Bush::all().map(|bush| against_reference(references, bush))),
        run_size: 20_000,
    }))
}

/// Once the references have passed, any bush can be weighed against just one of them.
fn against_reference(references: &References, bush: Bush) -> Game {
    Game::from(vec![bush, references.worth(-bush.value())])
}

pub fn close_games(count: usize, random: &mut Random) -> impl Iterator<Item = Game> {
    let close = CloseGames::new(Sizes::JUDGE);
    (0..count / 2).flat_map(move |_| [close.zero_game(random), close.near_game(random)])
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
    let mut bushes = Vec::from_iter(Bush::all().filter(|bush| bush.branch_count() <= SMALL));
    sort_by_size(&mut bushes);
    let mut games = Vec::new();
    for branches in 1..=SMALL {
        extend(&mut Vec::new(), &bushes, branches, &mut games);
    }
    games
}

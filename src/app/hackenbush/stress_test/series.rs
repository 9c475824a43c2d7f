//! The games to try, in the order that finds small failures first.

use std::ops::RangeInclusive;

use super::references::{References, sort_by_size};
use super::weighing::weighings;
use crate::bush::Bush;
use crate::game::Game;
use crate::game::close_games::{CloseGames, finest};
use crate::game::outcome::Outcome;
use crate::game::sample::{Sizes, bush_of};
use crate::random::Random;

/// Every game of up to this many branches is tried.
const SMALL: u32 = 6;

/// In branches.
const SAMPLED_SIZES: RangeInclusive<usize> = 4..=Sizes::JUDGE.branches;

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

/// A series that has not been made yet.
struct Recipe {
    name: &'static str,
    games: fn(&References, &mut Random) -> Vec<Game>,
    run_size: usize,
}

const RECIPES: [Recipe; 6] = [
    Recipe {
        name: "games of up to six branches, which is all of them",
        games: |_, _| small_games(),
        run_size: 2000,
    },
    Recipe {
        name: "balanced games that test every value that a bush can have",
        games: |references, _| weighings(references, references.by_size()).collect(),
        run_size: 250,
    },
    Recipe {
        name: "balanced games that test a bush of 4 to 15 branches",
        games: sampled_bushes,
        run_size: 125,
    },
    Recipe {
        name: "games worth 0 or very nearly",
        games: close_games,
        run_size: 50,
    },
    Recipe {
        name: "random games",
        games: |_, random| (0..100).map(|_| Sizes::JUDGE.game(random)).collect(),
        run_size: 50,
    },
    Recipe {
        name: "games with sums up to 150 and down to -150",
        games: |references, _| references.rising_totals(),
        run_size: 50,
    },
];

/// Each is made when it is reached, so that an early failure does not wait for the later ones. With
/// `every_bush`, the last has a balanced game for each bush.
pub fn all_series(
    references: &References,
    every_bush: bool,
    mut random: Random,
) -> impl Iterator<Item = Series<'_>> {
    let usual = RECIPES.into_iter().map(move |recipe| Series {
        name: recipe.name,
        passed: 0,
        games: Box::new((recipe.games)(references, &mut random).into_iter()),
        run_size: recipe.run_size,
        outcome: None,
    });
    usual.chain(every_bush.then(|| Series {
        name: "balanced games that test every bush",
        passed: 0,
        games: Box::new(Bush::all().map(|bush| against_reference(references, bush))),
        run_size: 20_000,
        outcome: Some(Outcome::Second),
    }))
}

/// Once the references have passed, any bush can be weighed against just one of them.
fn against_reference(references: &References, bush: Bush) -> Game {
    Game::from(vec![bush, references.worth(-bush.value())])
}

fn sampled_bushes(references: &References, random: &mut Random) -> Vec<Game> {
    let sizes = SAMPLED_SIZES.flat_map(|size| [size; 80]);
    sizes
        .map(|size| against_reference(references, bush_of(size, random)))
        .collect()
}

fn close_games(references: &References, random: &mut Random) -> Vec<Game> {
    // The finest values are where rounding shows, and chance would not find them.
    let values = SAMPLED_SIZES.flat_map(|size| [finest(size), -finest(size)]);
    let mut games = Vec::from_iter(values.map(|value| Game::from(vec![references.worth(value)])));
    let close = CloseGames::new(Sizes::JUDGE);
    for _ in 0..120 {
        games.extend([close.zero_game(random), close.near_game(random)]);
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
    let mut bushes = Vec::from_iter(Bush::all().filter(|bush| bush.branch_count() <= SMALL));
    sort_by_size(&mut bushes);
    let mut games = Vec::new();
    for branches in 1..=SMALL {
        extend(&mut Vec::new(), &bushes, branches, &mut games);
    }
    games
}

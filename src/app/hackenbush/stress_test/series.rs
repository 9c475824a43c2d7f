//! The games to try, in the order that finds small failures first.

use super::references::References;
use super::weighing::weighings;
use crate::bush::Bush;
use crate::game::Game;
use crate::game::close_games::{CloseGames, finest};
use crate::game::outcome::Outcome;
use crate::game::sample::{Sizes, bush_of};
use crate::random::Random;

/// Every game of up to this many branches is tried.
const SMALL: u32 = 6;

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

/// With `every_bush`, the last series has a balanced game for each.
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
    // Once the references have passed, any bush can be weighed against just one of them.
    let against_reference = |bush: Bush| Game::from(vec![bush, references.worth(-bush.value())]);
    let sizes = 4..=Sizes::JUDGE.branches;
    let sampled = sizes
        .clone()
        .flat_map(|size| [size; 80])
        .map(|size| against_reference(bush_of(size, random)))
        .collect();
    // The finest values are where rounding shows, and chance would not find them.
    let finest_values = sizes.flat_map(|size| [finest(size), -finest(size)]);
    let mut close =
        Vec::from_iter(finest_values.map(|value| Game::from(vec![references.worth(value)])));
    let close_games = CloseGames::new(Sizes::JUDGE);
    for _ in 0..120 {
        close.extend([close_games.zero_game(random), close_games.near_game(random)]);
    }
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
            sampled,
            125,
        ),
        series("games worth 0 or very nearly", close, 50),
        series(
            "random games",
            (0..100).map(|_| Sizes::JUDGE.game(random)).collect(),
            50,
        ),
        series(
            "games with sums up to 150 and down to -150",
            references.rising_totals(),
            50,
        ),
    ];
    if every_bush {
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
    bushes.sort_by_key(|bush| bush.branch_count());
    let mut games = Vec::new();
    for branches in 1..=SMALL {
        extend(&mut Vec::new(), &bushes, branches, &mut games);
    }
    games
}

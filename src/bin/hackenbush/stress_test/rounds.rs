//! The games to try, in the order that finds small failures first.

use hackenbush::{Bush, Game};

use super::counterweights::Counterweights;
use crate::cli::random::Random;
use crate::close_games::{CloseGames, finest};
use crate::sample::{Sizes, bush_of};

/// Every game of up to this many branches is tried.
const SMALL: usize = 6;

pub struct Round {
    pub name: &'static str,
    pub games: Vec<Game>,
    /// The most games in one run. Large bushes take a plain solution far longer.
    pub batch: usize,
}

pub fn rounds(
    catalogue: &CloseGames,
    counterweights: &Counterweights,
    random: &mut Random,
) -> [Round; 5] {
    let mut weighed = Vec::new();
    for branches in 4..=Sizes::JUDGE.branches {
        // The finest values are where rounding shows, and chance would not find them.
        let nearest = [1, -1].map(|sign| counterweights.lightest(finest(branches) * sign, random));
        let mut bushes = Vec::from_iter(nearest.into_iter().flatten());
        weighed.extend(bushes.iter().map(|&bush| Game::from(vec![bush])));
        bushes.extend((0..38).map(|_| bush_of(branches, random)));
        for bush in bushes {
            let mut games = counterweights.balanced(&[bush], 12, random);
            random.shuffle(&mut games);
            weighed.extend(games.into_iter().take(2));
        }
    }
    let close = (0..100)
        .flat_map(|_| [catalogue.zero_game(random), catalogue.near_game(random)])
        .collect();
    let any = (0..100).map(|_| Sizes::JUDGE.game(random)).collect();
    let full = (0..50)
        .map(|_| ten_bushes(counterweights, random))
        .collect();
    let round = |name, games, batch| Round { name, games, batch };
    [
        round(
            "games of up to six branches, which is all of them",
            small_games(),
            2000,
        ),
        round("games that weigh a bush of 4 to 15 branches", weighed, 125),
        round("games worth 0 or very nearly", close, 50),
        round("random games", any, 50),
        round("games of ten bushes", full, 25),
    ]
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
        by_size
            .get_mut(bush.branch_count() as usize)
            .into_iter()
            .for_each(|bushes| bushes.push(bush));
    }
    let (bushes, mut games) = (by_size.concat(), Vec::new());
    (1..=SMALL as u32).for_each(|branches| extend(&mut Vec::new(), &bushes, branches, &mut games));
    games
}

/// Worth 0, so that the last bush counts as much as the first.
fn ten_bushes(counterweights: &Counterweights, random: &mut Random) -> Game {
    loop {
        let load = [(); Sizes::JUDGE.bushes - 2].map(|()| Sizes::JUDGE.bush(random));
        let games = counterweights.balanced(&load, 2, random);
        if let Some(game) = games
            .into_iter()
            .find(|game| game.bushes().len() == Sizes::JUDGE.bushes)
        {
            return game;
        }
    }
}

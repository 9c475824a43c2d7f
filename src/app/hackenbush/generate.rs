//! `hackenbush gen`

use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::{self, Output};
use crate::game::close_games::{CloseGames, finest};
use crate::game::sample::Sizes;

pub const COMMAND: Command = Command {
    name: "gen",
    help: "\
Writes random judge input: games of 1 to 10 bushes, of all sizes.

Usage: hackenbush gen --games N [--seed S] [--close] [--bushes N] [--branches N]

Options:
      --games N      How many games
      --seed S       The same seed gives the same games on every platform
                     [default: a fresh one, named on stderr]
      --close        Make a third of the games worth exactly 0, and a third within
                     1/256 of it, or as near as the sizes allow
      --bushes N     The most bushes in a game, up to 1000000 [default: 10]
      --branches N   The most branches in a bush, up to 15 [default: 15]

Example:
  hackenbush gen --games 1000 --seed 1 --close > input.txt
",
    flags: &["--close"],
    options: &["--games", "--seed", "--bushes", "--branches"],
    most_operands: 0,
    run,
};

#[derive(Clone, Copy)]
enum Kind {
    Zero,
    Near,
    Any,
}

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let games: Option<u64> = arguments.parsed("--games", "a whole number")?;
    let games = games.ok_or_else(|| arguments.misuse("--games N is required"))?;
    let Sizes { bushes, branches } = Sizes::JUDGE;
    let sizes = Sizes {
        bushes: arguments.up_to("--bushes", 1_000_000)?.unwrap_or(bushes),
        branches: arguments.up_to("--branches", branches)?.unwrap_or(branches),
    };
    let random = &mut arguments.random()?;
    let catalogue = arguments.has("--close").then(|| CloseGames::new(sizes));
    if catalogue.is_some() && sizes.bushes == 1 {
        let nearest = finest(sizes.branches);
        streams::tell_notes([format!(
            "no single bush is worth 0, so the closest games are {nearest} away from it"
        )]);
    }
    writeln!(output, "{games}")?;
    // Dealing the kinds in threes keeps their shares for any count of games.
    for written in (0..games).step_by(3) {
        let kinds = &mut [Kind::Zero, Kind::Near, Kind::Any][..(games - written).min(3) as usize];
        random.shuffle(kinds);
        for kind in kinds {
            let game = match (&catalogue, kind) {
                (Some(catalogue), Kind::Zero) => catalogue.zero_game(random),
                (Some(catalogue), Kind::Near) => catalogue.near_game(random),
                _ => sizes.game(random),
            };
            writeln!(output, "{game}")?;
        }
    }
    Ok(())
}

//! `hackenbush gen`

use std::io::Write;
use std::process::ExitCode;

use hackenbush::Value;

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::Exit;
use crate::cli::random::Random;
use crate::cli::streams::Output;
use crate::sample::{self, Catalogue};

pub const COMMAND: Command = Command {
    name: "gen",
    help: "\
Writes random judge input: games of 1 to 10 bushes, of all sizes.

Usage: hackenbush gen --games N [--seed S] [--close]

Options:
      --games N   How many games
      --seed S    The same seed gives the same games on every platform
                  [default: a fresh one, named on stderr]
      --close     Make a third of the games worth exactly 0, and a third
                  between 1/16384 and 1/256 away, to catch rounding bugs

Example:
  hackenbush gen --games 1000 --seed 1 --close > input.txt
",
    flags: &["--close"],
    options: &["--games", "--seed"],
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
    let random = &mut sample::seeded(arguments)?;
    let catalogue = arguments.has("--close").then(Catalogue::new);
    writeln!(output, "{games}")?;
    // Dealing the kinds in threes keeps their shares for any count of games.
    for written in (0..games).step_by(3) {
        let kinds = &mut [Kind::Zero, Kind::Near, Kind::Any][..(games - written).min(3) as usize];
        random.shuffle(kinds);
        for kind in kinds {
            let game = match (&catalogue, kind) {
                (Some(catalogue), Kind::Zero) => catalogue.game_worth(Value::ZERO, random),
                (Some(catalogue), Kind::Near) => catalogue.game_worth(near_zero(random), random),
                _ => sample::game(random),
            };
            writeln!(output, "{game}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// A power of two from 1/16384 to 1/512, or three times one below 1/256.
fn near_zero(random: &mut Random) -> Value {
    let units = random.pick(&[1, 2, 4, 8, 16, 32, 3, 6, 12, 24, 48]);
    Value::from_units(random.pick(&[units, -units]))
}

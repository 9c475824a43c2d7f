//! `hackenbush play`

use super::input;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::selection;
use crate::app::cli::streams::Output;
use crate::app::play::options::{Sides, wants_random};
use crate::app::play::turns;
use crate::bush::value::Value;
use crate::game::Game;
use crate::game::sample;
use crate::random::Random;

pub const COMMAND: Command = Command {
    name: "play",
    help: "\
Plays a game against a perfect opponent, on your bushes or on random ones that
you can win.

Usage: hackenbush play [BUSH... | FILE [--game N] | --seed S]
                       [--colour C | --two-players] [--first C]

At the prompt, type a bush and a branch as it is drawn (`2 bA`), or `hint`,
`undo` or `quit`.

Options:
      --colour C      Your colour, blue or red (also --color) [default: blue]
      --two-players   Two people take turns, and the computer only gives hints
      --first C       The colour that starts [default: yours]
      --game N        Which game of FILE, if it has several
      --seed S        Picks the random game [default: a fresh one, named on stderr]

Example:
  hackenbush play 'R(B,RB)' BR --colour red --first blue
",
    flags: &["--two-players"],
    options: &["--colour", "--color", "--first", "--seed", "--game"],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let sides = Sides::new(arguments)?;
    let game = if wants_random(arguments)? {
        winnable(sides, &mut arguments.random()?)
    } else {
        given(arguments)?
    };
    turns::play(game, sides, output)
}

fn given(arguments: &Arguments) -> Result<Game, Failure> {
    let mut chosen = None;
    input::for_each_game(arguments, &mut |number, game| {
        super::explanation::check_size(number, &game)?;
        match chosen.replace(game) {
            None => Ok(()),
            Some(_) => Err(arguments.misuse("the file has several games; pick one with --game N")),
        }
    })?;
    chosen.ok_or_else(|| selection::missing("game", 1, 0))
}

/// Three middling bushes, close enough that a careless cut loses.
fn winnable(sides: Sides, random: &mut Random) -> Game {
    let half = Value::from_units(1 << 13);
    loop {
        let game: Game = (0..3)
            .map(|_| sample::bush_of(4 + random.below(5), random))
            .collect();
        if game.outcome().winner(sides.first) == sides.favoured()
            && (-half..=half).contains(&game.value())
        {
            return game;
        }
    }
}

//! `hackenbush play`

use hackenbush::{Game, Value};

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::{Exit, Failure};
use crate::cli::random::Random;
use crate::cli::selection;
use crate::cli::streams::{self, Output};
use crate::terminal_play::options::{Sides, wants_random};
use crate::terminal_play::turns;
use crate::{input, sample};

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
    let game = match wants_random(arguments)? {
        true => winnable(sides, &mut arguments.random()?),
        false => given(arguments)?,
    };
    turns::play(game, sides, output)
}

fn given(arguments: &Arguments) -> Result<Game, Failure> {
    let mut chosen = None;
    let notes = input::for_each_game(arguments, &mut |_, game| match chosen.replace(game) {
        None => Ok(()),
        Some(_) => Err(arguments.misuse("the file has several games; pick one with --game N")),
    })?;
    streams::tell_notes(notes);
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

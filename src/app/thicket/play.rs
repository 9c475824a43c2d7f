//! `thicket play`

use super::board::SolvedBoard;
use super::explanation::MOST_EXPLAINED_EDGES;
use super::input::{Origin, for_each_position};
use super::job::Limits;
use super::page::{self, View};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::Output;
use crate::app::explanation::model::PLAYERS;
use crate::app::explanation::sentences::printable;
use crate::app::play::options::{Sides, wants_random};
use crate::app::play::turns;
use crate::random::Random;
use crate::thicket::position::{Edge, Position};
use crate::thicket::remains::Remains;
use crate::thicket::solver::Solver;

pub const COMMAND: Command = Command {
    name: "play",
    help: "\
Plays any position against a perfect opponent: in the terminal, or in a web page
that needs no server and no network. With no position you get a random one that
you can win.

Usage: thicket play [FILE [--game N] | TREE... | --seed S]
                    [--colour C | --two-players] [--first C]
                    [--ground NAME] [--exact-names] [--timeout SECONDS] [--threads N]
       thicket play --html [FILE... | TREE...] [OPTIONS] > game.html

At the prompt, type the number of an edge, or `hint`, `undo` or `quit`.

Options:
      --html              Write a page, with a level for each position; with no
                          FILE it reads standard input. Unless options choose the
                          sides, each level opens so that you can win it
      --colour C          Your colour, blue or red (also --color) [default: blue]
      --two-players       Two people take turns, and the computer only gives hints
      --first C           The colour that starts [default: yours]
      --game N            Which position of FILE; for a page, also a range such as 2-5
      --seed S            Picks the random position [default: a fresh one, named on stderr]
      --ground NAME       A vertex on the ground; may be repeated [default: 0, ground]
      --exact-names       Take names that look alike, such as A and a, as they are spelt
      --timeout SECONDS   The time limit for each turn or level [default: 60]
      --threads N         Threads for a long search [default: the cores, up to 16]

Example:
  thicket play BRRBB + 'R(B,B,R)'
",
    flags: &["--exact-names", "--html", "--two-players"],
    options: &[
        "--colour",
        "--color",
        "--first",
        "--seed",
        "--game",
        "--ground",
        "--timeout",
        "--threads",
    ],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let sides = Sides::new(arguments)?;
    let limits = Limits::new(arguments)?;
    if arguments.has("--html") {
        // A page needs no standard input for cuts, so it may read its positions there.
        let positions = if arguments.has("--seed") && wants_random(arguments)? {
            vec![(Origin::ONLY, winnable(sides, &mut arguments.random()?))]
        } else {
            page::read_positions(arguments, limits)?
        };
        // The page will value every cut, so a level that is too hard for that is refused now.
        for (origin, position) in &positions {
            let job = limits.start(origin.clone(), position);
            job.analyse(&Remains::new(position.clone()))?;
        }
        let view = View::Play(sides.chosen(arguments));
        return page::write(output, &positions, limits, view);
    }
    let (origin, position) = if wants_random(arguments)? {
        (Origin::ONLY, winnable(sides, &mut arguments.random()?))
    } else {
        only_position(arguments)?
    };
    let job = limits.start(origin, &position);
    job.check_size(&position, MOST_EXPLAINED_EDGES, "play")?;
    let title = position.title().map(printable);
    let board = SolvedBoard::new(Remains::new(position), job)?;
    if let Some(title) = title {
        writeln!(output, "{title}")?;
    }
    turns::play(board, sides, output)
}

fn only_position(arguments: &Arguments) -> Result<(Origin, Position), Failure> {
    let mut found = None;
    for_each_position(arguments, |origin, position| {
        if found.replace((origin, position)).is_some() {
            let cause = "the input has several positions; pick one with --game N";
            return Err(arguments.misuse(cause));
        }
        Ok(())
    })?;
    Ok(found.expect("an input with no position is refused"))
}

/// Three trees of five edges, which the terminal can draw, close enough that a careless cut loses.
fn winnable(sides: Sides, random: &mut Random) -> Position {
    const SIZE: u32 = 5;
    loop {
        let edge = |index: u32| {
            let below = match index % SIZE {
                0 => 0,
                grown => index - random.below(grown.min(3) as usize) as u32,
            };
            Edge::new(below, index + 1, random.pick(&PLAYERS))
        };
        let position = Position::from_edges((0..3 * SIZE).map(edge))
            .expect("each edge stands on an earlier one");
        let value = Solver::new()
            .value(&position)
            .expect("trees need no search");
        if value.outcome().winner(sides.first) == sides.favoured() && value.to_f64().abs() <= 0.5 {
            return position;
        }
    }
}

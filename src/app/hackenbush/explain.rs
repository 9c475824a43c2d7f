//! `hackenbush explain`

use std::process::ExitCode;

use super::input::for_each_game;
use super::{explanation, json};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::selection;
use crate::app::cli::streams::{self, Output};
use crate::app::drawing::screen::Screen;
use crate::app::explanation::model::Explanation;
use crate::app::explanation::svg::{self, Drawing, Illustration, Labels};
use crate::app::explanation::{cut_tables, text};
use crate::app::sequence::Sequence;
use crate::game::Game;

pub const COMMAND: Command = Command {
    name: "explain",
    help: "\
Draws games and says why they come out as they do.

Usage: hackenbush explain [FILE | BUSH...] [--game N] [--all | --puzzle]
                          [--json | --svg]

Bushes given as arguments form one game. Write their colours from the ground up,
as in BRRB, and what a branch carries in parentheses, as in 'B(R,BR)'. The judge's
15 characters work too, with `.` for `*`. With no argument, or `-`, it reads judge
input from standard input.

Options:
      --game N   Only game N, counted from 1, or a range such as 2-5
      --all      Add the value of every branch's subtree, and every cut
      --puzzle   Leave out the values, verdicts and marks
      --json     One JSON object per line and game
      --svg      A picture; up to 24 games go on one sheet

Example:
  hackenbush explain BR + BR + R
",
    flags: &["--all", "--json", "--svg", "--puzzle"],
    options: &["--game"],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    for format in ["--svg", "--puzzle"] {
        arguments.at_most_one_of(&[format, "--json"])?;
        arguments.at_most_one_of(&[format, "--all"])?;
    }
    let all = arguments.has("--all");
    let notes = if arguments.has("--svg") {
        draw(arguments, output)?
    } else if arguments.has("--json") {
        for_each_game(arguments, &mut |number, game| {
            Ok(json::explain(output, number, &game, all)?)
        })?
    } else {
        describe(arguments, output)?
    };
    output.flush()?;
    streams::tell_notes(notes);
    Ok(ExitCode::SUCCESS)
}

fn explain<'a>(arguments: &Arguments, number: u64, game: &'a Game) -> Explanation<'a> {
    if arguments.has("--puzzle") {
        explanation::puzzle(number, game)
    } else {
        explanation::solved(number, game)
    }
}

fn describe(arguments: &Arguments, output: &mut Output) -> Result<Vec<String>, Failure> {
    let screen = Screen::detect();
    let mut is_first = true;
    for_each_game(arguments, &mut |number, game| {
        if !is_first {
            writeln!(output)?;
        }
        is_first = false;
        let explanation = explain(arguments, number, &game);
        text::write(output, &screen, &explanation)?;
        if arguments.has("--all") {
            cut_tables::write(output, &screen, &explanation)?;
        }
        Ok(())
    })
}

fn draw(arguments: &Arguments, output: &mut Output) -> Result<Vec<String>, Failure> {
    let mut games = Vec::new();
    let notes = for_each_game(arguments, &mut |number, game| {
        svg::check_room(arguments, games.len(), "game")?;
        games.push((number, game));
        Ok(())
    })?;
    if games.is_empty() {
        return Err(selection::missing("game", 1, 0));
    }
    let illustrations = games.iter().map(|(number, game)| {
        let pieces = explain(arguments, *number, game).pieces;
        Illustration {
            explanation: explain(arguments, *number, game),
            drawings: Sequence::new(move || pieces.iter().map(Drawing::of_tree)),
        }
    });
    svg::write(output, &Vec::from_iter(illustrations), Labels::Names)?;
    Ok(notes)
}

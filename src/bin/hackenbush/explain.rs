//! `hackenbush explain`

use std::process::ExitCode;

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::{Exit, Failure};
use crate::cli::selection;
use crate::cli::streams;
use crate::cli::streams::Output;
use crate::drawing::picture::SHEET_LIMIT;
use crate::drawing::screen::Screen;
use crate::explanation::{json, svg, text};
use crate::input::for_each_game;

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
      --game N   Only game N, counted from 1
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

fn describe(arguments: &Arguments, output: &mut Output) -> Result<Vec<String>, Failure> {
    let (screen, mut gap) = (Screen::detect(), "");
    for_each_game(arguments, &mut |number, game| {
        writeln!(output, "{gap}Game {number}\n")?;
        gap = "\n";
        if arguments.has("--puzzle") {
            return Ok(text::puzzle(output, &screen, &game)?);
        }
        text::explain(output, &screen, &game)?;
        if arguments.has("--all") {
            text::list_cuts(output, &screen, &game)?;
        }
        Ok(())
    })
}

fn draw(arguments: &Arguments, output: &mut Output) -> Result<Vec<String>, Failure> {
    let mut games = Vec::new();
    let notes = for_each_game(arguments, &mut |number, game| {
        if games.len() == SHEET_LIMIT {
            let cause = format!(
                "a sheet holds at most {SHEET_LIMIT} games; split the input, or pick one with --game N"
            );
            return Err(arguments.misuse(&cause));
        }
        games.push((number, game));
        Ok(())
    })?;
    if games.is_empty() {
        return Err(selection::missing("game", 1, 0));
    }
    svg::explain(output, &games, arguments.has("--puzzle"))?;
    Ok(notes)
}

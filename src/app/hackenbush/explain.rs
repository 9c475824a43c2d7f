//! `hackenbush explain`

use super::cut_list;
use super::input::for_each_game;
use super::{explanation, json};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::selection;
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::explanation::illustration::{Drawing, Illustration};
use crate::app::explanation::pictures::Pictures;
use crate::app::explanation::text;
use crate::game::outcome::Outcome;

pub const COMMAND: Command = Command {
    name: "explain",
    help: "\
Draws games and says why they come out as they do.

Usage: hackenbush explain [FILE | BUSH...] [--game N] [--all | --puzzle]
                          [--json | --svg [--bare] | --html [--question TEXT]]

Bushes given as arguments form one game. Write their colours from the ground up,
as in BRRB, and what a branch carries in parentheses, as in 'B(R,BR)'. The judge's
15 characters work too, with `.` for `*`. With no argument, or `-`, it reads judge
input from standard input.

Options:
      --game N          Only game N, counted from 1, or a range such as 2-5
      --all             Add the value of every branch's subtree, and every cut
      --puzzle          Leave out the values, verdicts and marks; not with --json
      --json            One JSON object per line and game
      --svg             A picture of up to 24 games
      --bare            With --svg: only the figure of one game, for a slide
      --html            Pages to print, of up to 200 games: with --puzzle a
                        worksheet, and without it the key
      --question TEXT   With --html: the question to ask

Example:
  hackenbush explain BR + BR + R
",
    flags: &["--all", "--json", "--svg", "--bare", "--html", "--puzzle"],
    options: &["--game", "--question"],
    most_operands: usize::MAX,
    run,
};

/// Finding a reply tries every cut, and far fewer bushes than this fill a page.
const MOST_BUSHES_WITH_REPLIES: usize = 200;

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--svg", "--html", "--json"])?;
    for option in ["--svg", "--html", "--puzzle"] {
        arguments.at_most_one_of(&[option, "--all"])?;
    }
    arguments.at_most_one_of(&["--puzzle", "--json"])?;
    let mut pictures = Pictures::new(arguments)?;
    let screen = Screen::detect();
    let mut gap = "";
    for_each_game(arguments, &mut |number, game| {
        if arguments.has("--json") {
            return Ok(json::explain(
                output,
                number,
                &game,
                arguments.has("--all"),
            )?);
        }
        explanation::check_size(number, &game)?;
        let mut explanation = if arguments.has("--puzzle") {
            explanation::puzzle(number, &game)
        } else {
            explanation::solved(number, &game)
        };
        let Some(pictures) = &mut pictures else {
            write!(output, "{gap}")?;
            gap = "\n";
            text::write(output, &screen, &explanation)?;
            if arguments.has("--all") {
                cut_list::write(output, &screen, &explanation)?;
            }
            return Ok(());
        };
        pictures.check_room("game")?;
        if arguments.has("--html")
            && game.outcome() == Outcome::Second
            && game.bushes().len() <= MOST_BUSHES_WITH_REPLIES
        {
            explanation::add_replies(&mut explanation, &game);
        }
        let drawings = explanation
            .pieces
            .iter()
            .cloned()
            .map(Drawing::of_tree)
            .collect();
        pictures.illustrations.push(Illustration {
            explanation,
            drawings,
        });
        Ok(())
    })?;
    match pictures {
        Some(pictures) if pictures.illustrations.is_empty() => {
            Err(selection::missing("game", 1, 0))
        }
        Some(pictures) => pictures.write(output),
        None => Ok(()),
    }
}

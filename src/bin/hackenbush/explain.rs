//! `hackenbush explain`

use std::io::Write;
use std::num::NonZeroU64;
use std::process::ExitCode;

use hackenbush::{Game, Games, Note};

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::{Exit, Failure};
use crate::cli::phrase::counted;
use crate::cli::streams;
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::explanation::{json, svg, text};
use crate::operands::PROMPT;
use crate::operands::{self, QUOTING_HINT, is_bush};

pub const COMMAND: Command = Command {
    name: "explain",
    help: "\
Draws games and says why they come out as they do.

Usage: hackenbush explain [FILE | BUSH...] [--game N] [--all] [--json | --svg]

Bushes given as arguments form one game; write `.` for `*`, or quote them. With
no argument, or `-`, it reads judge input from standard input.

Options:
      --game N   Only game N, counted from 1
      --all      Add the value of every branch's subtree, and every cut
      --json     One JSON object per line and game
      --svg      One picture; with several games it needs --game

Example:
  hackenbush explain RRBBR.RBR.B..RB BR.............
",
    flags: &["--all", "--json", "--svg"],
    options: &["--game"],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--svg", "--json"])?;
    arguments.at_most_one_of(&["--svg", "--all"])?;
    let wanted = arguments
        .parsed("--game", "a game's number, from 1")?
        .map(NonZeroU64::get);
    let (svg, all) = (arguments.has("--svg"), arguments.has("--all"));
    let screen = (!svg && !arguments.has("--json")).then(Screen::detect);
    let mut show = |number: u64, game: &Game| match &screen {
        Some(screen) => {
            if number > 1 && wanted.is_none() {
                writeln!(output)?;
            }
            text::explain(output, screen, number, game, all)
        }
        None if svg => svg::explain(output, game),
        None => json::explain(output, number, game, all),
    };

    // A single game is shown only once the whole input has been accepted.
    let single = wanted.or(svg.then_some(1));
    let mut kept = None;
    let (games, notes) = for_each_game(arguments, |number, game| {
        match single {
            None => show(number, &game)?,
            Some(single) if single == number => kept = Some(game),
            Some(_) if wanted.is_none() => {
                return Err(arguments.misuse(
                    "a picture shows one game, and there are several; pick one with --game N",
                ));
            }
            Some(_) => {}
        }
        Ok(())
    })?;
    if let Some(number) = single {
        let missing = || {
            Failure::new(format_args!(
                "there is no game {number}: the input has {}",
                counted(games, "game")
            ))
        };
        show(number, &kept.ok_or_else(missing)?)?;
    }
    output.flush()?;
    streams::tell_notes(notes);
    Ok(ExitCode::SUCCESS)
}

/// Visits the games that the operands stand for, and returns their count and any notes.
fn for_each_game(
    arguments: &Arguments,
    mut visit: impl FnMut(u64, Game) -> Result<(), Failure>,
) -> Result<(u64, Vec<String>), Failure> {
    let file = arguments.operand(0);
    if arguments.operands.len() > 1 || file.is_some_and(is_bush) {
        return visit(1, operands::game(&arguments.operands)?).map(|()| (1, Vec::new()));
    }
    let is_named = file.is_some_and(|file| file != "-");
    let hinted = |failure: Failure, count| {
        if is_named && count == 0 {
            failure.hint(QUOTING_HINT)
        } else {
            failure
        }
    };
    let input = streams::open(file, PROMPT).map_err(|failure| {
        match file.map(|file| file.to_string_lossy()) {
            Some(name) if name.contains("**") || name.contains("...") => failure
                .hint("a bush has only `R`, `B` and `*` or `.`, so this was taken for a file name"),
            _ => failure,
        }
    })?;
    let (mut games, mut count) = (Games::new(input), 0);
    for game in &mut games {
        let game = game.map_err(|error| hinted(error.into(), count))?;
        count += 1;
        visit(count, game)?;
    }
    let mut notes: Vec<String> = games.notes().iter().map(Note::to_string).collect();
    if count == 0 {
        notes.push("the input has no games".into());
        notes.extend(is_named.then(|| QUOTING_HINT.into()));
    }
    Ok((count, notes))
}

//! `hackenbush check`

use std::io;

use super::{explanation, input};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::checker::{self, Checker, Mistake};
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::{self, Output};
use crate::game::Game;
use crate::game::outcome::Outcome;
use crate::game::sample::branches;
use crate::judge::games::Games;

pub const COMMAND: Command = Command {
    name: "check",
    help: "\
Compares your answers with ours, and explains the smallest game you got wrong.

Usage: hackenbush check INPUT ANSWERS [EXPECTED]

Any one file may be `-`, for standard input. As at the judge, ANSWERS must be `R`,
`B` and `2` in any case, with only white space between. Contest tools pass
EXPECTED; our own answers decide, with a note if it disagrees.

Exit codes: 0 right, 1 wrong, 2 error.

Example:
  ./my-solution < input.txt | hackenbush check input.txt -
",
    flags: &[],
    options: &[],
    most_operands: 3,
    run,
};

const CHECKER: Checker<Game, Outcome> = Checker {
    noun: "game",
    size: |game| (game.bushes().len(), branches(game)),
    show,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let files = checker::files(arguments)?;
    let mut games = Games::new(input::open(Some(files.input))?);
    let questions = games.by_ref().map(|game| {
        let game = game?;
        let ours = game.outcome();
        Ok((game, ours))
    });
    let verdict = CHECKER.check(output, &files, questions);
    if !matches!(verdict, Err(Failure::Report(_))) {
        streams::tell_notes(games.notes());
    }
    verdict
}

fn show(output: &mut Output, mistake: &Mistake<Game, Outcome>) -> io::Result<()> {
    let Mistake {
        number,
        question: game,
        yours,
    } = mistake;
    let ours = game.outcome();
    writeln!(
        output,
        "The smallest wrong game is game {number}: you say {yours}, we say {ours}."
    )?;
    writeln!(output, "As judge input:\n\n1\n{game}\n")?;
    explanation::write(output, *number, game)?;
    writeln!(output, "The judge's answer is {ours}.")
}

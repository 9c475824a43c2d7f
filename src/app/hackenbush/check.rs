//! `hackenbush check`

use std::process::ExitCode;

use super::sample::branches;
use super::{explanation, input};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::checker::{self, SecondOpinion, Tally};
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, found_fault};
use crate::app::cli::streams::{self, Output};
use crate::game::Game;
use crate::game::outcome::Outcome;
use crate::judge::answers::Answers;
use crate::judge::games::Games;
use crate::text::phrase::counted;

pub const COMMAND: Command = Command {
    name: "check",
    help: "\
Compares your answers with ours, and explains the smallest game you got wrong.

Usage: hackenbush check INPUT ANSWERS [EXPECTED]

Any one file may be `-`, for standard input. In ANSWERS, case and spacing are
ignored, so `2rb` is three answers. Contest tools pass EXPECTED; our own answers
decide, with a note if it disagrees.

Exit codes: 0 they agree, 1 they differ, 2 error.

Example:
  ./my-solution < input.txt | hackenbush check input.txt -
",
    flags: &[],
    options: &[],
    most_operands: 3,
    run,
};

struct Mistake {
    number: u64,
    game: Game,
    answer: Option<Outcome>,
}

/// The least is the one to show. A wrong answer says more than a missing one.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    is_missing: bool,
    bushes: usize,
    branches: usize,
}

impl Mistake {
    fn rank(&self) -> Rank {
        Rank {
            is_missing: self.answer.is_none(),
            bushes: self.game.bushes().len(),
            branches: branches(&self.game),
        }
    }
}

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let files = checker::files(arguments)?;
    let mut games = Games::new(input::open(Some(files.input))?);
    let mut tally = Tally::new(Answers::new(checker::open_answers(files.answers)?));
    let mut expected = SecondOpinion::new(files.expected, Answers::new);
    let mut smallest: Option<(Rank, Mistake)> = None;
    for game in &mut games {
        let game = game?;
        let ours = game.outcome();
        let answer = tally.compare(&ours)?;
        expected.compare(&ours);
        if answer != Some(ours) {
            let mistake = Mistake {
                number: tally.asked,
                game,
                answer,
            };
            let rank = mistake.rank();
            if smallest.as_ref().is_none_or(|(least, _)| rank < *least) {
                smallest = Some((rank, mistake));
            }
        }
    }
    let agree = tally.finish()?;
    streams::tell_notes(games.notes());
    expected.finish();
    if agree {
        writeln!(
            output,
            "The answers agree on {}.",
            counted(tally.asked, "game")
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    let report = tally.write_differences(output, "game");
    match smallest {
        Some((_, mistake)) => found_fault(report.and_then(|()| show(output, &mistake))),
        None => found_fault(report),
    }
}

fn show(output: &mut Output, mistake: &Mistake) -> std::io::Result<()> {
    let Mistake {
        number,
        game,
        answer,
    } = mistake;
    let ours = game.outcome();
    match answer {
        Some(yours) => writeln!(
            output,
            "The smallest wrong game is game {number}: you say {yours}, we say {ours}."
        ),
        None => writeln!(
            output,
            "The smallest game with no answer is game {number}: we say {ours}."
        ),
    }?;
    writeln!(output, "As judge input:\n\n1\n{game}\n")?;
    explanation::write(output, *number, game)?;
    writeln!(output, "The judge's answer is {ours}.")
}

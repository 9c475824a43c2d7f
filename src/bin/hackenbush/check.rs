//! `hackenbush check`

use std::process::ExitCode;

use hackenbush::{Answers, Game, Games, Outcome};

use crate::cli::arguments::{Arguments, Command};
use crate::cli::checker::{self, SecondOpinion, Tally};
use crate::cli::failure::Exit;
use crate::cli::failure::found_fault;
use crate::cli::phrase::counted;
use crate::cli::streams;
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::explanation::text;
use crate::input::PROMPT;
use crate::sample::branches;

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

/// The least is the one to show: a wrong answer says more than a missing one.
type Rank = (bool, usize, usize);

impl Mistake {
    fn rank(&self) -> Rank {
        (
            self.answer.is_none(),
            self.game.bushes().len(),
            branches(&self.game),
        )
    }
}

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let (input, answers, expected) = checker::files(arguments)?;
    let mut games = Games::new(streams::open(Some(input), PROMPT)?);
    let mut tally = Tally::new(Answers::new(checker::open_answers(answers)?));
    let mut expected = SecondOpinion::new(expected, Answers::new);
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
    found_fault(
        report.and_then(|()| smallest.map_or(Ok(()), |(_, mistake)| show(output, &mistake))),
    )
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
    writeln!(output, "Game {number}\n")?;
    text::explain(output, &Screen::detect(), game)?;
    writeln!(output, "The judge's answer is {ours}.")
}

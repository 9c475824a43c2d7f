//! `hackenbush check`

use std::io::Write;
use std::process::ExitCode;

use hackenbush::{Answers, Game, Games, Outcome};

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::Exit;
use crate::cli::phrase::counted;
use crate::cli::streams;
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::explanation::text;
use crate::operands::PROMPT;

pub const COMMAND: Command = Command {
    name: "check",
    help: "\
Compares your answers with ours, and explains the smallest game you got wrong.

Usage: hackenbush check INPUT ANSWERS

Either file may be `-`, for standard input. In ANSWERS, case and spacing are
ignored, so `2rb` is three answers.

Exit codes: 0 they agree, 1 they differ, 2 error.

Example:
  ./my-solution < input.txt | hackenbush check input.txt -
",
    flags: &[],
    options: &[],
    most_operands: 2,
    run,
};

struct Mistake {
    number: u64,
    game: Game,
    answer: Option<Outcome>,
}

/// The least is the one to show: a wrong answer says more than a missing one.
type Rank = (bool, usize, u64);

impl Mistake {
    fn rank(&self) -> Rank {
        let bushes = self.game.bushes();
        let branches = bushes
            .iter()
            .map(|bush| u64::from(bush.branch_count()))
            .sum();
        (self.answer.is_none(), bushes.len(), branches)
    }
}

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let [input, answers] = &arguments.operands[..] else {
        return Err(arguments.misuse("expected two files, INPUT and ANSWERS"));
    };
    if input == "-" && answers == "-" {
        return Err(arguments.misuse("only one of INPUT and ANSWERS can be standard input"));
    }
    let mut games = Games::new(streams::open(Some(input), PROMPT)?);
    let mut answers = Answers::new(streams::open(
        Some(answers),
        "Paste your answers, then press Enter, and end with {end}.",
    )?);

    let (mut total, mut answered, mut wrong) = (0, 0, 0);
    let mut smallest: Option<(Rank, Mistake)> = None;
    for game in &mut games {
        let (game, answer) = (game?, answers.next().transpose()?);
        total += 1;
        answered += u64::from(answer.is_some());
        if answer != Some(game.outcome()) {
            wrong += u64::from(answer.is_some());
            let mistake = Mistake {
                number: total,
                game,
                answer,
            };
            let rank = mistake.rank();
            if smallest.as_ref().is_none_or(|(least, _)| rank < *least) {
                smallest = Some((rank, mistake));
            }
        }
    }
    for surplus in answers {
        answered += surplus.map(|_| 1)?;
    }
    streams::tell_notes(games.notes());

    if smallest.is_none() && answered == total {
        writeln!(output, "The answers agree on {}.", counted(total, "game"))?;
        return Ok(ExitCode::SUCCESS);
    }
    let report = differences(output, total, answered, wrong)
        .and_then(|()| smallest.map_or(Ok(()), |(_, mistake)| show(output, &mistake)));
    match report {
        // A reader who stops early must still learn that they differ.
        Err(cause) if cause.kind() != std::io::ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(ExitCode::from(1)),
    }
}

fn differences(output: &mut Output, games: u64, answered: u64, wrong: u64) -> std::io::Result<()> {
    if answered != games {
        let fault = if answered < games {
            "too few"
        } else {
            "too many"
        };
        let (found, expected) = (counted(answered, "answer"), counted(games, "game"));
        writeln!(
            output,
            "{found} for {expected}: {} {fault}.",
            answered.abs_diff(games)
        )?;
    }
    if wrong > 0 {
        let verb = if wrong == 1 { "differs" } else { "differ" };
        writeln!(
            output,
            "{wrong} of {} {verb} from ours.",
            counted(answered.min(games), "answer")
        )?;
    }
    Ok(())
}

fn show(
    output: &mut Output,
    Mistake {
        number,
        game,
        answer,
    }: &Mistake,
) -> std::io::Result<()> {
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
    text::explain(output, &Screen::detect(), game)
}

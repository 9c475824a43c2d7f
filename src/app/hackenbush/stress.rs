//! `hackenbush stress`

use std::io;
use std::process::ExitCode;

use super::explanation;
use super::stress_test::counterweights::Counterweights;
use super::stress_test::rounds::{Round, rounds};
use super::stress_test::shrink::Shrinker;
use super::stress_test::suspect::{Suspect, suspect};
use super::stress_test::trial::{Case, Trial};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::{self, Output};
use crate::app::drawing::screen::Screen;
use crate::app::runner::program::{Fault, Program};
use crate::app::runner::report::{self, Diagnosis};
use crate::app::runner::save::Save;

pub const COMMAND: Command = Command {
    name: "stress",
    help: "\
Runs your solution on judge input until it fails, shrinks the failure until nothing
more can go, and explains it.

Usage: hackenbush stress [--all] [--seed S] [--timeout SECONDS] [--save FILE]
                         -- PROGRAM [ARGUMENT...]

PROGRAM is run without a shell, many times. It reads judge input on standard input
and prints `R`, `B` or `2` for each game.

Options:
      --all               Also test the value of each of the 1,045,458 bushes
      --seed S            Picks the games [default: a fresh one, named on stderr]
      --timeout SECONDS   For each run [default: 10]
      --save FILE         Also write the failing input there; with `-` it goes to
                          stdout, and the report to stderr

Exit codes: 0 nothing failed, 1 a failure, 2 PROGRAM cannot be started.

Example:
  hackenbush stress -- python3 solution.py
",
    flags: &["--all"],
    options: &["--seed", "--timeout", "--save"],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let save = Save::new(arguments)?;
    let program = &mut Program::new(arguments)?;
    let counterweights = &Counterweights::new();
    let every_bush = arguments.has("--all");
    let mut rounds = rounds(counterweights, every_bush, &mut arguments.random()?);
    let Some(case) = first_failure(program, &mut rounds)? else {
        save.report(output, &|output| {
            write_coverage(output, &rounds, every_bush)
        })?;
        return Ok(ExitCode::SUCCESS);
    };
    let mut shrinker = Shrinker::new(program, counterweights, case);
    let is_minimal = shrinker.shrink()?;
    if !is_minimal {
        streams::tell_notes(["shrinking ran out of time, so a smaller input may fail too"]);
    }
    let case = shrinker.case;
    let is_steady = !program.is_erratic(&case.run)?;
    let suspect = match case.wrong_game() {
        Some(game) if is_steady => suspect(program, counterweights, game)?,
        _ => None,
    };
    let diagnosis: Diagnosis = &|output| diagnose(output, &case, is_minimal, suspect.as_ref());
    save.finish(output, &case.run.test.input, &|output| {
        report::write(output, &case.run, "game", is_steady.then_some(diagnosis))
    })
}

fn first_failure(program: &mut Program, rounds: &mut [Round]) -> Result<Option<Case>, Failure> {
    let mut trial = Trial::new(program);
    rounds
        .iter_mut()
        .find_map(|round| trial.run(round).transpose())
        .transpose()
}

fn write_coverage(output: &mut Output, rounds: &[Round], every_bush: bool) -> io::Result<()> {
    writeln!(
        output,
        "No failure in {} games:",
        rounds.iter().map(|round| round.count).sum::<usize>()
    )?;
    for round in rounds {
        writeln!(output, "{:8} {}", round.count, round.name)?;
    }
    Screen::detect().wrap(
        output,
        if every_bush {
            "So if your program adds up a value for each bush, it has the right value for all \
             1,045,458 bushes. Longer sums were only sampled."
        } else {
            "To try every bush too, add --all."
        },
    )
}

fn diagnose(
    output: &mut Output,
    case: &Case,
    is_minimal: bool,
    suspect: Option<&Suspect>,
) -> io::Result<()> {
    let screen = Screen::detect();
    if let Some(suspect) = suspect {
        screen.wrap(output, &suspect.to_string())?;
    }
    if is_minimal && case.games.len() > 1 && !matches!(case.run.fault, Fault::TimeOut(_)) {
        let question = format!(
            "It takes all {} games to fail: is something kept from one game to the next, or is \
             an array too small for that many?",
            case.games.len()
        );
        screen.wrap(output, &question)?;
    }
    let Some(index) = case.mistakes().next() else {
        return Ok(());
    };
    writeln!(output)?;
    explanation::write(output, index as u64 + 1, &case.games[index])
}

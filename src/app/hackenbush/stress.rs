//! `hackenbush stress`

use std::io;
use std::process::ExitCode;
use std::slice;

use super::explanation;
use super::sample::branches;
use super::stress_test::references::References;
use super::stress_test::rounds::{Round, rounds};
use super::stress_test::shrink::shrink;
use super::stress_test::trial::{Case, Trial};
use super::stress_test::{wrong_bush, wrong_sum};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::{self, Output};
use crate::app::drawing::screen::Screen;
use crate::app::runner::program::{Conduct, Fault, Program};
use crate::app::runner::report::Report;
use crate::app::runner::save::Save;
use crate::game::Game;

pub const COMMAND: Command = Command {
    name: "stress",
    help: "\
Runs your solution on judge input until it fails, shrinks the failure until nothing
more can go, and names its cause: the bush that you value wrongly, or the kind of sum.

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
    let references = &References::new();
    let every_bush = arguments.has("--all");
    let mut rounds = rounds(references, every_bush, &mut arguments.random()?);
    let mut trial = Trial::new(program);
    for round in &mut rounds {
        if let Some(case) = trial.run(round)? {
            return investigate(trial, references, case, &save, output);
        }
    }
    drop(trial);
    save.report(output, &|output| {
        write_coverage(output, &rounds, every_bush)
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Shrinks the failure, looks for its cause, and reports it.
fn investigate(
    mut trial: Trial,
    references: &References,
    mut case: Case,
    save: &Save,
    output: &mut Output,
) -> Exit {
    let mut is_minimal = shrink(&mut trial, references, &mut case)?;
    let conduct = trial.program.conduct(&case.run)?;
    let mut diagnosis = None;
    match (&case.games[..], &case.run.fault) {
        _ if conduct != Conduct::Steady => {}
        ([game], Fault::Wrong(_)) => {
            // The report shows a game that bears the cause out, which may not be the one at hand.
            if let Some((cause, game)) = find_cause(&mut trial, references, game)?
                && let Some(shown) = trial.try_on(&[game])?
            {
                diagnosis = Some(cause);
                case = shown;
                is_minimal = shrink(&mut trial, references, &mut case)?;
            }
        }
        (games @ [_, _, ..], Fault::Wrong(_) | Fault::Crash(_)) if is_minimal => {
            diagnosis = Some(format!(
                "It takes all {} games to fail: is something kept from one game to the next, or is \
                 an array too small for that many?",
                games.len()
            ));
        }
        _ => {}
    }
    drop(trial);
    if !is_minimal {
        streams::tell_notes(["shrinking ran out of time, so a smaller input may fail too"]);
    }
    let report = Report {
        failed: &case.run,
        noun: "game",
        conduct,
        diagnosis,
        explain: &|output| explain_first_mistake(output, &case),
    };
    save.finish(output, &case.run.test.input, &|output| report.write(output))
}

/// Why the program gets the game `failed` wrong, and the smallest game that shows it.
fn find_cause(
    trial: &mut Trial,
    references: &References,
    failed: &Game,
) -> Result<Option<(String, Game)>, Failure> {
    // Weighing takes the lone blue branch for its unit, so it needs that one to be right.
    let unit = Game::from_iter(references.whole(1));
    if trial.try_on(slice::from_ref(&unit))?.is_some() {
        let cause = "It is wrong even on a lone blue branch, which is worth 1. \
                     Check how it reads a bush, and which letter it prints for a positive sum.";
        return Ok(Some((cause.into(), unit)));
    }
    if let Some(found) = wrong_bush::find(trial, references, failed)? {
        let cause = found.to_string();
        if failed.bushes().contains(&found.bush) && branches(failed) <= branches(&found.game) {
            return Ok(Some((cause, failed.clone())));
        }
        return Ok(Some((cause, found.game)));
    }
    let found = wrong_sum::find(trial, references, failed)?;
    Ok(found.map(|found| (found.to_string(), found.game)))
}

fn write_coverage(output: &mut Output, rounds: &[Round], every_bush: bool) -> io::Result<()> {
    writeln!(
        output,
        "No failure in {} games:",
        rounds.iter().map(|round| round.passed).sum::<usize>()
    )?;
    for round in rounds {
        writeln!(output, "{:8} {}", round.passed, round.name)?;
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

fn explain_first_mistake(output: &mut Output, case: &Case) -> io::Result<()> {
    let Some(index) = case.mistakes().next() else {
        return Ok(());
    };
    writeln!(output)?;
    explanation::write(output, index as u64 + 1, &case.games[index])
}

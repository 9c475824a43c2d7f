//! `hackenbush stress`

use std::io;
use std::time::Duration;

use super::explanation;
use super::stress_test::adding::{self, Adding};
use super::stress_test::references::References;
use super::stress_test::series::{Series, all_series};
use super::stress_test::shrink::shrink;
use super::stress_test::tester::{FailedGames, Tester};
use super::stress_test::{too_slow, wrong_bush, wrong_sum};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::{self, Output};
use crate::app::drawing::screen::Screen;
use crate::app::runner::program::{Conduct, Fault, Judge, Program};
use crate::app::runner::report::{Report, announce_failure};
use crate::app::runner::save::Save;
use crate::game::outcome::Outcome;
use crate::text::phrase::counted;

pub const COMMAND: Command = Command {
    name: "stress",
    help: "\
Runs your solution on judge input until it fails, shrinks the failure until nothing
more can go, and says what rule your wrong answers follow, if experiments show one:
as if a bush were left out or had another value, or a kind of sum went wrong.

Usage: hackenbush stress [--all] [--seed S] [--timeout SECONDS] [--save FILE]
                         -- PROGRAM [ARGUMENT...]

PROGRAM is run without a shell, many times. It reads judge input on standard input
and prints `R`, `B` or `2` for each game, with only white space between.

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

/// Small games are tried for up to this long before the largest game is.
const HEAD_START: Duration = Duration::from_secs(2);

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let save = Save::new(arguments)?;
    let program = &mut Program::new(arguments, Judge::CodeAbbey)?;
    let references = &References::new();
    let every_bush = arguments.has("--all");
    let random = arguments.random()?;
    let mut tester = Tester::new(program);
    let mut to_try = all_series(references, every_bush, random).peekable();
    let small_games = to_try.peek_mut().expect("there is a series");
    if let Some(failed) = tester.run_for(small_games, HEAD_START)? {
        return report(tester, &save, output, |tester| {
            investigate(tester, references, failed)
        });
    }
    if let Some(failed) = too_slow::try_largest_game(&mut tester)? {
        return report(tester, &save, output, |tester| {
            measure_slowness(tester, failed)
        });
    }
    let mut passed = Vec::new();
    for mut series in to_try {
        if let Some(failed) = tester.run(&mut series)? {
            return report(tester, &save, output, |tester| {
                investigate(tester, references, failed)
            });
        }
        passed.push(series);
    }
    tester.show_progress("");
    Ok(write_pass(
        &mut save.report_output(output),
        &tester,
        &passed,
        every_bush,
    )?)
}

/// What further runs have shown about a failure.
struct Findings {
    failed: FailedGames,
    conduct: Conduct,
    diagnosis: Option<String>,
}

fn report(
    mut tester: Tester,
    save: &Save,
    output: &mut Output,
    look_into: impl FnOnce(&mut Tester) -> Result<Findings, Failure>,
) -> Exit {
    tester.show_progress("");
    announce_failure();
    let Findings {
        failed,
        conduct,
        diagnosis,
    } = look_into(&mut tester)?;
    tester.show_progress("");
    let report = Report {
        failed: &failed.run,
        noun: "game",
        conduct,
        diagnosis,
        explain: &|output| explain_first_mistake(output, &failed),
    };
    let reported = report.write(&mut save.report_output(output));
    save.finish(output, &failed.run.test.input, reported)
}

/// `failed` is not shrunk, since each step of that would take a whole time limit.
fn measure_slowness(tester: &mut Tester, failed: FailedGames) -> Result<Findings, Failure> {
    let size = too_slow::find_size(tester, &failed.games[0])?;
    let passed = counted(tester.passed as u64, "game");
    Ok(Findings {
        failed,
        conduct: Conduct::Steady,
        diagnosis: Some(format!(
            "Before that it passed {passed} of up to six branches. {size}"
        )),
    })
}

/// Shrinks the failure, and looks for its cause.
fn investigate(
    tester: &mut Tester,
    references: &References,
    mut failed: FailedGames,
) -> Result<Findings, Failure> {
    let is_minimal = shrink(tester, references, &mut failed, None)?;
    let conduct = tester.program.conduct(&failed.run)?;
    let mut diagnosis = None;
    // Each experiment on a program that hangs could cost a whole time limit.
    if conduct == Conduct::Steady && !failed.is_time_out() {
        tester.show_progress("looking for the cause");
        diagnosis = find_cause(tester, references, &mut failed)?;
        let is_about_games = matches!(failed.run.fault, Fault::Wrong(_) | Fault::Crash);
        if diagnosis.is_none() && is_about_games && is_minimal && failed.games.len() > 1 {
            diagnosis = Some(format!(
                "With any one of these {} games left out, this failure goes away. Is something \
                 kept from one game to the next?",
                failed.games.len()
            ));
        }
    }
    if !is_minimal {
        tester.show_progress("");
        streams::tell_notes(["shrinking ran out of time, so a smaller input may fail too"]);
    }
    Ok(Findings {
        failed,
        conduct,
        diagnosis,
    })
}

/// What rule the program's answers follow, if experiments show one. If that concerns a bush,
/// `failed` becomes a game that has it.
fn find_cause(
    tester: &mut Tester,
    references: &References,
    failed: &mut FailedGames,
) -> Result<Option<String>, Failure> {
    let adding = adding::test(tester, failed)?;
    if let Adding::Cause(cause) = adding {
        return Ok(Some(cause));
    }
    let Some((game, answer)) = failed.only_mistake() else {
        return Ok(None);
    };
    if let Adding::Adds = adding
        && let Some(found) = wrong_bush::find(tester, references, game)?
    {
        let cause = found.to_string();
        if !game.bushes().contains(&found.bush) {
            *failed = found.weighing;
            shrink(tester, references, failed, Some(found.bush))?;
        }
        return Ok(Some(cause));
    }
    if answer == Outcome::Second
        && let Some(cause) = wrong_sum::tolerance(tester, references, game)?
    {
        return Ok(Some(cause));
    }
    wrong_sum::overflow(tester, references, game)
}

fn write_pass(
    output: &mut Output,
    tester: &Tester,
    all_series: &[Series],
    every_bush: bool,
) -> io::Result<()> {
    let games = tester.passed;
    match &tester.limitation {
        None => writeln!(output, "No failure in {games} games:"),
        Some(limitation) => writeln!(
            output,
            "Passed only in runs of up to {}: your program {limitation}.\n\
             In such runs it passed {games} games:",
            counted(tester.most_games as u64, "game")
        ),
    }?;
    for series in all_series {
        writeln!(output, "{:8} {}", series.passed, series.name)?;
    }
    Screen::detect().wrap(
        output,
        if every_bush {
            "So if your program adds up a value for each bush, it answers as if it had the right \
             value for all 1,045,458 bushes. Longer sums were only sampled."
        } else {
            "To try every bush too, add --all."
        },
    )
}

fn explain_first_mistake(output: &mut Output, failed: &FailedGames) -> io::Result<()> {
    let Some(index) = failed.mistakes().next() else {
        return Ok(());
    };
    writeln!(output)?;
    explanation::write(output, index as u64 + 1, &failed.games[index])
}

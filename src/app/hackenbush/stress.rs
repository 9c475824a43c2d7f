//! `hackenbush stress`

use std::io;
use std::time::Duration;

use super::explanation;
use super::stress_test::references::References;
use super::stress_test::rules::Gate;
use super::stress_test::series::{Series, all_series};
use super::stress_test::shrink::shrink;
use super::stress_test::tester::{FailedGames, Found, Tester};
use super::stress_test::{time_out, trial, wrong_bush};
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::{self, Output};
use crate::app::drawing::screen::Screen;
use crate::app::runner::program::{Conduct, Fault, Judge, Program};
use crate::app::runner::report::{Report, announce_failure};
use crate::app::runner::save::Save;
use crate::random::Random;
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

const SHRINKING_TIME: Duration = Duration::from_secs(120);

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let save = Save::new(arguments)?;
    let program = &mut Program::new(arguments, Judge::CodeAbbey)?;
    let references = &References::new();
    let every_bush = arguments.has("--all");
    let random = &mut arguments.random()?;
    let tester = &mut Tester::new(program, references);
    let mut passed = Vec::new();
    let to_try = all_series(references, every_bush, random);
    let failed = first_failure(tester, to_try, &mut passed)?;
    tester.show_progress("");
    let Some(mut failed) = failed else {
        let output = &mut save.report_output(output);
        return Ok(write_pass(output, tester, &passed, every_bush)?);
    };
    announce_failure();
    // A time-out has been looked into already, since that is what made it a failure.
    let conduct = if failed.is_time_out() {
        time_out::conduct(tester, &failed)?
    } else {
        investigate(tester, &mut failed, random)?
    };
    tester.show_progress("");
    let report = Report {
        failed: &failed.run,
        noun: "game",
        conduct,
        diagnosis: failed
            .diagnosis
            .clone()
            .filter(|_| conduct == Conduct::Steady),
        explain: &|output| explain_first_mistake(output, &failed),
    };
    let reported = report.write(&mut save.report_output(output));
    save.finish(output, &failed.run.test.input, reported)
}

/// Each series that the program gets through is added to `passed`.
fn first_failure<'a>(
    tester: &mut Tester,
    to_try: impl Iterator<Item = Series<'a>>,
    passed: &mut Vec<Series<'a>>,
) -> Found<FailedGames> {
    for mut series in to_try {
        if passed.is_empty() {
            if let Some(failed) = trial::run(tester, &mut series, HEAD_START)? {
                return Ok(Some(failed));
            }
            if let Some(failed) = time_out::try_largest_game(tester)? {
                return Ok(Some(failed));
            }
        }
        if let Some(failed) = trial::run(tester, &mut series, Duration::MAX)? {
            return Ok(Some(failed));
        }
        passed.push(series);
    }
    Ok(None)
}

/// Shrinks the failure, and looks for its cause.
fn investigate(
    tester: &mut Tester,
    failed: &mut FailedGames,
    random: &mut Random,
) -> Result<Conduct, Failure> {
    let is_minimal = shrink(tester, failed, None, SHRINKING_TIME)?;
    if !is_minimal {
        tester.show_progress("");
        streams::tell_notes(["shrinking ran out of time, so a smaller input may fail too"]);
    }
    let conduct = tester.program.conduct(&failed.run)?;
    if conduct != Conduct::Steady || !matches!(failed.run.fault, Fault::Wrong(_) | Fault::Crash) {
        return Ok(conduct);
    }
    tester.show_progress("looking for the cause");
    failed.diagnosis = match failed.games.len() {
        1 => find_cause(tester, failed, random)?,
        count => is_minimal.then(|| {
            format!(
                "With any one of these {count} games left out, this failure goes away. Is \
                 something kept from one game to the next?"
            )
        }),
    };
    Ok(conduct)
}

/// What rule the program's answers follow, if experiments show one. `failed` must be one game. If
/// the rule concerns a bush, it becomes a game that has that bush.
fn find_cause(tester: &mut Tester, failed: &mut FailedGames, random: &mut Random) -> Found<String> {
    let game = &failed.games[0];
    let mut gate = Gate::new(tester, game, random);
    let too_many = gate.too_many_bushes()?;
    // The other rules are about answers, and a crash gives none.
    if failed.only_mistake().is_none() {
        return Ok(too_many);
    }
    if let Some(cause) = gate.common_bug()?.or(too_many) {
        return Ok(Some(cause));
    }
    if gate.is_right_on_lone_branches()?
        && let Some(found) = wrong_bush::find(gate.tester, game)?
    {
        let cause = found.to_string();
        if !game.bushes().contains(&found.bush) {
            *failed = found.weighing;
            shrink(tester, failed, Some(found.bush), SHRINKING_TIME)?;
        }
        return Ok(Some(cause));
    }
    match gate.tolerance()? {
        None => gate.overflow(),
        cause => Ok(cause),
    }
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
    let Some(index) = failed.first_mistake() else {
        return Ok(());
    };
    writeln!(output)?;
    explanation::write(output, index as u64 + 1, &failed.games[index])
}

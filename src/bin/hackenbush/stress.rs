//! `hackenbush stress`

use std::fs;
use std::io::Write;
use std::process::ExitCode;

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::found_fault;
use crate::cli::failure::{Exit, Failure};
use crate::cli::phrase::{counted, quoted};
use crate::cli::progress::Progress;
use crate::cli::streams;
use crate::cli::streams::Output;
use crate::close_games::CloseGames;
use crate::sample::Sizes;
use crate::stress_test::counterweights::Counterweights;
use crate::stress_test::program::{Case, Program, judge_input};
use crate::stress_test::report;
use crate::stress_test::rounds::{Round, rounds};
use crate::stress_test::shrink::Shrinker;

pub const COMMAND: Command = Command {
    name: "stress",
    help: "\
Runs your solution on judge input until it fails, shrinks the failure until nothing
more can go, and explains it.

Usage: hackenbush stress [--seed S] [--timeout SECONDS] [--save FILE]
                         -- PROGRAM [ARGUMENT...]

PROGRAM is run without a shell, many times. It reads judge input on standard input
and prints `R`, `B` or `2` for each game.

Options:
      --seed S            Picks the games [default: a fresh one, named on stderr]
      --timeout SECONDS   For each run [default: 10]
      --save FILE         Also write the failing input there

Exit codes: 0 nothing failed, 1 a failure, 2 PROGRAM cannot be started.

Example:
  hackenbush stress -- python3 solution.py
",
    flags: &[],
    options: &["--seed", "--timeout", "--save"],
    most_operands: usize::MAX,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    if arguments.operands.is_empty() {
        return Err(arguments.misuse("expected `--` and then the program to run"));
    }
    let program = Program {
        words: &arguments.operands,
        timeout: arguments.timeout(10)?,
    };
    let (random, catalogue) = (&mut arguments.random()?, CloseGames::new(Sizes::JUDGE));
    let counterweights = Counterweights::new(&catalogue);
    let rounds = rounds(&catalogue, &counterweights, random);
    let Some(case) = first_failure(&program, &rounds)? else {
        let games: usize = rounds.iter().map(|round| round.games.len()).sum();
        writeln!(output, "No failure in {}:", counted(games as u64, "game"))?;
        for round in &rounds {
            writeln!(output, "{:7} {}", round.games.len(), round.name)?;
        }
        return Ok(ExitCode::SUCCESS);
    };

    let (case, suspect, is_least) = {
        let mut shrinker = Shrinker::new(&program, &counterweights, random, case);
        let (is_least, suspect) = (shrinker.shrink()?, shrinker.suspect()?);
        (shrinker.case, suspect, is_least)
    };
    if !is_least {
        streams::tell_notes(["shrinking ran out of time, so a smaller input may fail too"]);
    }
    let exit = found_fault(report::write(output, &case, suspect, program.timeout));
    if let Some(path) = arguments.text("--save") {
        let unsaved = |cause| Failure::new(format_args!("cannot write {}: {cause}", quoted(&path)));
        fs::write(&*path, judge_input(&case.games)).map_err(unsaved)?;
    }
    exit
}

fn first_failure(program: &Program, rounds: &[Round]) -> Result<Option<Case>, Failure> {
    let (mut progress, mut passed) = (Progress::new(), 0);
    for round in rounds {
        let mut rest = &round.games[..];
        while !rest.is_empty() {
            progress.show(&format!("{passed} passed; now {}", round.name));
            // The first runs are short, so that a program that always fails leaves little to shrink.
            let batch;
            (batch, rest) = rest.split_at((1 + 9 * passed).min(round.batch).min(rest.len()));
            if let Some(case) = program.try_on(batch)? {
                return Ok(Some(case));
            }
            passed += batch.len();
        }
    }
    Ok(None)
}

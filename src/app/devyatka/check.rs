//! `devyatka check`

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io;
use std::process::ExitCode;

use super::analysis::Analysis;
use super::explanation::write_text;
use super::input;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::checker::{self, Files, SecondOpinion, Tally};
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure, found_fault};
use crate::app::cli::streams::Output;
use crate::devyatka::deal::{Deal, Side};
use crate::devyatka::requests::{Request, Requests};
use crate::devyatka::solver::Solver;
use crate::devyatka::winners::Winners;
use crate::text::error::ErrorKind;
use crate::text::note::Note;
use crate::text::phrase::{counted, quoted};

pub const COMMAND: Command = Command {
    name: "check",
    help: "\
Judges your answers to any of the three problems.

Usage: devyatka check INPUT OUTPUT [EXPECTED]

If INPUT is deals, OUTPUT is their winners, and the first wrong one is explained.
If it is a number K, OUTPUT must be K deals of pairwise different importance.

Any one file may be `-`, for standard input. Contest tools pass EXPECTED; our own
answers decide, with a note if it disagrees.

Exit codes: 0 right, 1 wrong, 2 error.

Example:
  ./my-solution < input.txt | devyatka check input.txt -
",
    flags: &[],
    options: &[],
    most_operands: 3,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let Files {
        answers, expected, ..
    } = checker::files(arguments)?;
    let mut solver = Solver::new();
    let mut deals = Vec::new();
    let count = input::read(arguments, |block| {
        deals.extend(block);
        Ok(())
    })?;
    let Some(count) = count else {
        return check_winners(output, &mut solver, &deals, answers, expected);
    };
    let fault = fault_in_deals(&mut solver, count, answers)?;
    if expected
        .is_some_and(|expected| !matches!(fault_in_deals(&mut solver, count, expected), Ok(None)))
    {
        checker::doubt("is not a right answer");
    }
    match fault {
        Some(fault) => found_fault(writeln!(output, "{fault}")),
        None => {
            writeln!(
                output,
                "Right: {}, no two of the same importance.",
                counted(count as u64, "deal")
            )?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn check_winners(
    output: &mut Output,
    solver: &mut Solver,
    deals: &[Deal],
    answers: &OsStr,
    expected: Option<&OsStr>,
) -> Exit {
    let mut tally = Tally::new(Winners::new(checker::open_answers(answers)?));
    let mut expected = SecondOpinion::new(expected, Winners::new);
    let mut first_wrong = None;
    for (&deal, ours) in deals.iter().zip(solver.winners(deals)) {
        if tally.compare(&ours)? == Some(ours.opponent()) {
            first_wrong.get_or_insert((tally.asked, deal));
        }
        expected.compare(&ours);
    }
    let agree = tally.finish()?;
    expected.finish();
    if agree {
        writeln!(
            output,
            "The answers agree on {}.",
            counted(tally.asked, "deal")
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    let report = tally.write_differences(output, "deal");
    let Some((number, deal)) = first_wrong else {
        return found_fault(report);
    };
    let analysis = Analysis::new(solver, deal, Side::Alice, &[])?;
    found_fault(report.and_then(|()| show(output, number, &analysis)))
}

fn show(output: &mut Output, number: u64, analysis: &Analysis) -> io::Result<()> {
    let ours = Side::winning(analysis.margin);
    writeln!(
        output,
        "The first wrong one is deal {number}: you say {}, we say {ours}.",
        ours.opponent()
    )?;
    writeln!(output, "As judge input:\n\n{}\n", analysis.position.deal())?;
    write_text(output, number, analysis)
}

/// Why the file is not `count` deals of different importance. Here a faulty deal is a wrong answer.
fn fault_in_deals(
    solver: &mut Solver,
    count: usize,
    path: &OsStr,
) -> Result<Option<String>, Failure> {
    let mut requests = Requests::new(checker::open_answers(path)?);
    let mut deals = Vec::new();
    let mut found = 0;
    for request in &mut requests {
        match request {
            Ok(Request::Solve(deal)) => {
                found += 1;
                if found <= count {
                    deals.push(deal);
                }
            }
            Err(error) if error.kind() == ErrorKind::Read => return Err(error.into()),
            Err(error) if error.kind() == ErrorKind::Empty => {}
            Err(error) => return Ok(Some(format!("The deals are not valid: {error}"))),
            Ok(_) => return Ok(Some("Expected deals, and found only a number.".into())),
        }
    }
    if let Some(Note::SkippedText {
        line, beginning, ..
    }) = requests.notes().first()
    {
        return Ok(Some(format!(
            "Line {line} is not part of a deal, and the judge takes nothing else: {}",
            quoted(beginning)
        )));
    }
    if found != count {
        return Ok(Some(format!(
            "Expected {}, and found {found}.",
            counted(count as u64, "deal")
        )));
    }
    let mut by_importance = BTreeMap::new();
    for (number, margins) in (1..).zip(solver.margins(&deals)) {
        let importance = margins.importance();
        let pair = format!("{:+} and {:+}", margins.alice_first, margins.bob_first);
        if let Some((earlier, its_pair)) = by_importance.insert(importance, (number, pair.clone()))
        {
            return Ok(Some(format!(
                "Deals {earlier} and {number} both have importance {importance}.\n\
                 With Alice first and with Bob first, deal {earlier} has the margins {its_pair}, \
                 and deal {number} has {pair}."
            )));
        }
    }
    Ok(None)
}

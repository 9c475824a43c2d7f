//! `devyatka check`

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io;

use super::explanation::write_text;
use super::input;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::checker::{self, AnswerFile, Checker, Mistake};
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure, found_fault};
use crate::app::cli::streams::Output;
use crate::devyatka::analysis::Analysis;
use crate::devyatka::card::Card;
use crate::devyatka::deal::{Deal, Side};
use crate::devyatka::solver::Solver;
use crate::text::phrase::counted;

pub const COMMAND: Command = Command {
    name: "check",
    help: "\
Judges your answers to any of the three problems.

Usage: devyatka check INPUT OUTPUT [EXPECTED]

If INPUT is deals, OUTPUT is their winners, and the first wrong one is explained.
If it is a number K, OUTPUT must be K deals of pairwise different importance.
It may hold only `Alice` and `Bob`, or cards such as `TH`, and white space.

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

const CHECKER: Checker<Deal, Side> = Checker {
    noun: "deal",
    size: |_| (0, 0),
    show,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let files = checker::files(arguments)?;
    let mut solver = Solver::new();
    let mut deals = Vec::new();
    let count = input::read(arguments, |block| {
        deals.extend(block);
        Ok(())
    })?;
    let Some(count) = count else {
        let winners = solver.winners(&deals);
        return CHECKER.check(output, &files, deals.into_iter().zip(winners).map(Ok));
    };
    let fault = fault_in_deals(&mut solver, count, files.answers)?;
    if let Some(expected) = files.expected
        && !matches!(fault_in_deals(&mut solver, count, expected), Ok(None))
    {
        checker::warn_expected_file_is_wrong();
    }
    if let Some(fault) = fault {
        return found_fault(writeln!(output, "{fault}"));
    }
    let deals = counted(count as u64, "deal");
    writeln!(output, "Right: {deals}, no two of the same importance.")?;
    Ok(())
}

fn show(output: &mut Output, mistake: &Mistake<Deal, Side>) -> io::Result<()> {
    let &Mistake {
        number,
        question: deal,
        yours,
    } = mistake;
    let ours = yours.opponent();
    writeln!(
        output,
        "The first wrong one is deal {number}: you say {yours}, we say {ours}."
    )?;
    writeln!(output, "As judge input:\n\n{deal}\n")?;
    write_text(output, number, &Analysis::of_deal(&mut Solver::new(), deal))
}

/// Why the file is not `count` deals of different importance.
fn fault_in_deals(
    solver: &mut Solver,
    count: usize,
    path: &OsStr,
) -> Result<Option<String>, Failure> {
    let deck = Card::all().count();
    let mut file = AnswerFile::<Card>::open(path)?;
    let mut cards = Vec::new();
    for _ in 0..count * deck {
        cards.extend(file.next()?);
    }
    file.finish()?;
    if let Some(error) = file.bad_word {
        return Ok(Some(format!("Wrong form: {error}")));
    }
    if file.count != (count * deck) as u64 {
        let wanted = counted(count as u64, "deal");
        let found = counted(file.count, "card");
        return Ok(Some(format!(
            "Expected {wanted} of {deck} cards, and found {found}."
        )));
    }
    let mut deals = Vec::new();
    for (number, cards) in (1..).zip(cards.chunks(deck)) {
        if let Some(index) = (0..deck).find(|&index| cards[..index].contains(&cards[index])) {
            return Ok(Some(format!(
                "In deal {number}, {} is dealt twice.",
                cards[index]
            )));
        }
        deals.extend(Deal::new(cards[..deck / 2].iter().copied()));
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

//! `devyatka stress`

use std::io;

use super::explanation::write_text;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::Output;
use crate::app::runner::program::{Fault, Judge, Program, Test};
use crate::app::runner::report::{Report, announce_failure};
use crate::app::runner::save::Save;
use crate::devyatka::analysis::Analysis;
use crate::devyatka::card::Card;
use crate::devyatka::deal::{Deal, Side};
use crate::devyatka::solver::Solver;
use crate::random::Random;

pub const COMMAND: Command = Command {
    name: "stress",
    help: "\
Runs your solution to D1 on one deal after another, most of them close, until it
fails, and explains the failure.

Usage: devyatka stress [--seed S] [--timeout SECONDS] [--save FILE]
                       -- PROGRAM [ARGUMENT...]

PROGRAM is run without a shell, once for each deal. It reads two lines of 18 cards
on standard input, and prints `Alice` or `Bob`.

Options:
      --seed S            Picks the deals [default: a fresh one, named on stderr]
      --timeout SECONDS   For each run [default: 10]
      --save FILE         Also write the failing input there; with `-` it goes to
                          stdout, and the report to stderr

Exit codes: 0 nothing failed, 1 a failure, 2 PROGRAM cannot be started.

Example:
  devyatka stress -- python3 solution.py
",
    flags: &[],
    options: &["--seed", "--timeout", "--save"],
    most_operands: usize::MAX,
    run,
};

const DEALS: usize = 200;

/// One deal in this many is any deal. The others are won by a single card, so that a small
/// error changes the winner.
const ANY_ONE_IN: usize = 5;

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let save = Save::new(arguments)?;
    let mut program = Program::new(arguments, Judge::Codeforces)?;
    let mut random = arguments.random()?;
    let mut solver = Solver::new();
    for passed in 0..DEALS {
        program
            .progress
            .show(&format!("passed {passed} of {DEALS} deals"));
        let (deal, test) = deal(&mut solver, &mut random, (passed + 1) % ANY_ONE_IN != 0);
        let Some(failed) = program.run(test)? else {
            continue;
        };
        program.progress.show("");
        announce_failure();
        let conduct = program.conduct(&failed)?;
        drop(program);
        let analysis = Analysis::of_deal(&mut solver, deal);
        let report = Report {
            failed: &failed,
            noun: "deal",
            conduct,
            diagnosis: None,
            explain: &|output| match failed.fault {
                Fault::Wrong(_) => explain(output, &analysis),
                _ => Ok(()),
            },
        };
        let reported = report.write(&mut save.report_output(output));
        return save.finish(output, &failed.test.input, reported);
    }
    drop(program);
    let close = DEALS - DEALS / ANY_ONE_IN;
    writeln!(
        save.report_output(output),
        "No failure in {DEALS} deals, {close} of them chosen for being won by one card."
    )?;
    Ok(())
}

/// The cards of each hand are in no order, as the judge's are.
fn deal(solver: &mut Solver, random: &mut Random, must_be_close: bool) -> (Deal, Test<Side>) {
    let mut deck = Vec::from_iter(Card::all());
    loop {
        random.shuffle(&mut deck);
        let (alice, bob) = deck.split_at(deck.len() / 2);
        let deal = Deal::new(alice.iter().copied()).expect("half the deck is a hand");
        let margin = solver.margins(&[deal])[0].alice_first;
        if margin.abs() == 1 || !must_be_close {
            let line =
                |hand: &[Card]| Vec::from_iter(hand.iter().map(Card::to_string)).join(" ") + "\n";
            let input = line(alice) + &line(bob);
            let expected = vec![Side::winning(margin)];
            return (deal, Test { input, expected });
        }
    }
}

fn explain(output: &mut Output, analysis: &Analysis) -> io::Result<()> {
    let mover = analysis.position.mover();
    let winning = analysis
        .choices
        .iter()
        .filter(|turn| Side::winning(turn.margin) == mover);
    match &Vec::from_iter(winning.filter_map(|turn| Some(turn.card?.to_string())))[..] {
        [] => writeln!(output, "{mover} plays the first card, and no card wins.\n"),
        cards => writeln!(
            output,
            "{mover} plays the first card, and wins with {}.\n",
            cards.join(" or ")
        ),
    }?;
    write_text(output, 1, analysis)?;
    let start = Vec::from_iter(
        analysis
            .line
            .iter()
            .filter_map(|turn| Some(turn.card?.to_string()))
            .take(2),
    );
    writeln!(
        output,
        "\nTo check a line of play, save the input and list the cards played:"
    )?;
    writeln!(
        output,
        "  devyatka explain FILE --played \"{}\"",
        start.join(" ")
    )
}

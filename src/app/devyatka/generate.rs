//! `devyatka gen`

use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::Exit;
use crate::app::cli::streams::Output;
use crate::devyatka::card::Card;
use crate::devyatka::deal::Deal;

pub const COMMAND: Command = Command {
    name: "gen",
    help: "\
Writes random deals, each as two lines, with a blank line between deals.

Usage: devyatka gen --deals N [--seed S]

Options:
      --deals N   How many deals
      --seed S    The same seed gives the same deals on every platform
                  [default: a fresh one, named on stderr]

Example:
  devyatka gen --deals 100 --seed 1 > input.txt
",
    flags: &[],
    options: &["--deals", "--seed"],
    most_operands: 0,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let deals: Option<u64> = arguments.parsed("--deals", "a whole number")?;
    let deals = deals.ok_or_else(|| arguments.misuse("--deals N is required"))?;
    let mut random = arguments.random()?;
    let mut deck = Vec::from_iter(Card::all());
    for index in 0..deals {
        random.shuffle(&mut deck);
        let deal =
            Deal::new(deck[..deck.len() / 2].iter().copied()).expect("half the deck is a hand");
        writeln!(output, "{}{deal}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(())
}

//! `devyatka explain`

use super::explanation::{write_json, write_text};
use super::input;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::command::Command;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::streams::Output;
use crate::devyatka::analysis::Analysis;
use crate::devyatka::card::Card;
use crate::devyatka::deal::Side;
use crate::devyatka::solver::Solver;
use crate::text::character::{is_gap, visible};
use crate::text::phrase::quoted_closely;

pub const COMMAND: Command = Command {
    name: "explain",
    help: "\
Shows the hands and the table, the margin after each legal card, and one optimal
line to the end. A margin is the number of cards left to the loser, positive
when Alice wins.

Usage: devyatka explain [FILE] [--first bob] [--played CARDS] [--json]

Options:
      --first P        Who plays first, alice or bob [default: alice]
      --played CARDS   Start after these cards, and mark each that lost margin;
                       `pass` may be written or left out
      --json           One JSON object per line and deal

Example:
  devyatka explain deal.txt --played \"9S 9H\"
",
    flags: &["--json"],
    options: &["--first", "--played"],
    most_operands: 1,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let first = arguments
        .choice("--first", [Side::Alice, Side::Bob])?
        .unwrap_or(Side::Alice);
    let played = played_cards(&arguments.text("--played").unwrap_or_default())?;
    let write = if arguments.has("--json") {
        write_json
    } else {
        write_text
    };
    let mut solver = Solver::new();
    let mut number = 0;
    input::read_deals(arguments, |deals| {
        for &deal in deals {
            number += 1;
            let analysis = Analysis::new(&mut solver, deal, first, &played).map_err(|turn| {
                Failure::new(format_args!(
                    "{}\n --> --played, card {}",
                    turn.cause, turn.number
                ))
                .hint(format_args!(
                    "in deal {number}, {first} plays first; --first changes that"
                ))
            })?;
            if number > 1 && !arguments.has("--json") {
                writeln!(output)?;
            }
            write(output, number, &analysis)?;
        }
        Ok(())
    })
}

/// `None` is a pass.
fn played_cards(text: &str) -> Result<Vec<Option<Card>>, Failure> {
    let text = visible(text);
    let words = text.split(is_gap);
    let parse = |(number, word): (u32, &str)| {
        let cause = || {
            format!(
                "unknown card {}\n --> --played, card {number}",
                quoted_closely(word)
            )
        };
        if word.eq_ignore_ascii_case("pass") {
            return Ok(None);
        }
        word.parse()
            .map(Some)
            .map_err(|expected| Failure::new(cause()).hint(expected))
    };
    (1..)
        .zip(words.filter(|word| !word.is_empty()))
        .map(parse)
        .collect()
}

//! `devyatka explain`

use std::io::{self, Write};
use std::process::ExitCode;

use hackenbush::devyatka::{Card, Position, Side, Solver};

use crate::analysis::{Analysis, Turn};
use crate::cli::json::array;
use crate::cli::phrase::{counted, quoted};
use crate::cli::{Arguments, Command, Exit, Failure, Output};
use crate::input;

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
                       leave out the passes
      --json           One JSON object per line and deal

Example:
  devyatka explain deal.txt --played \"9S 9H\"
",
    flags: &["--json"],
    options: &["--first", "--played"],
    most_operands: 1,
    run,
};

const HOLDERS: [(&str, Option<Side>); 3] = [
    ("Alice", Some(Side::Alice)),
    ("Table", None),
    ("Bob", Some(Side::Bob)),
];

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    let first = arguments
        .choice("--first", [Side::Alice, Side::Bob])?
        .unwrap_or(Side::Alice);
    let played = played_cards(arguments.text("--played").unwrap_or_default())?;
    let write = if arguments.has("--json") {
        write_json
    } else {
        write_text
    };
    let (mut solver, mut number) = (Solver::new(), 0);
    input::read_deals(arguments, |deals| {
        for &deal in deals {
            number += 1;
            let analysis = Analysis::new(&mut solver, deal, first, &played).map_err(|failure| {
                failure.hint(format_args!(
                    "in deal {number}, {first} plays first; --first changes that"
                ))
            })?;
            write(output, number, &analysis)?;
        }
        Ok(())
    })?;
    Ok(ExitCode::SUCCESS)
}

fn played_cards(text: &str) -> Result<Vec<Card>, Failure> {
    let words = text.split(|character: char| character.is_whitespace() || ",;".contains(character));
    let parse = |(number, word): (u32, &str)| {
        let cause = || {
            format!(
                "unknown card {}\n --> --played, card {number}",
                quoted(word)
            )
        };
        word.parse()
            .map_err(|expected| Failure::new(cause()).hint(expected))
    };
    (1..)
        .zip(words.filter(|word| !word.is_empty()))
        .map(parse)
        .collect()
}

fn write_text(output: &mut Output, number: u64, analysis: &Analysis) -> io::Result<()> {
    let Analysis {
        first,
        position,
        margin,
        ..
    } = *analysis;
    writeln!(
        output,
        "{}Deal {number}, {first} first\n",
        if number > 1 { "\n" } else { "" }
    )?;
    if !analysis.played.is_empty() {
        writeln!(output, "Played, with the margin after each turn:")?;
        for turn in &analysis.played {
            let mark = if turn.lost > 0 {
                format!("  lost {}", turn.lost)
            } else {
                String::new()
            };
            writeln!(
                output,
                "  {:5} {:4} {:+3}{mark}",
                turn.side,
                name(turn),
                turn.margin
            )?;
        }
        writeln!(output)?;
    }
    write_cards(output, position)?;

    let (winner, left) = (
        Side::winning(margin),
        counted(margin.unsigned_abs().into(), "card"),
    );
    let result = format!(
        "{winner} wins, and {} is left with {left} (margin {margin:+}).",
        winner.opponent()
    );
    if position.result().is_some() {
        return writeln!(output, "\nThe game is over: {result}");
    }
    writeln!(output, "\nWith best play {result}\n")?;
    writeln!(
        output,
        "{} to play, with the margin after each card:",
        position.mover()
    )?;
    for turn in &analysis.choices {
        writeln!(
            output,
            "  {} {:+3}{}",
            name(turn),
            turn.margin,
            if turn.lost == 0 { "  best" } else { "" }
        )?;
    }
    // Passes are turns too, so the sides alternate.
    writeln!(output, "\nOne optimal line, a round to a column:")?;
    for (block, turns) in analysis.line.chunks(26).enumerate() {
        for (row, turn) in turns.iter().take(2).enumerate() {
            let names: String = turns
                .iter()
                .skip(row)
                .step_by(2)
                .map(|turn| format!(" {:4}", name(turn)))
                .collect();
            writeln!(
                output,
                "{}  {:5}{}",
                if block > 0 && row == 0 { "\n" } else { "" },
                turn.side,
                names.trim_end()
            )?;
        }
    }
    Ok(())
}

fn write_cards(output: &mut Output, position: Position) -> io::Result<()> {
    writeln!(output, "         Clubs      Diamonds   Spades     Hearts")?;
    for (name, holder) in HOLDERS {
        write!(output, "  {name:5}")?;
        for card in Card::all() {
            let gap = if card.rank() == '6' { "  " } else { "" };
            write!(
                output,
                "{gap}{}",
                if position.holder(card) == holder {
                    card.rank()
                } else {
                    '.'
                }
            )?;
        }
        writeln!(output)?;
    }
    Ok(())
}

fn name(turn: &Turn) -> String {
    turn.card.map_or("pass".into(), |card| card.to_string())
}

fn write_json(output: &mut Output, number: u64, analysis: &Analysis) -> io::Result<()> {
    let Analysis {
        first,
        position,
        margin,
        ..
    } = *analysis;
    let mover = position
        .result()
        .map_or(format!("\"{}\"", position.mover()), |_| "null".into());
    let winner = Side::winning(margin);
    write!(
        output,
        r#"{{"deal":{number},"first":"{first}","mover":{mover},"winner":"{winner}","margin":{margin}"#
    )?;
    for (name, holder) in HOLDERS {
        write!(output, r#","{}":"#, name.to_lowercase())?;
        let cards = Card::all().filter(|&card| position.holder(card) == holder);
        array(output, cards, |output, card| write!(output, "\"{card}\""))?;
    }
    for (key, turns) in [
        ("played", &analysis.played),
        ("moves", &analysis.choices),
        ("line", &analysis.line),
    ] {
        write!(output, r#","{key}":"#)?;
        array(
            output,
            turns,
            |output,
             Turn {
                 side,
                 card,
                 margin,
                 lost,
             }| {
                let card = card.map_or("null".into(), |card| format!("\"{card}\""));
                write!(
                    output,
                    r#"{{"player":"{side}","card":{card},"margin":{margin},"lost":{lost}}}"#
                )
            },
        )?;
    }
    writeln!(output, "}}")
}

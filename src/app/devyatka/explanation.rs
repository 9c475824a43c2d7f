//! An analysis as text and as JSON.

use std::io;

use crate::app::cli::json::array;
use crate::app::cli::streams::Output;
use crate::devyatka::analysis::{Analysis, Turn};
use crate::devyatka::card::Card;
use crate::devyatka::deal::Side;
use crate::devyatka::position::Position;
use crate::text::phrase::counted;

const HOLDERS: [(&str, Option<Side>); 3] = [
    ("Alice", Some(Side::Alice)),
    ("Table", None),
    ("Bob", Some(Side::Bob)),
];

/// As many turns as fit across 80 columns, in two rows.
const TURNS_ACROSS: usize = 26;

pub fn write_text(output: &mut Output, number: u64, analysis: &Analysis) -> io::Result<()> {
    let first = analysis.first;
    let position = analysis.position;
    let margin = analysis.margin;
    writeln!(output, "Deal {number}, {first} first\n")?;
    if !analysis.played.is_empty() {
        write_played(output, &analysis.played)?;
    }
    write_cards(output, position)?;

    let winner = Side::winning(margin);
    let loser = winner.opponent();
    let left = counted(margin.unsigned_abs().into(), "card");
    let result = format!("{winner} wins, and {loser} is left with {left} (margin {margin:+}).");
    if position.result().is_some() {
        return writeln!(output, "\nThe game is over: {result}");
    }
    writeln!(output, "\nWith best play {result}\n")?;
    let mover = position.mover();
    writeln!(output, "{mover} to play, with the margin after each card:")?;
    for turn in &analysis.choices {
        let mark = if turn.lost == 0 { "  best" } else { "" };
        writeln!(output, "  {} {:+3}{mark}", name(turn), turn.margin)?;
    }
    write_line(output, &analysis.line)
}

fn write_played(output: &mut Output, turns: &[Turn]) -> io::Result<()> {
    writeln!(output, "Played, with the margin after each turn:")?;
    for turn in turns {
        let side = turn.side;
        let card = name(turn);
        let margin = turn.margin;
        write!(output, "  {side:5} {card:4} {margin:+3}")?;
        if turn.lost > 0 {
            write!(output, "  lost {}", turn.lost)?;
        }
        writeln!(output)?;
    }
    writeln!(output)
}

fn write_line(output: &mut Output, line: &[Turn]) -> io::Result<()> {
    write!(output, "\nOne optimal line, a round to a column:")?;
    for turns in line.chunks(TURNS_ACROSS) {
        writeln!(output)?;
        // Passes are turns too, so the sides alternate.
        for (row, first) in turns.iter().take(2).enumerate() {
            let own = turns[row..].iter().step_by(2);
            let names: String = own.map(|turn| format!(" {:4}", name(turn))).collect();
            writeln!(output, "  {:5}{}", first.side, names.trim_end())?;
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
            let is_held = position.holder(card) == holder;
            let mark = if is_held { card.rank() } else { '.' };
            write!(output, "{gap}{mark}")?;
        }
        writeln!(output)?;
    }
    Ok(())
}

fn name(turn: &Turn) -> String {
    turn.card.map_or("pass".into(), |card| card.to_string())
}

pub fn write_json(output: &mut Output, number: u64, analysis: &Analysis) -> io::Result<()> {
    let first = analysis.first;
    let position = analysis.position;
    let margin = analysis.margin;
    let mover = match position.result() {
        None => format!("\"{}\"", position.mover()),
        Some(_) => "null".into(),
    };
    let winner = Side::winning(margin);
    write!(
        output,
        r#"{{"deal":{number},"first":"{first}","mover":{mover},"#
    )?;
    write!(output, r#""winner":"{winner}","margin":{margin}"#)?;
    for (name, holder) in HOLDERS {
        write!(output, r#","{}":"#, name.to_lowercase())?;
        let cards = Card::all().filter(|&card| position.holder(card) == holder);
        array(output, cards, |output, card| write!(output, "\"{card}\""))?;
    }
    let lists = [&analysis.played, &analysis.choices, &analysis.line];
    for (key, turns) in ["played", "moves", "line"].into_iter().zip(lists) {
        write!(output, r#","{key}":"#)?;
        array(output, turns, write_turn)?;
    }
    writeln!(output, "}}")
}

fn write_turn(output: &mut Output, turn: &Turn) -> io::Result<()> {
    let side = turn.side;
    let margin = turn.margin;
    let lost = turn.lost;
    let card = turn
        .card
        .map_or("null".into(), |card| format!("\"{card}\""));
    write!(
        output,
        r#"{{"player":"{side}","card":{card},"margin":{margin},"lost":{lost}}}"#
    )
}

//! The lists of every cut that `explain --all` adds in the terminal.

use std::io;

use super::model::{Cut, Explanation, Kind, PLAYERS, Shape};
use super::number::NumberFormat;
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::explanation::terminal::label;

pub fn write(output: &mut Output, screen: &Screen, explanation: &Explanation) -> io::Result<()> {
    match explanation.kind {
        Kind::Game => by_bush(output, screen, explanation),
        Kind::Position => by_player(output, &explanation.cuts()),
    }
}

fn by_bush(output: &mut Output, screen: &Screen, explanation: &Explanation) -> io::Result<()> {
    // A bush that stands alone is worth what the game is, so then the game needs no column.
    let is_sum = explanation.pieces.len() > 1;
    let mut key = String::from(
        "Every cut: `subtree` is the value of the branch with all it carries, as a bush of its \
         own. `cut leaves` is the bush afterwards, and `worth` its value.",
    );
    let mut columns = String::from("  branch   subtree  cut leaves           worth");
    if is_sum {
        key += " `game` is the value of the whole game then.";
        columns += "          game";
    }
    writeln!(output)?;
    screen.wrap(
        output,
        &format!("{key} `result` is for the player who cuts."),
    )?;
    for piece in explanation
        .pieces
        .iter()
        .filter(|piece| !piece.edges.is_empty())
    {
        let Shape::Bush(bush) = piece.shape else {
            continue;
        };
        writeln!(
            output,
            "\nBush {}, {bush}:\n{columns}  result",
            piece.number
        )?;
        let cuts = piece.edges.iter().filter_map(|edge| edge.cut.as_ref());
        for ((branch, player), cut) in bush.branches().zip(cuts) {
            let subtree = bush.subtree(branch).value();
            let rest = bush.cut(branch).expect("the bush has the branch");
            write!(
                output,
                "  {branch} {player:4} {subtree:>9}  {rest}  {:>9}",
                rest.value()
            )?;
            if is_sum {
                write!(output, " {:>13}", cut.value_after)?;
            }
            writeln!(output, "  {}", result(cut))?;
        }
    }
    Ok(())
}

fn by_player(output: &mut Output, cuts: &[&Cut]) -> io::Result<()> {
    let name = |cut: &Cut| label(cut.player, &cut.edge.label());
    let leaves = |cut: &Cut| cut.value_after.formatted(NumberFormat::Sentence);
    let width = cuts
        .iter()
        .map(|cut| leaves(cut).len())
        .fold("leaves".len(), usize::max);
    let row = |output: &mut Output, [cut, leaves, result, reply]: [&str; 4]| {
        writeln!(output, "  {cut:5}  {leaves:>width$}  {result:11}  {reply}")
    };
    for player in PLAYERS {
        let own = Vec::from_iter(cuts.iter().filter(|cut| cut.player == player));
        if !own.is_empty() {
            writeln!(output, "\nIf {player} starts:")?;
            let reply = format!("{}'s best reply", player.opponent());
            row(output, ["cut", "leaves", "result", &reply])?;
        }
        for cut in own {
            let reply = match &cut.reply {
                Some(reply) => {
                    format!(
                        "{} leaves {} and {}",
                        name(reply),
                        leaves(reply),
                        verb(reply)
                    )
                }
                None => "none: nothing is left to cut".into(),
            };
            row(output, [&name(cut), &leaves(cut), &result(cut), &reply])?;
        }
    }
    Ok(())
}

fn verb(cut: &Cut) -> &'static str {
    if cut.wins { "wins" } else { "loses" }
}

fn result(cut: &Cut) -> String {
    format!("{}{}", verb(cut), if cut.is_best { ", best" } else { "" })
}

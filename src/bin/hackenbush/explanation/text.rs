//! An explanation for the terminal.

use std::io::{self, Write};

use hackenbush::{Cut, Game, Value};

use super::sentences::{self, PLAYERS};
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::drawing::terminal;

pub fn explain(
    output: &mut Output,
    screen: &Screen,
    number: u64,
    game: &Game,
    all: bool,
) -> io::Result<()> {
    writeln!(output, "Game {number}\n")?;
    terminal::draw(output, screen, game.bushes(), |number, bush| {
        format!("bush {number}: {}", bush.value())
    })?;
    if !game.bushes().is_empty() {
        screen.wrap(
            output,
            "Each value is the simplest number between {best Blue cut | best Red cut}:",
        )?;
    }
    let digits = game.bushes().len().to_string().len();
    for (number, &bush) in (1_u64..).zip(game.bushes()) {
        writeln!(
            output,
            "  {number:digits$}  {bush}  {} = {}",
            bush.value(),
            sentences::reason(bush)
        )?;
    }
    screen.wrap(output, &format!("Sum: {}", sum(game)))?;
    screen.wrap(output, sentences::verdict(game))?;
    for player in PLAYERS {
        screen.wrap(output, &sentences::best_cut(game, player))?;
    }
    if all { list_cuts(output, game) } else { Ok(()) }
}

/// `1/2 + 1/2 - 1 = 0`
fn sum(game: &Game) -> String {
    let [first, rest @ ..] = game.bushes() else {
        return "0, as there are no bushes".into();
    };
    let mut text = first.value().to_string();
    for value in rest.iter().map(|bush| bush.value()) {
        text += &if value < Value::ZERO {
            format!(" - {}", -value)
        } else {
            format!(" + {value}")
        };
    }
    if rest.is_empty() {
        text
    } else {
        format!("{text} = {}", game.value())
    }
}

fn list_cuts(output: &mut Output, game: &Game) -> io::Result<()> {
    let mut cuts = PLAYERS.map(|player| game.cuts(player).peekable());
    for (index, bush) in game
        .bushes()
        .iter()
        .enumerate()
        .filter(|(_, bush)| bush.branch_count() > 0)
    {
        writeln!(output, "\nBush {}, {bush}:", index + 1)?;
        writeln!(
            output,
            "  branch   subtree  cut leaves           worth          game  result"
        )?;
        for (branch, _) in bush.branches() {
            let is_here = |cut: &Cut| (cut.bush, cut.branch) == (index, branch);
            let Some(cut) = cuts.iter_mut().find_map(|cuts| cuts.next_if(is_here)) else {
                continue;
            };
            let (subtree, worth) = (bush.subtree(branch).value(), cut.leaves.value());
            let result = if cut.wins() { "wins" } else { "loses" };
            let best = if cut.best { ", best" } else { "" };
            let Cut {
                player,
                leaves,
                value,
                ..
            } = cut;
            writeln!(
                output,
                "  {branch} {player:4} {subtree:>9}  {leaves}  {worth:>9} {value:>13}  {result}{best}"
            )?;
        }
    }
    Ok(())
}

//! An explanation for the terminal.

use std::io;

use hackenbush::{Cut, Game};

use super::sentences::{conclusion, options};
use super::trees::{trees, worth};
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::drawing::sentences::{PLAYERS, QUESTION, SIMPLICITY_RULE, sum};
use crate::drawing::terminal;

pub fn puzzle(output: &mut Output, screen: &Screen, game: &Game) -> io::Result<()> {
    terminal::draw(output, screen, trees(game, false, |_| Vec::new()))?;
    screen.wrap(output, QUESTION)
}

pub fn explain(output: &mut Output, screen: &Screen, game: &Game) -> io::Result<()> {
    let bushes = game.bushes();
    terminal::draw(output, screen, trees(game, true, worth))?;
    if !bushes.is_empty() {
        screen.wrap(output, terminal::LEGEND)?;
        screen.wrap(output, &format!("{SIMPLICITY_RULE}:"))?;
    }
    let digits = bushes.len().to_string().len();
    for (number, &bush) in (1_u64..).zip(bushes) {
        writeln!(
            output,
            "  bush {number:<digits$}  {} or {bush}",
            bush.to_notation()
        )?;
        writeln!(
            output,
            "       {:digits$}  is worth {} = {}",
            "",
            bush.value(),
            options(bush)
        )?;
    }
    let terms = bushes.iter().map(|bush| bush.value().to_string());
    screen.wrap_words(output, sum(terms, game.value()))?;
    conclusion(game)
        .sentences()
        .iter()
        .try_for_each(|sentence| screen.wrap(output, sentence))
}

pub fn list_cuts(output: &mut Output, screen: &Screen, game: &Game) -> io::Result<()> {
    // Alone, a bush is worth what the game is.
    let is_sum = game.bushes().len() > 1;
    let (game_key, game_heading) = match is_sum {
        true => (
            " `game` is the value of the whole game then.",
            "          game",
        ),
        false => ("", ""),
    };
    writeln!(output)?;
    screen.wrap(output, &format!(
        "Every cut: `subtree` is the value of the branch with all it carries, as a bush of its own. \
         `cut leaves` is the bush afterwards, and `worth` its value.{game_key} \
         `result` is for the player who cuts."
    ))?;
    let mut cuts = PLAYERS.map(|player| game.cuts(player).peekable());
    let bushes = game.bushes().iter().enumerate();
    for (index, bush) in bushes.filter(|(_, bush)| bush.branch_count() > 0) {
        writeln!(output, "\nBush {}, {bush}:", index + 1)?;
        writeln!(
            output,
            "  branch   subtree  cut leaves           worth{game_heading}  result"
        )?;
        for (branch, player) in bush.branches() {
            let is_here = |cut: &Cut| (cut.bush, cut.branch) == (index, branch);
            let Some(cut) = cuts.iter_mut().find_map(|cuts| cuts.next_if(is_here)) else {
                continue;
            };
            let (subtree, leaves) = (bush.subtree(branch).value(), cut.leaves);
            write!(
                output,
                "  {branch} {player:4} {subtree:>9}  {leaves}  {:>9}",
                leaves.value()
            )?;
            if is_sum {
                write!(output, " {:>13}", cut.value)?;
            }
            let result = if cut.wins() { "wins" } else { "loses" };
            let best = if cut.best { ", best" } else { "" };
            writeln!(output, "  {result}{best}")?;
        }
    }
    Ok(())
}

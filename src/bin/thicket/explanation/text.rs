//! An explanation for the terminal.

use std::io;

use hackenbush::thicket::{Analysis, Dyadic};

use super::{Explanation, Reply, working};
use crate::cli::phrase::counted;
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::drawing::sentences::{PLAYERS, QUESTION, SIMPLICITY_RULE, sum};
use crate::drawing::terminal::{self, label};
use crate::drawing::tree::DrawnTree;
use crate::numbers::briefly;

pub fn write(output: &mut Output, screen: &Screen, explanation: &Explanation) -> io::Result<()> {
    draw(output, screen, explanation)?;
    let (Some(analysis), Some(conclusion)) = (
        &explanation.analysis,
        explanation.conclusion(Dyadic::to_string),
    ) else {
        return screen.wrap(output, QUESTION);
    };
    if !explanation.pieces.is_empty() {
        screen.wrap(output, terminal::LEGEND)?;
        screen.wrap(output, &format!("{SIMPLICITY_RULE}:"))?;
    }
    let mut rules = Vec::new();
    for (index, (piece, value)) in explanation.pieces.iter().zip(&analysis.pieces).enumerate() {
        let (edges, options) = (
            counted(piece.len() as u64, "edge"),
            explanation.options(analysis, index, briefly),
        );
        writeln!(
            output,
            "  piece {}, of {edges}, is worth {value} = {options}",
            index + 1
        )?;
        if let Some((_, branches)) = explanation.remains.tree(piece)
            && let Some((rule, lines)) = working::of(&branches)
        {
            lines
                .iter()
                .try_for_each(|line| writeln!(output, "    {line}"))?;
            rules.extend((!rules.contains(&rule)).then_some(rule));
        }
    }
    rules
        .iter()
        .try_for_each(|rule| screen.wrap(output, rule))?;
    screen.wrap_words(
        output,
        sum(
            analysis.pieces.iter().map(Dyadic::to_string),
            &analysis.value,
        ),
    )?;
    conclusion
        .sentences()
        .iter()
        .try_for_each(|sentence| screen.wrap(output, sentence))?;
    explanation.replies.as_ref().map_or(Ok(()), |replies| {
        list_cuts(output, explanation, analysis, replies)
    })
}

/// Draws the pieces that are trees, and lists the edges of the others.
pub fn draw(output: &mut Output, screen: &Screen, explanation: &Explanation) -> io::Result<()> {
    let (remains, mut trees, mut listed) = (&explanation.remains, Vec::new(), Vec::new());
    for (index, piece) in explanation.pieces.iter().enumerate() {
        let Some((indices, mut branches)) = remains.tree(piece) else {
            listed.push((index + 1, piece));
            continue;
        };
        for (branch, edge) in branches.iter_mut().zip(indices) {
            branch.is_marked = explanation.is_marked(edge);
        }
        let mut captions = vec![format!("piece {}", index + 1)];
        captions.extend(
            explanation
                .analysis
                .as_ref()
                .map(|analysis| format!("worth {}", briefly(&analysis.pieces[index]))),
        );
        trees.push(DrawnTree { branches, captions });
    }
    terminal::draw(output, screen, trees.into_iter())?;
    for (number, piece) in listed {
        writeln!(
            output,
            "Piece {number} has a cycle, so it is listed; `explain --svg` draws it."
        )?;
        for &edge in piece {
            let (owner, is_marked) = (remains.now.edges()[edge].owner, explanation.is_marked(edge));
            let label = String::from(if is_marked { "" } else { " " })
                + &label(owner, &remains.number(edge).to_string(), is_marked);
            writeln!(
                output,
                "  {}{}",
                screen.paint(owner, &format!("{label:8}")),
                remains.ends(edge)
            )?;
        }
        writeln!(output)?;
    }
    Ok(())
}

fn list_cuts(
    output: &mut Output,
    explanation: &Explanation,
    analysis: &Analysis,
    replies: &[Option<Reply>],
) -> io::Result<()> {
    let width = analysis
        .cuts
        .iter()
        .map(|cut| briefly(&cut.value).len())
        .fold("leaves".len(), usize::max);
    for player in PLAYERS {
        let (opponent, mut cuts) = (
            player.opponent(),
            analysis
                .cuts
                .iter()
                .filter(|cut| cut.player == player)
                .peekable(),
        );
        if cuts.peek().is_some() {
            writeln!(
                output,
                "\nIf {player} starts:\n  cut    {:>width$}  result       {opponent}'s best reply",
                "leaves"
            )?;
        }
        for cut in cuts {
            let name = label(
                player,
                &explanation.remains.number(cut.edge).to_string(),
                false,
            );
            let result = String::from(if cut.wins() { "wins" } else { "loses" })
                + if cut.best { ", best" } else { "" };
            let reply = match &replies[cut.edge] {
                Some(Reply { number, value }) => format!(
                    "{} leaves {} and {}",
                    label(opponent, &number.to_string(), false),
                    briefly(value),
                    if cut.wins() { "loses" } else { "wins" }
                ),
                None => "none: nothing is left to cut".into(),
            };
            writeln!(
                output,
                "  {name:5}  {:>width$}  {result:11}  {reply}",
                briefly(&cut.value)
            )?;
        }
    }
    Ok(())
}

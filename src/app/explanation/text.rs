//! An explanation for the terminal.

use std::io;

use super::model::{EdgeName, Explanation, Piece, Shape, Worth};
use super::number::NumberFormat;
use super::sentences::{SIMPLICITY_RULE, signed};
use super::terminal;
use super::winning_cuts::edge_list;
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::text::phrase::counted;

/// The web page shows an explanation beside its own picture, in which edges have numbers and
/// vertices have no names. There the text draws nothing, and speaks only of those numbers.
pub const IS_BESIDE_A_BOARD: bool = cfg!(hackenbush_engine);

pub fn write(output: &mut Output, screen: &Screen, explanation: &Explanation) -> io::Result<()> {
    let pieces = &explanation.pieces;
    if !IS_BESIDE_A_BOARD {
        writeln!(output, "{}\n", explanation.heading())?;
        draw(output, screen, pieces)?;
    }
    if let Some(conclusion) = &explanation.conclusion {
        if let Some(player) = conclusion.player_with_winning_cut()
            && !IS_BESIDE_A_BOARD
        {
            screen.wrap(output, terminal::legend(player))?;
        }
        write_worths(output, screen, pieces)?;
        let values = pieces
            .iter()
            .filter_map(|piece| Some(piece.worth.as_ref()?.value.to_string()));
        let terms = Vec::from_iter(signed(values)).join(" ");
        match pieces.len() {
            0 => writeln!(output, "Sum: 0")?,
            1 => {}
            _ => screen.wrap(output, &format!("Sum: {terms} = {}", conclusion.sum))?,
        }
    }
    for sentence in explanation.verdict(NumberFormat::Exact, usize::MAX) {
        screen.wrap(output, &sentence)?;
    }
    Ok(())
}

/// Draws the pieces that are trees, and lists the edges of the others.
pub fn draw(output: &mut Output, screen: &Screen, pieces: &[Piece]) -> io::Result<()> {
    let (listed, trees): (Vec<_>, Vec<_>) = pieces
        .iter()
        .partition(|piece| piece.shape == Shape::HasCycle);
    terminal::draw(output, screen, &trees)?;
    listed
        .into_iter()
        .try_for_each(|piece| list_edges(output, screen, piece))
}

/// Each piece's value with its working, and then the rules that the working used.
fn write_worths(output: &mut Output, screen: &Screen, pieces: &[Piece]) -> io::Result<()> {
    if !pieces.is_empty() {
        screen.wrap(output, &format!("{SIMPLICITY_RULE}:"))?;
    }
    let mut rules = Vec::new();
    for piece in pieces {
        let Some(worth) = &piece.worth else { continue };
        write_worth(output, piece, worth, pieces.len())?;
        if let Some(rule) = worth.working.as_ref().map(|working| working.rule)
            && !rules.contains(&rule)
        {
            rules.push(rule);
        }
    }
    rules
        .into_iter()
        .try_for_each(|rule| screen.wrap(output, rule))
}

fn list_edges(output: &mut Output, screen: &Screen, piece: &Piece) -> io::Result<()> {
    let name = if piece.is_alone {
        "It".into()
    } else {
        format!("Piece {}", piece.number)
    };
    writeln!(
        output,
        "{name} has a cycle, so it is listed; `explain --svg` draws it."
    )?;
    for edge in &piece.edges {
        let mut label = terminal::marked_label(edge);
        if !edge.is_marked() {
            label.insert(0, ' ');
        }
        let label = screen.paint(edge.owner, &format!("{label:8}"));
        writeln!(output, "  {label}{}", edge.name.ends().unwrap_or_default())?;
    }
    writeln!(output)
}

/// `count` is the number of pieces, whose lines are aligned.
fn write_worth(output: &mut Output, piece: &Piece, worth: &Worth, count: usize) -> io::Result<()> {
    let claim = format!(
        "is worth {} = {}",
        worth.value,
        worth.formatted_options(NumberFormat::Sentence)
    );
    let edges = if IS_BESIDE_A_BOARD {
        let mut numbers = Vec::from_iter(piece.edges.iter().map(|edge| edge.name.number()));
        numbers.sort_unstable();
        let name = |number| EdgeName::Numbered { number, ends: None };
        edge_list(&Vec::from_iter(numbers.into_iter().map(name)))
    } else {
        counted(piece.edges.len() as u64, "edge")
    };
    let width = format!("bush {count}").len();
    match (piece.shape, piece.name()) {
        (Shape::Bush(bush), Some(name)) => {
            writeln!(output, "  {name:width$}  {} or {bush}", bush.to_notation())?;
            writeln!(output, "  {:width$}  {claim}", "")
        }
        (Shape::Bush(bush), None) => writeln!(output, "  {} or {bush} {claim}", bush.to_notation()),
        (_, Some(name)) => writeln!(output, "  {name}, of {edges}, {claim}"),
        (_, None) if IS_BESIDE_A_BOARD => writeln!(output, "the figure {claim}"),
        (_, None) => writeln!(output, "  the position, of {edges}, {claim}"),
    }?;
    for line in worth.working.iter().flat_map(|working| &working.lines) {
        writeln!(output, "    {line}")?;
    }
    Ok(())
}

//! An explanation for the terminal.

use std::io;

use super::model::{Edge, Explanation, Piece, Shape, Worth};
use super::number::Room;
use super::sentences::{QUESTION, SIMPLICITY_RULE, signed};
use super::{winning_cuts, working};
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::drawing::terminal::{self, DrawnBranch, DrawnTree};
use crate::app::sequence::Sequence;
use crate::text::phrase::counted;

pub fn write(output: &mut Output, screen: &Screen, explanation: &Explanation) -> io::Result<()> {
    let pieces = &explanation.pieces;
    writeln!(output, "{}\n", explanation.heading())?;
    let count = draw(output, screen, pieces)?;
    let Some(conclusion) = &explanation.conclusion else {
        return screen.wrap(output, QUESTION);
    };
    if count > 0 {
        screen.wrap(output, terminal::LEGEND)?;
        screen.wrap(output, &format!("{SIMPLICITY_RULE}:"))?;
    }
    let mut rules = Vec::new();
    for piece in pieces.iter() {
        let Some(worth) = &piece.worth else { continue };
        write_worth(output, &piece, worth, count)?;
        if let Some(rule) = worth.working.as_ref().map(working::rule)
            && !rules.contains(&rule)
        {
            rules.push(rule);
        }
    }
    for rule in rules {
        screen.wrap(output, rule)?;
    }

    // The sum goes out a term at a time, since there may be millions.
    let terms = pieces
        .iter()
        .filter_map(|piece| Some(piece.worth?.value.to_string()));
    let total = match count {
        0 => Some(conclusion.sum.to_string()),
        1 => None,
        _ => Some(format!("= {}", conclusion.sum)),
    };
    screen.wrap_words(
        output,
        ["Sum:".into()]
            .into_iter()
            .chain(signed(terms))
            .chain(total),
    )?;
    for sentence in conclusion.sentences(Room::Unlimited) {
        screen.wrap(output, &sentence)?;
    }
    if let Some(player) = conclusion.player_with_winning_cut() {
        screen.wrap_words(output, winning_cuts::words(explanation, player))?;
    }
    Ok(())
}

/// Draws the pieces that are trees, and lists the edges of the others. Returns how many pieces
/// there are.
pub fn draw(output: &mut Output, screen: &Screen, pieces: &Sequence<Piece>) -> io::Result<usize> {
    let mut count = 0;
    let mut listed = Vec::new();
    let trees = pieces.iter().filter_map(|piece| {
        count += 1;
        if piece.shape == Shape::HasCycle {
            listed.push(piece);
            return None;
        }
        Some(drawn_tree(&piece))
    });
    terminal::draw(output, screen, trees)?;
    for piece in listed {
        list_edges(output, screen, &piece)?;
    }
    Ok(count)
}

fn drawn_branch(edge: &Edge) -> DrawnBranch {
    DrawnBranch {
        parent: edge.parent,
        owner: edge.owner,
        name: edge.name.label(),
        is_marked: edge.is_marked(),
    }
}

fn drawn_tree(piece: &Piece) -> DrawnTree {
    let branches = piece.edges.iter().map(drawn_branch);
    let mut captions = vec![piece.name()];
    if let Some(worth) = &piece.worth {
        captions.push(format!("worth {}", worth.value.within(Room::Sentence)));
    }
    DrawnTree {
        branches: branches.collect(),
        captions,
    }
}

fn list_edges(output: &mut Output, screen: &Screen, piece: &Piece) -> io::Result<()> {
    let number = piece.number;
    writeln!(
        output,
        "Piece {number} has a cycle, so it is listed; `explain --svg` draws it."
    )?;
    for edge in &piece.edges {
        let mut label = drawn_branch(edge).label();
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
    let name = piece.name();
    let claim = format!(
        "is worth {} = {}",
        worth.value,
        worth.options_within(Room::Sentence)
    );
    if let Shape::Bush(bush) = piece.shape {
        let width = format!("bush {count}").len();
        writeln!(output, "  {name:width$}  {} or {bush}", bush.to_notation())?;
        writeln!(output, "  {:width$}  {claim}", "")?;
    } else {
        let edges = counted(piece.edges.len() as u64, "edge");
        writeln!(output, "  {name}, of {edges}, {claim}")?;
    }
    for line in worth
        .working
        .iter()
        .flat_map(|working| working::lines(working, &piece.edges))
    {
        writeln!(output, "    {line}")?;
    }
    Ok(())
}

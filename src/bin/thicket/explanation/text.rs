//! An explanation for the terminal.

use std::io;

use hackenbush::thicket::Dyadic;

use super::study::{Piece, Study, briefly};
use crate::cli::phrase::counted;
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::drawing::sentences::{PLAYERS, QUESTION, sum, verdict};
use crate::drawing::terminal;

pub fn write(output: &mut Output, screen: &Screen, study: &Study) -> io::Result<()> {
    let worth = |value: Option<&Dyadic>| {
        Vec::from_iter(value.map(|value| format!("worth {}", briefly(value))))
    };
    terminal::draw(output, screen, study.figures(worth))?;
    for (number, piece) in (1..).zip(&study.pieces) {
        if piece.strokes(study).is_none() {
            writeln!(
                output,
                "Piece {number} has a cycle, so it is listed; --dot draws it."
            )?;
            list(output, screen, study, piece)?;
        }
    }
    let Some(analysis) = &study.analysis else {
        return writeln!(output, "{QUESTION}");
    };
    screen.wrap(output, terminal::LEGEND)?;
    for ((number, piece), value) in (1..).zip(&study.pieces).zip(&analysis.pieces) {
        let edges = counted(piece.edges.len() as u64, "edge");
        writeln!(output, "  piece {number}, of {edges}, is worth {value}")?;
    }
    screen.wrap_words(
        output,
        sum(
            analysis.pieces.iter().map(Dyadic::to_string),
            &analysis.value,
        ),
    )?;
    screen.wrap(output, verdict(analysis.value.outcome()))?;
    PLAYERS.into_iter().try_for_each(|player| {
        screen.wrap(output, &study.best_cut(analysis, player, Dyadic::to_string))
    })
}

fn list(output: &mut Output, screen: &Screen, study: &Study, piece: &Piece) -> io::Result<()> {
    for &edge in &piece.edges {
        let owner = study.position.edges()[edge].owner;
        let label = terminal::label(owner, &(edge + 1).to_string(), study.is_best(edge));
        let indent = if study.is_best(edge) { "" } else { " " };
        let label = screen.paint(owner, &format!("{:8}", indent.to_owned() + &label));
        writeln!(output, "  {label}{}", study.ends(edge))?;
    }
    writeln!(output)
}

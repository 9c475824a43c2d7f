//! Positions as a picture.

use std::io;

use super::Explanation;
use crate::cli::streams::Output;
use crate::drawing::figure::Figure;
use crate::drawing::picture::{self, Panel};
use crate::drawing::sentences::under_picture;
use crate::input::title;
use crate::layout;
use crate::numbers::{briefly, very_briefly};

/// Labels with values need more room between the edges.
const ENLARGEMENT_FOR_VALUES: f32 = 1.7;

/// The characters to leave room for under a figure, on a sheet and in a single picture. A puzzle
/// leaves it too, so that its figures stand where those of its key do.
const CAPTION_WIDTHS: (usize, usize) = (11, 19);

/// One position in full, or several on a sheet. With `all`, each edge shows what its cut leaves.
pub fn write(output: &mut Output, explanations: &[Explanation], all: bool) -> io::Result<()> {
    let is_sheet = explanations.len() > 1;
    let mut panels = Vec::new();
    for explanation in explanations {
        let mut conclusion = explanation.conclusion(if is_sheet { very_briefly } else { briefly });
        // The picture shows no names of vertices, so they are left out where room is short.
        for cut in conclusion
            .iter_mut()
            .flat_map(|conclusion| conclusion.best_cuts.iter_mut().flatten())
            .filter(|_| is_sheet)
        {
            cut.name
                .truncate(cut.name.find(" (").unwrap_or(cut.name.len()));
        }
        let mut lines = under_picture(conclusion, is_sheet);
        lines.extend(all.then(|| "Beside each edge is the value that its cut leaves.".into()));
        let figures = figures(explanation, is_sheet, all);
        let heading = match title(&explanation.remains.original) {
            Some(title) if is_sheet => format!(
                "{}. {title}{}",
                explanation.number,
                explanation.after_cutting()
            ),
            Some(title) => title + &explanation.after_cutting(),
            None if is_sheet || !explanation.after.is_empty() => explanation.heading(),
            None => String::new(),
        };
        panels.push(Panel {
            heading,
            figures: Box::new(move || Box::new(figures.clone().into_iter())),
            lines,
        });
    }
    picture::write(output, &panels, explanations[0].analysis.is_some())
}

fn figures(explanation: &Explanation, is_sheet: bool, all: bool) -> Vec<Figure> {
    let remains = &explanation.remains;
    let figure = |group: Vec<layout::PlacedEdge>| {
        let holds = |&piece: &usize| {
            group
                .iter()
                .any(|edge| edge.number == remains.number(explanation.pieces[piece][0]))
        };
        let pieces = Vec::from_iter((0..explanation.pieces.len()).filter(holds));
        let edges = group.iter().map(|placed| {
            let (mut edge, index) = (
                placed.drawn(&remains.original),
                remains.index(placed.number).ok(),
            );
            (edge.is_standing, edge.is_marked) = (
                index.is_some(),
                index.is_some_and(|index| explanation.is_marked(index)),
            );
            if all {
                edge.curve = edge.curve.scaled(ENLARGEMENT_FOR_VALUES);
                let cut = index.and_then(|index| explanation.cut(index));
                edge.label += &cut.map_or(String::new(), |cut| {
                    format!(": {}", very_briefly(&cut.value))
                });
            }
            edge
        });
        let least_caption_width = if is_sheet {
            CAPTION_WIDTHS.0
        } else {
            CAPTION_WIDTHS.1
        };
        Figure {
            least_caption_width,
            ..Figure::new(edges.collect(), captions(explanation, &pieces, is_sheet))
        }
    };
    layout::groups(&remains.original)
        .into_iter()
        .map(figure)
        .collect()
}

/// A figure has several pieces if their author placed them together, or a cut has split it.
fn captions(explanation: &Explanation, pieces: &[usize], is_sheet: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for &piece in pieces {
        let first_edge = explanation.remains.number(explanation.pieces[piece][0]);
        lines.push(match pieces {
            [_] => format!("piece {}", piece + 1),
            _ => format!("piece {}, with edge {first_edge}", piece + 1),
        });
        let analysis = explanation.analysis.as_ref();
        lines.push(analysis.map_or(String::new(), |analysis| {
            format!("= {}", very_briefly(&analysis.pieces[piece]))
        }));
        if !is_sheet {
            lines.push(analysis.map_or(String::new(), |analysis| {
                explanation.options(analysis, piece, very_briefly)
            }));
        }
    }
    lines
}

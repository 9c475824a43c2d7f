//! Games as a picture.

use std::io;

use hackenbush::{Bush, Game};

use super::sentences::{conclusion, options};
use super::trees::trees;
use crate::cli::streams::Output;
use crate::drawing::figure::{DrawnEdge, Figure};
use crate::drawing::picture::{self, Panel};
use crate::drawing::sentences::under_picture;
use crate::drawing::tree::{self, DrawnBranch, DrawnTree};

type Captions = fn(Bush) -> Vec<String>;

/// One game in full, or several on a sheet. Each comes with its number.
pub fn explain(output: &mut Output, games: &[(u64, Game)], is_puzzle: bool) -> io::Result<()> {
    let is_sheet = games.len() > 1;
    let captions: Captions = match (is_puzzle, is_sheet) {
        (true, _) => |_| vec![String::new()],
        (false, true) => |bush| vec![format!("= {}", bush.value())],
        (false, false) => in_full,
    };
    let mut panels = Vec::new();
    for (number, game) in games {
        panels.push(Panel {
            heading: if is_sheet {
                format!("Game {number}")
            } else {
                String::new()
            },
            figures: Box::new(move || Box::new(trees(game, !is_puzzle, captions).map(figure))),
            lines: under_picture((!is_puzzle).then(|| conclusion(game)), is_sheet),
        });
    }
    picture::write(output, &panels, !is_puzzle)
}

fn in_full(bush: Bush) -> Vec<String> {
    let worth = format!("worth {}", bush.value());
    vec![worth, options(bush), bush.to_notation(), bush.to_string()]
}

fn figure(DrawnTree { branches, captions }: DrawnTree) -> Figure {
    let edge = |(
        curve,
        DrawnBranch {
            owner,
            name,
            is_marked,
            ..
        },
    )| DrawnEdge {
        label: name.clone(),
        name,
        owner,
        curve,
        is_marked,
        is_standing: true,
    };
    Figure::new(
        tree::lines(&branches)
            .into_iter()
            .zip(branches)
            .map(edge)
            .collect(),
        captions,
    )
}

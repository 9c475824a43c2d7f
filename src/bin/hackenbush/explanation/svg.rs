//! Games as a picture.

use std::io;

use hackenbush::{Bush, Game};

use super::figures::figures;
use super::sentences::{best_cut, reason};
use crate::cli::streams::Output;
use crate::drawing::picture::{self, Panel};
use crate::drawing::sentences::{PLAYERS, question, short_verdict, verdict};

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
            heading: format!("Game {number}"),
            figures: Box::new(move || Box::new(figures(game, !is_puzzle, captions))),
            lines: match (is_puzzle, is_sheet) {
                (true, _) => question(),
                (false, true) => short_verdict(game.value(), game.outcome()),
                (false, false) => conclusion(game),
            },
        });
    }
    picture::write(output, &panels, !is_puzzle)
}

fn in_full(bush: Bush) -> Vec<String> {
    let worth = format!("worth {}", bush.value());
    vec![worth, reason(bush), bush.to_notation(), bush.to_string()]
}

fn conclusion(game: &Game) -> Vec<String> {
    let mut lines = vec![
        "Each value is the simplest number between {best Blue cut | best Red cut}.".into(),
        format!("Sum: {}", game.value()),
        verdict(game.outcome()).into(),
    ];
    lines.extend(PLAYERS.map(|player| best_cut(game, player)));
    lines
}

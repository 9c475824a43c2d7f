//! The bushes of a game, ready to draw.

use hackenbush::{Bush, Cut, Game, Tree};

use crate::drawing::figure::{Figure, Stroke};
use crate::drawing::sentences::PLAYERS;

/// Each bush, with its number and then `captions` under it, and the best cuts if `is_marked`.
pub fn figures(
    game: &Game,
    is_marked: bool,
    captions: fn(Bush) -> Vec<String>,
) -> impl Iterator<Item = Figure> {
    let is_shown = move |cut: &Cut| cut.best && is_marked;
    let mut best = PLAYERS.map(|player| game.cuts(player).filter(is_shown).peekable());
    game.bushes().iter().enumerate().map(move |(index, &bush)| {
        let mut strokes = Vec::new();
        for ((parent, owner), (branch, _)) in Tree::from(bush).branches().zip(bush.branches()) {
            let is_here = |cut: &Cut| (cut.bush, cut.branch) == (index, branch);
            let is_best = best.iter_mut().any(|cuts| cuts.next_if(is_here).is_some());
            strokes.push(Stroke {
                parent,
                owner,
                name: branch.to_string(),
                is_best,
            });
        }
        let mut captions = captions(bush);
        captions.insert(0, format!("bush {}", index + 1));
        Figure { strokes, captions }
    })
}

pub fn worth(bush: Bush) -> Vec<String> {
    vec![format!("worth {}", bush.value())]
}

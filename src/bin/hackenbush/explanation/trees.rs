//! The bushes of a game, ready to draw.

use hackenbush::{Bush, Cut, Game, Tree};

use crate::drawing::sentences::PLAYERS;
use crate::drawing::tree::{DrawnBranch, DrawnTree};

/// Each bush, with its number and then `captions` under it, and the best winning cuts if `has_marks`.
pub fn trees(
    game: &Game,
    has_marks: bool,
    captions: fn(Bush) -> Vec<String>,
) -> impl Iterator<Item = DrawnTree> {
    let is_shown = move |cut: &Cut| cut.best && cut.wins() && has_marks;
    let mut best = PLAYERS.map(|player| game.cuts(player).filter(is_shown).peekable());
    game.bushes().iter().enumerate().map(move |(index, &bush)| {
        let mut branches = Vec::new();
        for ((parent, owner), (branch, _)) in Tree::from(bush).branches().zip(bush.branches()) {
            let is_here = |cut: &Cut| (cut.bush, cut.branch) == (index, branch);
            let is_marked = best.iter_mut().any(|cuts| cuts.next_if(is_here).is_some());
            branches.push(DrawnBranch {
                parent,
                owner,
                name: branch.to_string(),
                is_marked,
            });
        }
        let mut captions = captions(bush);
        captions.insert(0, format!("bush {}", index + 1));
        DrawnTree { branches, captions }
    })
}

pub fn worth(bush: Bush) -> Vec<String> {
    vec![format!("worth {}", bush.value())]
}

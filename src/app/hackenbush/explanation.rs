//! The facts of an explanation, for a game of bushes.

use std::io;

use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::explanation::model::{
    Conclusion, Cut, Edge, EdgeName, Explanation, Kind, PLAYERS, Piece, Shape, Worth,
};
use crate::app::explanation::number::Number;
use crate::app::explanation::text;
use crate::app::sequence::Sequence;
use crate::bush::Bush;
use crate::game::{self, Game};
use crate::tree::Tree;

/// The game with no values.
pub fn puzzle(number: u64, game: &Game) -> Explanation<'_> {
    Explanation {
        kind: Kind::Game,
        number,
        title: None,
        cuts_made: Vec::new(),
        pieces: Sequence::new(|| unsolved_pieces(game)),
        conclusion: None,
    }
}

pub fn solved(number: u64, game: &Game) -> Explanation<'_> {
    Explanation {
        pieces: Sequence::new(|| solved_pieces(game)),
        conclusion: Some(Conclusion {
            sum: Number::Short(game.value()),
            outcome: game.outcome(),
            best_cuts: PLAYERS.map(|player| game.best_cut(player).map(describe)),
        }),
        ..puzzle(number, game)
    }
}

/// Explains a game that a contestant got wrong.
pub fn write(output: &mut Output, number: u64, game: &Game) -> io::Result<()> {
    text::write(output, &Screen::detect(), &solved(number, game))
}

pub fn describe(cut: game::Cut) -> Cut {
    Cut {
        player: cut.player,
        edge: EdgeName::Branch {
            bush: cut.bush + 1,
            branch: cut.branch,
        },
        value_after: Number::Short(cut.value),
        wins: cut.wins(),
        is_best: cut.best,
        reply: None,
    }
}

fn unsolved_pieces(game: &Game) -> impl Iterator<Item = Piece> {
    (1..)
        .zip(game.bushes())
        .map(|(number, &bush)| piece(number, bush))
}

fn piece(number: usize, bush: Bush) -> Piece {
    let tree = Tree::from(bush);
    let edges = tree
        .branches()
        .zip(bush.branches())
        .map(|((parent, owner), (branch, _))| Edge {
            name: EdgeName::Branch {
                bush: number,
                branch,
            },
            owner,
            parent,
            cut: None,
        });
    Piece {
        number,
        shape: Shape::Bush(bush),
        edges: edges.collect(),
        worth: None,
    }
}

fn solved_pieces(game: &Game) -> impl Iterator<Item = Piece> {
    // Each player's cuts come in the order of that player's branches.
    let mut cuts = PLAYERS.map(|player| game.cuts(player));
    unsolved_pieces(game)
        .zip(game.bushes())
        .map(move |(mut piece, &bush)| {
            for edge in &mut piece.edges {
                edge.cut = cuts[edge.owner as usize].next().map(describe);
            }
            let alone = Game::from(vec![bush]);
            piece.worth = Some(Worth {
                value: Number::Short(bush.value()),
                options: PLAYERS.map(|player| Some(Number::Short(alone.best_cut(player)?.value))),
                working: None,
            });
            piece
        })
}

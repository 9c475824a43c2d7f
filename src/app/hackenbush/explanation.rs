//! The facts of an explanation, for a game of bushes.

use std::io;

use crate::app::cli::failure::Failure;
use crate::app::cli::streams::Output;
use crate::app::drawing::screen::Screen;
use crate::app::explanation::model::{
    Conclusion, Cut, Edge, EdgeName, Explanation, Kind, PLAYERS, Piece, Shape, Worth,
};
use crate::app::explanation::number::Number;
use crate::app::explanation::text;
use crate::bush::Bush;
use crate::bush::branch::Branch;
use crate::game::{self, Game};
use crate::tree::Tree;

/// Far more than anyone reads. An explanation takes some kilobytes for each bush.
const MOST_BUSHES: usize = 10_000;

pub fn check_size(number: u64, game: &Game) -> Result<(), Failure> {
    match game.bushes().len() {
        ..=MOST_BUSHES => Ok(()),
        count => Err(Failure::new(format_args!(
            "game {number} has {count} bushes, and at most {MOST_BUSHES} are drawn"
        ))
        .hint("`explain --json` takes any number")),
    }
}

/// The game with no values.
pub fn puzzle(number: u64, game: &Game) -> Explanation {
    Explanation {
        kind: Kind::Game,
        number,
        title: None,
        cuts_made: Vec::new(),
        pieces: (1..)
            .zip(game.bushes())
            .map(|(number, &bush)| piece(game, number, bush))
            .collect(),
        conclusion: None,
    }
}

pub fn solved(number: u64, game: &Game) -> Explanation {
    let mut explanation = puzzle(number, game);
    // Each player's cuts come in the order of that player's branches.
    let mut cuts = PLAYERS.map(|player| game.cuts(player));
    for (piece, &bush) in explanation.pieces.iter_mut().zip(game.bushes()) {
        for edge in &mut piece.edges {
            edge.cut = cuts[edge.owner as usize]
                .next()
                .map(|cut| describe(game, cut));
        }
        let alone = Game::from(vec![bush]);
        piece.worth = Some(Worth {
            value: Number::Short(bush.value()),
            options: PLAYERS.map(|player| Some(Number::Short(alone.best_cut(player)?.value))),
            working: None,
        });
    }
    explanation.conclusion = Some(Conclusion {
        sum: Number::Short(game.value()),
        outcome: game.outcome(),
        best_cuts: PLAYERS.map(|player| Some(describe(game, game.best_cut(player)?))),
    });
    explanation
}

/// Gives each cut of a solved game the opponent's best reply.
pub fn add_replies(explanation: &mut Explanation, game: &Game) {
    let edges = explanation
        .pieces
        .iter_mut()
        .flat_map(|piece| &mut piece.edges);
    for cut in edges.filter_map(|edge| edge.cut.as_mut()) {
        if let EdgeName::Branch { bush, branch } = cut.edge {
            let mut after = game.clone();
            after.cut(bush.map_or(0, |number| number - 1), branch);
            cut.reply = after
                .best_cut(cut.player.opponent())
                .map(|reply| Box::new(describe(game, reply)));
        }
    }
}

/// Explains a game that a contestant got wrong.
pub fn write(output: &mut Output, number: u64, game: &Game) -> io::Result<()> {
    if game.bushes().len() > MOST_BUSHES {
        return writeln!(
            output,
            "It is worth {}, and is too large to draw.",
            game.value()
        );
    }
    text::write(output, &Screen::detect(), &solved(number, game))
}

fn name(game: &Game, number: usize, branch: Branch) -> EdgeName {
    let bush = (game.bushes().len() > 1).then_some(number);
    EdgeName::Branch { bush, branch }
}

pub fn describe(game: &Game, cut: game::Cut) -> Cut {
    Cut {
        player: cut.player,
        edge: name(game, cut.bush + 1, cut.branch),
        value_after: Number::Short(cut.value),
        wins: cut.wins(),
        is_best: cut.best,
        reply: None,
    }
}

fn piece(game: &Game, number: usize, bush: Bush) -> Piece {
    let tree = Tree::from(bush);
    let edges = tree
        .branches()
        .zip(bush.branches())
        .map(|((parent, owner), (branch, _))| Edge {
            name: name(game, number, branch),
            owner,
            parent,
            cut: None,
        });
    Piece {
        number,
        is_alone: game.bushes().len() == 1,
        shape: Shape::Bush(bush),
        edges: edges.collect(),
        worth: None,
    }
}

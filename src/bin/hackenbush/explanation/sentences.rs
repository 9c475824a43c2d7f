//! What the text, the picture and the game all say in the same words.

use hackenbush::{Bush, Cut, Game};

use crate::drawing::sentences::{self, Conclusion, DescribedCut, PLAYERS};

/// `{best Blue cut | best Red cut}`, as the values they leave of this bush alone.
pub fn options(bush: Bush) -> String {
    let alone = Game::from_iter([bush]);
    sentences::options(
        PLAYERS.map(|player| alone.best_cut(player).map(|cut| cut.value.to_string())),
    )
}

pub fn describe(cut: Cut) -> DescribedCut {
    DescribedCut {
        player: cut.player,
        name: format!("bush {}, branch {}", cut.bush + 1, cut.branch),
        value: cut.value.to_string(),
        wins: cut.wins(),
    }
}

pub fn conclusion(game: &Game) -> Conclusion {
    Conclusion {
        sum: game.value().to_string(),
        outcome: game.outcome(),
        best_cuts: PLAYERS.map(|player| game.best_cut(player).map(describe)),
    }
}

//! What the text, the picture and the game all say in the same words.

use hackenbush::{Bush, Cut, Game, Player};

use crate::drawing::sentences::{self, PLAYERS};

/// `{best Blue cut | best Red cut}`, as the values they leave of this bush alone.
pub fn reason(bush: Bush) -> String {
    let alone = Game::from_iter([bush]);
    let [blue, red] = PLAYERS.map(|player| alone.best_cut(player).map(|cut| cut.value.to_string()));
    format!(
        "{{{} | {}}}",
        blue.unwrap_or_default(),
        red.unwrap_or_default()
    )
}

/// `bush 2, branch A`
pub fn name(cut: &Cut) -> String {
    format!("bush {}, branch {}", cut.bush + 1, cut.branch)
}

pub fn best_cut(game: &Game, player: Player) -> String {
    let cut = game.best_cut(player);
    sentences::best_cut(player, cut.map(|cut| (name(&cut), cut.value, cut.wins())))
}

//! What the text, the picture and the game all say in the same words.

use hackenbush::{Bush, Cut, Game, Outcome, Player};

pub const PLAYERS: [Player; 2] = [Player::Blue, Player::Red];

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

pub fn verdict(game: &Game) -> &'static str {
    match game.outcome() {
        Outcome::Blue => "The sum is above zero, so Blue wins, whoever starts (B).",
        Outcome::Red => "The sum is below zero, so Red wins, whoever starts (R).",
        Outcome::Second => "The sum is zero, so the second player wins (2).",
    }
}

/// `bush 2, branch A`
pub fn name(cut: &Cut) -> String {
    format!("bush {}, branch {}", cut.bush + 1, cut.branch)
}

pub fn best_cut(game: &Game, player: Player) -> String {
    let Some(cut) = game.best_cut(player) else {
        return format!("{player} has nothing to cut, and loses on moving first.");
    };
    let result = if cut.wins() { "wins" } else { "loses" };
    format!(
        "{player}'s best cut is {}: it leaves {} and {result}.",
        name(&cut),
        cut.value
    )
}

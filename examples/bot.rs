//! A perfect player, as Blue, against one that always cuts its first branch.
//!
//! ```sh
//! cargo run --release --example bot -- "2 RRBBR.RBR.B..RB BBRR..........."
//! ```

use std::error::Error;

use hackenbush::{Cut, Game, Player};

fn choose(game: &Game, player: Player) -> Option<Cut> {
    match player {
        Player::Blue => game.best_cut(player),
        Player::Red => game.cuts(player).next(),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::env::args()
        .nth(1)
        .ok_or("give a game: a count, then the bushes")?;
    let (mut game, mut mover): (Game, _) = (text.parse()?, Player::Blue);
    println!("With best play {} would win.", game.outcome().winner(mover));
    while let Some(cut) = choose(&game, mover) {
        let bush = cut.bush + 1;
        let branch = cut.branch;
        let value = cut.value;
        println!("{mover} cuts branch {branch} of bush {bush}, which leaves {value}.");
        game.cut(cut.bush, branch);
        mover = mover.opponent();
    }
    println!("{mover} has nothing to cut, so {} wins.", mover.opponent());
    Ok(())
}

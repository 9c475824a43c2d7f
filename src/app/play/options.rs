//! The options that both `play` commands have.

use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::explanation::model::PLAYERS;
use crate::bush::player::Player;

#[derive(Clone, Copy)]
pub struct Sides {
    /// The colour of the person at the keyboard, or `None` if people play both.
    pub you: Option<Player>,
    pub first: Player,
}

impl Sides {
    pub fn new(arguments: &Arguments) -> Result<Sides, Failure> {
        arguments.at_most_one_of(&["--colour", "--color", "--two-players"])?;
        let colour = arguments
            .choice("--colour", PLAYERS)?
            .or(arguments.choice("--color", PLAYERS)?)
            .unwrap_or(Player::Blue);
        Ok(Sides {
            you: (!arguments.has("--two-players")).then_some(colour),
            first: arguments.choice("--first", PLAYERS)?.unwrap_or(colour),
        })
    }

    /// Who should be able to win a random position: you, or else whoever starts.
    pub fn favoured(self) -> Player {
        self.you.unwrap_or(self.first)
    }
}

/// Whether the position is to be a random one, and not one that the operands give.
pub fn wants_random(arguments: &Arguments) -> Result<bool, Failure> {
    match &arguments.operands[..] {
        [] if arguments.has("--game") => Err(arguments.misuse("--game needs a file")),
        [] => Ok(true),
        _ if arguments.has("--seed") => {
            Err(arguments.misuse("--seed cannot be used with a position or a file"))
        }
        [only] if only == "-" => {
            Err(arguments.misuse("standard input is for your cuts, so name a file"))
        }
        _ => Ok(false),
    }
}

//! The options that both `play` commands have.

use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::explanation::model::PLAYERS;
use crate::bush::player::Player;

const YOUR_SIDE: &[&str] = &["--colour", "--color", "--two-players"];

#[derive(Clone, Copy)]
pub struct Sides {
    /// The colour of the person at the keyboard, or `None` if people play both.
    pub you: Option<Player>,
    pub first: Player,
}

/// What options have said of the sides. A page chooses the rest itself, level by level.
pub struct ChosenSides {
    /// Blue, Red or `both`.
    pub you: Option<String>,
    pub first: Option<Player>,
}

impl Sides {
    pub fn new(arguments: &Arguments) -> Result<Sides, Failure> {
        arguments.at_most_one_of(YOUR_SIDE)?;
        let colour = arguments
            .choice("--colour", PLAYERS)?
            .or(arguments.choice("--color", PLAYERS)?)
            .unwrap_or(Player::Blue);
        Ok(Sides {
            you: (!arguments.has("--two-players")).then_some(colour),
            first: arguments.choice("--first", PLAYERS)?.unwrap_or(colour),
        })
    }

    /// Leaves out the defaults.
    pub fn chosen(self, arguments: &Arguments) -> ChosenSides {
        let you = self.you.map_or("both".into(), |you| you.to_string());
        let has_chosen = YOUR_SIDE.iter().any(|option| arguments.has(option));
        ChosenSides {
            you: has_chosen.then_some(you),
            first: arguments.has("--first").then_some(self.first),
        }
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

//! Where games come from: the command line, a file or a paste.

use hackenbush::{Game, Games, Note};

use crate::cli::arguments::Arguments;
use crate::cli::failure::Failure;
use crate::cli::selection;
use crate::cli::source::{self, QUOTING_HINT, Source};
use crate::cli::streams;

pub const PROMPT: &str = "Paste the input: a count of games, then each game's count and bushes. \
Then press Enter.\nIf you leave out the count of games, end with {end}.";

/// Visits the games that the operands stand for, or only the one that `--game` names,
/// once all the input is accepted. Returns any notes.
pub fn for_each_game(
    arguments: &Arguments,
    visit: &mut dyn FnMut(u64, Game) -> Result<(), Failure>,
) -> Result<Vec<String>, Failure> {
    let mut notes = Vec::new();
    selection::for_each(arguments, "game", visit, &mut |visit| {
        read(arguments, visit).map(|found| notes = found)
    })?;
    Ok(notes)
}

fn read(
    arguments: &Arguments,
    visit: &mut dyn FnMut(u64, Game) -> Result<(), Failure>,
) -> Result<Vec<String>, Failure> {
    let Source::File(file) = source::of(&arguments.operands) else {
        let game = source::parse(&arguments.operands, Game::from_notation).map_err(|failure| {
            match arguments.command() {
                // The library's hint gives the command that values a tree too large for a bush.
                "play" => failure.reworded("valued with: thicket", "played with: thicket play"),
                _ => failure,
            }
        })?;
        visit(1, game)?;
        return Ok(Vec::new());
    };
    let is_named = file.is_some_and(|file| file != "-");
    let (mut games, mut count) = (Games::new(streams::open(file, PROMPT)?), 0);
    for game in &mut games {
        let game = game.map_err(|error| match Failure::from(error) {
            failure if is_named && count == 0 => failure.hint(QUOTING_HINT),
            failure => failure,
        })?;
        count += 1;
        visit(count, game)?;
    }
    let mut notes: Vec<String> = games.notes().iter().map(Note::to_string).collect();
    if count == 0 {
        notes.push("the input has no games".into());
        notes.extend(is_named.then(|| QUOTING_HINT.into()));
    }
    Ok(notes)
}

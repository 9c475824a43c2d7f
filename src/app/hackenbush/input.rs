//! Where games come from: the command line, a file or a paste.

use std::ffi::OsStr;
use std::io::Write;

use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::selection;
use crate::app::cli::source::{self, QUOTING_HINT, Source};
use crate::app::cli::streams::{self, BufferedStdout, END_KEYS, tell_notes};
use crate::game::Game;
use crate::judge::games::Games;
use crate::text::error::{Error, ErrorKind};
use crate::text::input::Input;
use crate::text::note::Note;
use crate::tree::conversions::read_game;

pub fn open(file: Option<&OsStr>) -> Result<Input<'static>, Error> {
    let prompt = format!(
        "Paste the input: a count of games, then each game's count and bushes. Then press Enter.\n\
         If you leave out the count of games, end with {END_KEYS}."
    );
    streams::open(file, &prompt, is_complete)
}

/// With no count of games, more games may always follow.
fn is_complete(paste: &[u8]) -> bool {
    let mut games = Games::new(paste);
    match games.find_map(Result::err).map(|error| error.kind()) {
        Some(ErrorKind::Empty | ErrorKind::TooFewGames | ErrorKind::TooFewBushes) => false,
        Some(_) => true,
        None => !matches!(games.notes().last(), Some(Note::NoCount { .. })),
    }
}

/// Visits the games that the operands stand for, or only the one that `--game` names,
/// once all the input is accepted.
pub fn for_each_game(
    arguments: &Arguments,
    visit: &mut dyn FnMut(u64, Game) -> Result<(), Failure>,
) -> Result<(), Failure> {
    selection::for_each(arguments, "game", visit, &mut |visit| {
        read(arguments, visit)
    })
}

fn read(
    arguments: &Arguments,
    visit: &mut dyn FnMut(u64, Game) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Source::File(file) = source::of(&arguments.operands) else {
        let game = source::parse(&arguments.operands, |text| match arguments.command {
            "play" => read_game(text, |trees| {
                format!("any tree can be played with: thicket play {trees}")
            }),
            _ => Game::from_notation(text),
        })?;
        return visit(1, game);
    };
    let is_named = file.is_some_and(|file| file != "-");
    let mut games = Games::new(open(file)?);
    let mut count = 0;
    for game in &mut games {
        let game = game.map_err(|error| match Failure::from(error) {
            failure if is_named && count == 0 => failure.hint(QUOTING_HINT),
            failure => failure,
        })?;
        count += 1;
        visit(count, game)?;
    }
    BufferedStdout.flush()?;
    tell_notes(games.notes());
    if count == 0 {
        tell_notes(
            ["the input has no games"]
                .into_iter()
                .chain(is_named.then_some(QUOTING_HINT)),
        );
    }
    Ok(())
}

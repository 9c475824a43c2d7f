//! Where positions come from: the command line, files or a paste.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::selection;
use crate::app::cli::source;
use crate::app::cli::streams::{self, END_KEYS, Output};
use crate::text::error::Error;
use crate::text::phrase::Escaped;
use crate::thicket::position::Position;
use crate::thicket::reading::reader::Positions;

/// Where a position comes from.
#[derive(Clone)]
pub struct Origin {
    /// From 1, counted through all the files.
    pub number: u64,
    /// The file's name, if several files were given.
    pub file: Option<Rc<str>>,
}

pub enum Entry {
    Valid(Position),
    Invalid { title: Option<String>, error: Error },
}

/// Visits each position, or only those that `--game` names. An invalid one is an error.
pub fn for_each_position(
    arguments: &Arguments,
    output: &mut Output,
    mut visit: impl FnMut(&mut Output, Origin, Position) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut visit_picked = |_, (origin, position)| {
        visit(output, origin, position)?;
        Ok(output.flush()?)
    };
    selection::for_each(arguments, "position", &mut visit_picked, &mut |pick| {
        read(arguments, &mut |origin, entry| match entry {
            Entry::Valid(position) => pick(origin.number, (origin, position)),
            Entry::Invalid { error, .. } => Err(error.into()),
        })
    })
}

/// Visits each position, valid or not.
pub fn for_each_entry(
    arguments: &Arguments,
    output: &mut Output,
    mut visit: impl FnMut(&mut Output, Origin, Entry) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let is_watched = io::stdout().is_terminal();
    read(arguments, &mut |origin, entry| {
        // Earlier results must not wait for a long search. Only edge lists can need one.
        if matches!(&entry, Entry::Valid(position) if position.has_names()) {
            output.flush()?;
        }
        visit(output, origin, entry)?;
        // Whoever types a position wants its answer before typing the next.
        if is_watched {
            output.flush()?;
        }
        Ok(())
    })
}

fn read(
    arguments: &Arguments,
    visit: &mut dyn FnMut(Origin, Entry) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let Some(files) = source::files(&arguments.operands) else {
        if arguments.has("--ground") {
            return Err(
                arguments.misuse("--ground is for edge lists, and cannot be used with trees")
            );
        }
        let position = source::parse(&arguments.operands, Position::from_notation)?;
        return visit(Origin::ONLY, Entry::Valid(position));
    };
    let prompt = format!(
        "Type trees, a position to a line, or a line `from to colour` for each edge. \
         End with {END_KEYS}."
    );
    let mut number = 0;
    for &path in &files {
        let name = Escaped(&path.to_string_lossy()).to_string();
        let file = (files.len() > 1).then(|| Rc::from(name));
        let grounds = arguments
            .values("--ground")
            .map(|name| name.to_string_lossy());
        let mut positions =
            Positions::new(streams::open(Some(path), &prompt, |_| false)?).with_grounds(grounds);
        loop {
            let position = positions.next();
            streams::tell_notes(positions.take_notes().iter().map(|note| match &file {
                Some(file) => format!("{file}: {note}"),
                None => note.to_string(),
            }));
            let entry = match position {
                None => break,
                Some(Ok(position)) => Entry::Valid(position),
                Some(Err(error)) => match positions.resume_after_invalid() {
                    Some(invalid) => Entry::Invalid {
                        title: invalid.title,
                        error,
                    },
                    None => return Err(error.into()),
                },
            };
            number += 1;
            let file = file.clone();
            visit(Origin { number, file }, entry)?;
        }
    }
    Ok(())
}

impl Origin {
    /// That of a position which no file holds.
    pub const ONLY: Origin = Origin {
        number: 1,
        file: None,
    };
}

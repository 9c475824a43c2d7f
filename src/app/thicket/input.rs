//! Where positions come from: the command line, files or a paste.

use std::io::Write;
use std::rc::Rc;

use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::selection;
use crate::app::cli::source;
use crate::app::cli::streams::{self, BufferedStdout, END_KEYS};
use crate::text::error::{Error, ErrorKind};
use crate::text::phrase::Escaped;
use crate::thicket::position::{Position, count_vertices};
use crate::thicket::reading::reader::Positions;

/// A position with no more edges than this is searched in a moment.
const QUICK_EDGES: usize = 16;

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
    mut visit: impl FnMut(Origin, Position) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut visit_picked = |_, (origin, position)| visit(origin, position);
    selection::for_each(arguments, "position", &mut visit_picked, &mut |pick| {
        for_each_entry(arguments, &mut |origin, entry| match entry {
            Entry::Valid(position) => pick(origin.number, (origin, position)),
            Entry::Invalid { error, .. } => Err(error.into()),
        })
    })
}

/// Visits each position, valid or not. Earlier answers are flushed before any wait, for input or
/// for a search.
pub fn for_each_entry(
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
        BufferedStdout.flush()?;
        let input = streams::open(Some(path), &prompt, starts_with_unreadable_text)?;
        let mut positions = Positions::new(input).with_grounds(grounds);
        if arguments.has("--exact-names") {
            positions = positions.with_exact_names();
        }
        loop {
            if !positions.is_ready() {
                BufferedStdout.flush()?;
            }
            let position = positions.next();
            if !matches!(position, Some(Err(_))) {
                streams::tell_notes(positions.take_notes().iter().map(|note| match &file {
                    Some(file) => format!("{file}: {note}"),
                    None => note.to_string(),
                }));
            }
            let entry = match position {
                None => break,
                Some(Ok(position)) => {
                    let edges = position.edges();
                    let has_cycle = edges.len() >= count_vertices(edges);
                    if has_cycle && edges.len() > QUICK_EDGES {
                        BufferedStdout.flush()?;
                    }
                    Entry::Valid(position)
                }
                Some(Err(error)) if positions.resume() => Entry::Invalid {
                    title: positions.latest_title().map(String::from),
                    error,
                },
                Some(Err(error)) => return Err(error.into()),
            };
            number += 1;
            let file = file.clone();
            visit(Origin { number, file }, entry)?;
        }
    }
    Ok(())
}

/// In a file such text would wait for a header. At a terminal it is a slip, to be reported at once.
fn starts_with_unreadable_text(paste: &[u8]) -> bool {
    let first = Positions::new(paste).next().and_then(Result::err);
    first.is_some_and(|error| {
        matches!(
            error.kind(),
            ErrorKind::UnsupportedFormat | ErrorKind::UnknownColour
        )
    })
}

impl Origin {
    /// That of a position which no file holds.
    pub const ONLY: Origin = Origin {
        number: 1,
        file: None,
    };
}

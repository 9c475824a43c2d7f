//! Where positions come from: the command line, files or a paste.

use std::ffi::OsStr;
use std::io::Write;
use std::rc::Rc;

use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::selection;
use crate::app::cli::source;
use crate::app::cli::streams::{self, BufferedStdout, END_KEYS};
use crate::text::error::ErrorKind;
use crate::text::phrase::{Escaped, quoted};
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

/// A position, or why it is invalid.
pub struct Entry {
    pub origin: Origin,
    pub title: Option<String>,
    pub position: Result<Position, Failure>,
}

/// Visits each position, or only those that `--game` names. An invalid one is an error.
pub fn for_each_position(
    arguments: &Arguments,
    mut visit: impl FnMut(Origin, Position) -> Exit,
) -> Exit {
    for_each_entry(arguments, |entry| visit(entry.origin, entry.position?))
}

/// As [`for_each_position`], but with `--keep-going` it visits the invalid ones too.
pub fn for_each_entry(arguments: &Arguments, mut visit: impl FnMut(Entry) -> Exit) -> Exit {
    let mut visit_picked = |_, entry| visit(entry);
    selection::for_each(arguments, "position", &mut visit_picked, &mut |pick| {
        read(arguments, &mut |entry| match entry.position {
            Err(failure) if !arguments.has("--keep-going") => Err(failure),
            _ => pick(entry.origin.number, entry),
        })
    })
}

/// Earlier answers are flushed before any wait, for input or for a search.
fn read(arguments: &Arguments, visit: &mut dyn FnMut(Entry) -> Exit) -> Exit {
    let Some(files) = source::files(&arguments.operands) else {
        if arguments.has("--ground") {
            return Err(
                arguments.misuse("--ground is for edge lists, and cannot be used with trees")
            );
        }
        return visit(Entry {
            origin: Origin::ONLY,
            title: None,
            position: Ok(source::parse(&arguments.operands, Position::from_notation)?),
        });
    };
    let mut number = 0;
    // The names of `--ground` that no file has used, of those that have been read to their end.
    let mut unused_grounds: Option<Vec<String>> = None;
    let mut are_all_valid = true;
    for (index, &path) in files.iter().enumerate() {
        let name = Escaped(&path.to_string_lossy()).to_string();
        let file = (files.len() > 1).then(|| Rc::from(name));
        let mut positions = open(arguments, path)?;
        loop {
            if !positions.is_ready() {
                BufferedStdout.flush()?;
            }
            let position = positions.next();
            if let Some(Err(_)) = position {
                are_all_valid = false;
            } else {
                streams::tell_notes(positions.take_notes().iter().map(|note| match &file {
                    Some(file) => format!("{file}: {note}"),
                    None => note.to_string(),
                }));
            }
            // This comes before the last answer, which a mistyped ground may have changed. An
            // invalid position may have used the name.
            if let Some(unused_here) = positions.unused_grounds() {
                let unused = unused_grounds.get_or_insert_with(|| unused_here.to_vec());
                unused.retain(|name| unused_here.contains(name));
                if let [name, ..] = &unused[..]
                    && index + 1 == files.len()
                    && are_all_valid
                {
                    let cause = format!("--ground names {}, which no edge has", quoted(name));
                    return Err(Failure::new(cause).hint("check how it is spelt"));
                }
            }
            let position = match position {
                None => break,
                Some(Err(error)) if !positions.resume() => return Err(error.into()),
                Some(position) => position.map_err(Failure::from),
            };
            if position.as_ref().is_ok_and(may_take_long) {
                BufferedStdout.flush()?;
            }
            number += 1;
            let file = file.clone();
            visit(Entry {
                origin: Origin { number, file },
                title: positions.latest_title().map(String::from),
                position,
            })?;
        }
    }
    Ok(())
}

fn open(arguments: &Arguments, path: &OsStr) -> Result<Positions<'static>, Failure> {
    let prompt = format!(
        "Type trees, a position to a line, or a line `from to colour` for each edge. \
         End with {END_KEYS}."
    );
    BufferedStdout.flush()?;
    let input = streams::open(Some(path), &prompt, starts_with_unreadable_text)?;
    let grounds = arguments.values("--ground").map(OsStr::to_string_lossy);
    let mut positions = Positions::new(input).with_grounds(grounds);
    if arguments.has("--exact-names") {
        positions = positions.with_exact_names();
    }
    if arguments.has("--keep-going") {
        positions = positions.with_immediate_errors();
    }
    Ok(positions)
}

fn may_take_long(position: &Position) -> bool {
    let edges = position.edges();
    let has_cycle = edges.len() >= count_vertices(edges);
    has_cycle && edges.len() > QUICK_EDGES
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

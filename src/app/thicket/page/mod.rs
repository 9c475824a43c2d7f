//! One web page in which positions can be played and drawn.
//!
//! The page is its data, which `lesson.rs` or `drawings.rs` writes as JSON, within a document that
//! is always the same. That holds the files of `src/page/`, and the *engine*: the commands of
//! `thicket`, compiled to WebAssembly. The script gets every value by running one of those.

#[cfg(not(hackenbush_engine))]
mod document;
pub mod drawings;
pub mod lesson;

use std::io;

use super::explanation::MOST_EXPLAINED_EDGES;
use super::input::{Origin, for_each_position};
use super::job::Limits;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::streams::Output;
use crate::thicket::position::Position;

const MOST_POSITIONS: usize = 200;

/// Reads them all before any is worked on, so that what is too large is refused at once.
pub fn read_positions(
    arguments: &Arguments,
    limits: Limits,
) -> Result<Vec<(Origin, Position)>, Failure> {
    let mut positions = Vec::new();
    for_each_position(arguments, |origin, position| {
        if positions.len() == MOST_POSITIONS {
            return Err(arguments.misuse(&format!(
                "a page holds at most {MOST_POSITIONS} positions; pick some, as with --game 1-50"
            )));
        }
        let job = limits.start(origin.clone(), &position);
        job.check_size(&position, MOST_EXPLAINED_EDGES, "a page")?;
        positions.push((origin, position));
        Ok(())
    })?;
    Ok(positions)
}

/// The engine cannot hold a copy of itself, so it writes only the data. The script has the rest.
fn write(output: &mut Output, data: &[u8]) -> io::Result<()> {
    #[cfg(hackenbush_engine)]
    return output.write_all(data);
    #[cfg(not(hackenbush_engine))]
    return document::write(output, data);
}

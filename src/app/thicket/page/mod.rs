//! One web page in which positions can be played and drawn.
//!
//! A page is a fixed document with some JSON in it, which `lesson.rs` or `drawings.rs` writes. The
//! document holds the files of `src/page/`, and the *engine*: the commands of `thicket`, compiled
//! to WebAssembly. The script gets every value by running one of those.

#[cfg(not(hackenbush_engine))]
mod document;
pub mod drawings;
pub mod lesson;

use std::io;

use super::explanation::MOST_EXPLAINED_EDGES;
use super::input::{Origin, for_each_position};
use super::job::Limits;
use super::steps::MOST_EDGES_WITH_STEPS;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::Failure;
use crate::app::cli::streams::Output;
use crate::app::drawing::colours::{BLUE, GROUND, INK, LABEL, MARK, RED};
use crate::thicket::position::{FURTHEST, Position};

const MOST_POSITIONS: usize = 200;

/// A browser has room to store about this many.
const MOST_EDGES_IN_ALL: usize = 20_000;

/// Reads them all before any is worked on, so that what is too large is refused at once.
pub fn read_positions(
    arguments: &Arguments,
    limits: Limits,
) -> Result<Vec<(Origin, Position)>, Failure> {
    let mut positions = Vec::new();
    for_each_position(arguments, |origin, position| {
        if positions.len() == MOST_POSITIONS {
            let remedy = if cfg!(hackenbush_engine) {
                "open fewer"
            } else {
                "pick some, as with --game 1-50"
            };
            return Err(arguments.misuse(&format!(
                "a page holds at most {MOST_POSITIONS} positions; {remedy}"
            )));
        }
        let job = limits.start(origin.clone(), &position);
        job.check_size(&position, MOST_EXPLAINED_EDGES, "a page")?;
        positions.push((origin, position));
        Ok(())
    })?;
    Ok(positions)
}

/// Writes the page, whose data has these `fields` beside those that every page has.
fn write(output: &mut Output, limits: Limits, fields: &[u8]) -> io::Result<()> {
    let mut bytes = Vec::new();
    let data: &mut Output = &mut bytes;
    write!(data, r#"{{"timeout":{},"#, limits.timeout.as_secs_f64())?;
    write!(
        data,
        r#""limits":{{"positions":{MOST_POSITIONS},"edges":{MOST_EXPLAINED_EDGES},"#
    )?;
    write!(
        data,
        r#""edgesInAll":{MOST_EDGES_IN_ALL},"edgesWithSteps":{MOST_EDGES_WITH_STEPS},"#
    )?;
    write!(data, r#""coordinate":{FURTHEST}}},"#)?;
    write!(
        data,
        r#""colours":{{"blue":"{BLUE}","red":"{RED}","mark":"{MARK}","#
    )?;
    write!(
        data,
        r#""ink":"{INK}","label":"{LABEL}","ground":"{GROUND}"}},"#
    )?;
    data.write_all(fields)?;
    write!(data, "}}")?;
    // The engine cannot hold a copy of itself, so it writes only the data. The script has the rest.
    #[cfg(hackenbush_engine)]
    return output.write_all(&bytes);
    #[cfg(not(hackenbush_engine))]
    return document::write(output, &bytes);
}

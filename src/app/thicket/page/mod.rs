//! One web page in which positions can be played and drawn.
//!
//! A page is a fixed document with some JSON in it, the `PageData` of `page/script/types.js`. The
//! document holds the files of `src/page/`, and the *engine*: the commands of `thicket`, compiled
//! to WebAssembly. The script gets every value by running one of those.

#[cfg(not(hackenbush_engine))]
mod document;
mod drawings;

use super::explanation::MOST_EXPLAINED_EDGES;
use super::input::{Origin, for_each_position};
use super::job::Limits;
use super::steps::MOST_EDGES_WITH_STEPS;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::{Exit, Failure};
use crate::app::cli::json::{Quoted, array};
use crate::app::cli::streams::Output;
use crate::app::play::options::ChosenSides;
use crate::thicket::position::{FURTHEST, Position};

const MOST_POSITIONS: usize = 200;

/// The view in which a page opens.
pub enum View {
    Play(ChosenSides),
    Draw,
}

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

pub fn write(
    output: &mut Output,
    positions: &[(Origin, Position)],
    limits: Limits,
    view: View,
) -> Exit {
    let mut drawings = Vec::new();
    for (origin, position) in positions {
        let job = limits.start(origin.clone(), position);
        drawings.push(drawings::Drawing::new(position, &job)?);
    }

    let mut bytes = Vec::new();
    let data: &mut Output = &mut bytes;
    write!(data, r#"{{"timeout":{},"#, limits.timeout.as_secs_f64())?;
    write!(
        data,
        r#""limits":{{"positions":{MOST_POSITIONS},"edges":{MOST_EXPLAINED_EDGES},"#
    )?;
    write!(
        data,
        r#""edgesWithSteps":{MOST_EDGES_WITH_STEPS},"coordinate":{FURTHEST}}},"#
    )?;
    match view {
        View::Draw => write!(data, r#""view":"draw","#)?,
        View::Play(ChosenSides { you, first }) => {
            write!(data, r#""view":"play","#)?;
            if let Some(you) = you {
                write!(data, r#""you":"{you}","#)?;
            }
            if let Some(first) = first {
                write!(data, r#""first":"{first}","#)?;
            }
        }
    }
    let source = String::from_iter(positions.iter().map(|(_, one)| format!("{one}\n\n")));
    write!(data, r#""source":{},"drawings":"#, Quoted(&source))?;
    array(data, &drawings, |data, drawing| drawing.write(data))?;
    write!(data, "}}")?;
    // The engine cannot hold a copy of itself, so it writes only the data. The script has the rest.
    #[cfg(hackenbush_engine)]
    output.write_all(&bytes)?;
    #[cfg(not(hackenbush_engine))]
    document::write(output, &bytes)?;
    Ok(())
}

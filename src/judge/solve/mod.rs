//! The main job: judge input to one line of answers.
//!
//! The input is taken in chunks. In each, `fast_path` guesses where words begin, and values
//! *runs* of valid games in batches. `sequencer` then goes through the chunks in order. It
//! accepts a run if the grammar expects games at that point, and reads all other text word
//! by word. Only the grammar reports errors, so neither chunk sizes nor threads can change
//! a result.

mod batch;
mod buffer;
mod cursor;
mod fast_path;
mod plan;
pub mod sequencer;
#[cfg(test)]
mod tests;
mod worker_pool;

use std::io::Write;
use std::num::NonZeroUsize;

use self::plan::Plan;
use self::sequencer::Summary;
use crate::text::error::Error;
use crate::text::input::Input;

/// Reads judge input and writes `R`, `B` or `2` for each game, on one line.
///
/// It runs in constant memory and does its own buffering. A large input from
/// [`Input::open`] or [`Input::stdin`] uses the available cores, up to 16. If the
/// system has no room for threads, the calling one does all the work.
///
/// ```
/// let input = "2\n1 BR*************\n2 B************** R**************\n";
/// let mut answers = Vec::new();
/// hackenbush::solve(input.as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"B 2\n");
/// # Ok::<(), hackenbush::Error>(())
/// ```
///
/// # Errors
/// The first fault in the input, or a failure to read or write. Nothing is
/// written for a refused input of up to 100,000 games. Worker threads are not
/// waited for, so they may go on reading a pipe for a moment after an error, or stay
/// blocked on it, and what they read is lost.
pub fn solve<'a>(input: impl Into<Input<'a>>, mut output: impl Write) -> Result<Summary, Error> {
    Plan::new(None).solve(input.into(), &mut output)
}

/// [`solve`] with a set number of threads for a large input; more than 256
/// count as 256. The result is the same for any number.
///
/// # Errors
/// As for [`solve`].
pub fn solve_with_threads<'a>(
    input: impl Into<Input<'a>>,
    mut output: impl Write,
    threads: NonZeroUsize,
) -> Result<Summary, Error> {
    Plan::new(Some(threads)).solve(input.into(), &mut output)
}

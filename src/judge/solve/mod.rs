//! The main job: judge input to one line of answers.
//!
//! The input is taken in chunks. In each, `stretch` guesses where words begin and
//! values as many as it can, in batches. `ledger` then goes through the chunks in
//! order: it accepts a stretch if the grammar arrives at its start ready for it,
//! and reads all other text word by word. Stretches never report errors, so neither
//! chunk sizes nor threads can change a result.

mod buffer;
mod cursor;
mod gather;
pub mod ledger;
mod parallel;
pub mod plan;
mod stretch;
#[cfg(test)]
mod tests;

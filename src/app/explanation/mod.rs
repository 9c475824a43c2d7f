//! Why a position comes out as it does.
//!
//! `hackenbush` and `thicket` each fill the `model`. `text` prints it for the terminal. For
//! `pictures`, it first becomes an `illustration`. `sentences` has what all of those, and a match,
//! say in the same words.

pub mod cut_tables;
pub mod illustration;
pub mod model;
pub mod number;
pub mod pictures;
pub mod sentences;
pub mod text;
pub mod winning_cuts;
mod working;

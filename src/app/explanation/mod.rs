//! Why a position comes out as it does.
//!
//! `hackenbush` and `thicket` each fill the `model`, and `text` and `svg` print it. `sentences`
//! has what those two, and a match, say in the same words.

pub mod cut_tables;
pub mod model;
pub mod number;
pub mod sentences;
pub mod svg;
pub mod text;
mod winning_cuts;
mod working;

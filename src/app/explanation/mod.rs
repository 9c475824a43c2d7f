//! Why a position comes out as it does.
//!
//! `hackenbush` and `thicket` each fill the `model`. `text` prints it in words, and `terminal`
//! draws its trees in characters. For `pictures`, it first becomes an `illustration`. `sentences`
//! has what all of those, and a match, say in the same words.

pub mod illustration;
pub mod model;
pub mod number;
pub mod pictures;
pub mod sentences;
pub mod terminal;
pub mod text;
pub mod winning_cuts;

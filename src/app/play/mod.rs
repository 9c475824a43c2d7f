//! A match at the terminal, for both `play` commands.
//!
//! A binary brings a [`board::Board`], `options` reads who plays whom, and `turns` runs the match.

pub mod board;
pub mod options;
pub mod turns;

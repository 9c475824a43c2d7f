//! Reading positions from text, as `docs/positions.md` states it.
//!
//! What a line means depends only on that line, the block of lines it is in, and the header above
//! it. `content` says what a line is by itself, with `bare_edges` and `header` for the two ways to
//! write an edge. `assembler` then takes the lines in order, and makes a position of each `sum` of
//! trees and each `edge_list`.

mod assembler;
mod bare_edges;
mod colour;
mod content;
mod edge_list;
mod header;
mod placement;
pub mod reader;
mod saved_lines;
mod sum;
mod unreadable;
mod words;

//! Reading positions from text, as `docs/positions.md` states it.
//!
//! `reader` drives two passes. The first, `splitter`, cuts the input into a `section` for each
//! position. The second, `forms`, reads a section as trees, as `bare_edges`, or as a `table` under
//! a `header`. Both kinds of edge list are collected in an `edge_list`.

mod bare_edges;
mod colour;
mod comments;
mod edge_list;
mod fence;
mod forms;
mod header;
mod markers;
mod placement;
pub mod reader;
mod section;
mod splitter;
mod table;
mod tokens;

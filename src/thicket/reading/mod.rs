//! Reading positions from text, as `docs/positions.md` states it.
//!
//! An input is one table, or it is text. `top` decides which, once, by whether a header comes before
//! any data. From then on `dispatcher` hands each line to `table` or to `text`. Those two share only
//! `builder`, which makes positions of the edges, trees and titles that they find.

mod bare_edges;
mod builder;
mod colour;
mod dispatcher;
mod divisions;
mod edge_list;
mod header;
mod naming;
mod placement;
pub mod reader;
mod rows;
mod saved_lines;
mod sum;
mod table;
mod table_row;
mod text;
mod text_line;
mod top;
mod unreadable;
mod words;

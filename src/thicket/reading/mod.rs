//! Reading positions from text, as `docs/positions.md` states it.
//!
//! An input is one table, or it is text. `preamble` decides which, once, by whether a header comes
//! before any data. From then on `dispatcher` hands each line to `table` or to `text`. Both give
//! what they find to `builder`, which makes the positions.

mod bare_edges;
mod builder;
mod cleaning;
mod colour;
mod dispatcher;
mod edge_list;
mod header;
mod ignored_parts;
mod naming;
mod near_miss;
mod placement;
mod preamble;
pub mod reader;
mod sum;
mod table;
mod table_row;
mod text;
mod text_line;
mod unreadable;
mod words;

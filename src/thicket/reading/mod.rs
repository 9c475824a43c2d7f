//! Reading positions from text, as `docs/positions.md` states it.
//!
//! `reader` goes through the lines and decides where each position ends. `markers` drops
//! fences and labels, and `line_kind` tells trees from edges. An edge is read by `header` if
//! there is one, and else by `edge_line`; both use `tokens`. `edge_list` collects the edges.

mod comments;
mod edge_line;
mod edge_list;
mod header;
mod line_kind;
mod markers;
mod placement;
pub mod reader;
mod sniffing;
mod tokens;

//! Drawing positions, for `hackenbush` and `thicket`.
//!
//! A tree or a graph becomes a `figure` of curves. `crossings` lets one pass over another, and
//! `labels` finds room for their numbers. A `cell` is a figure with its captions, and a `scene`
//! sets the cells of one position side by side. `picture` writes scenes as SVG, `tikz` for LaTeX,
//! and `worksheet` as pages to print.

pub mod cell;
pub mod colours;
mod crossings;
pub mod curve;
pub mod edge;
pub mod figure;
pub mod geometry;
mod labels;
pub mod picture;
pub mod scene;
pub mod screen;
mod spatial_hash;
pub mod svg;
pub mod tikz;
pub mod tree_layout;
pub mod worksheet;

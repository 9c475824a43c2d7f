//! Drawing positions, for `hackenbush` and `thicket`.
//!
//! `terminal` draws trees in characters. For a picture, a tree or a graph becomes a `figure` of
//! curves, `labels` finds room for their numbers, and `picture` puts the figures on a page.

pub mod edge;
pub mod figure;
pub mod geometry;
mod labels;
pub mod picture;
pub mod screen;
mod spatial_hash;
pub mod svg;
pub mod terminal;
pub mod tree_layout;

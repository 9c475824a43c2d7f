//! Drawing positions, and the words that go with them, for `hackenbush` and `thicket`.
//!
//! `terminal` draws a `tree` in characters. For a picture, a tree or a graph becomes a `figure`
//! of curves, `labels` finds room for their numbers, and `picture` puts the figures on a page.

// Each binary uses a part of what is here.
#![allow(dead_code)]

pub mod figure;
pub mod geometry;
mod labels;
pub mod picture;
pub mod screen;
pub mod sentences;
mod spatial_hash;
pub mod svg;
pub mod terminal;
pub mod tree;
mod tree_layout;

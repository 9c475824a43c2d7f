//! Why a game comes out as it does, in each format.

pub mod json;
pub mod sentences;
pub mod svg;
pub mod text;
pub mod trees;

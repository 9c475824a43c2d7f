//! From bytes to words or lines, with places, errors and notes.
//!
//! `input` yields the bytes, and `parser` feeds them to a reader in pieces. `scanner` cuts them
//! into words, and `lines` into lines. Both refuse what is not UTF-8, and both give the same
//! result wherever the pieces end.
//!
//! This folder uses no other. It parses no game, though `ErrorKind` names the faults of all three.

pub mod answers;
pub mod character;
pub mod chunks;
mod decode;
pub mod error;
mod file;
pub mod input;
pub mod lines;
pub mod note;
pub mod parser;
pub mod phrase;
pub mod place;
pub mod saved_lines;
pub mod scanner;
pub mod skipped;

//! From bytes to words or lines, with places, errors and notes.
//!
//! `input` yields UTF-8, and `parser` feeds it to a reader in pieces. `scanner` cuts it
//! into words, and `boilerplate` drops the titles, fences and labels around the data;
//! `lines` cuts it into lines instead. Each gives the same result wherever the pieces end.
//!
//! It uses no other folder. It parses no game, though `ErrorKind` and `Note` name the
//! faults of all three.

pub mod boilerplate;
pub mod character;
pub mod chunks;
mod decode;
pub mod departure;
pub mod error;
pub mod fence;
mod file;
pub mod format;
pub mod input;
pub mod lines;
pub mod marker;
mod mojibake;
pub mod note;
pub mod number;
pub mod parser;
pub mod phrase;
pub mod place;
pub mod scanner;
mod terminal;
mod title_lookahead;

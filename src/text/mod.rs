//! From bytes to the words of the data, with places, errors and notes.
//!
//! `input` yields UTF-8, `scanner` cuts it into words, and `frame` drops the
//! titles, fences and labels around the data. The last two are handed text in
//! pieces, and give the same result wherever the pieces end.
//!
//! It knows the rules of no game, and uses no other folder.

pub mod character;
pub mod chunks;
mod decode;
mod ends;
pub mod error;
mod file;
pub mod frame;
pub mod input;
pub mod lines;
pub mod marker;
pub mod note;
pub mod number;
pub mod phrase;
pub mod place;
pub mod scanner;
mod terminal;

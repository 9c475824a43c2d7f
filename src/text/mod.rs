//! From bytes to the words of the data, for both games.
//!
//! [`Input`] yields UTF-8, [`Scanner`] cuts it into words, and [`Frame`] drops
//! the titles, fences and labels around the data. The last two are handed text
//! in pieces, and give the same result wherever the pieces end.

pub(crate) mod character;
mod chunks;
mod decode;
mod file;
mod frame;
mod input;
mod marker;
mod phrase;
mod place;
mod scanner;
mod terminal;

pub(crate) use chunks::{Chunk, Chunks};
pub(crate) use frame::{Dialect, Frame, Item, is_count, starts_with_number};
pub use input::Input;
pub(crate) use marker::Marker;
pub(crate) use phrase::{Described, Escaped, NUL_HINT, counted, quoted};
pub(crate) use place::Place;
pub(crate) use scanner::{Extent, Scanner, Word};

//! The text that stands above or below the data of a paste.

use super::error::{Error, ErrorKind};
use super::note::Note;
use super::place::Place;

/// The most bytes above the data, so that an endless input with no data is refused.
pub const MOST_BYTES_ABOVE: usize = 16 << 20;

/// Lines that were skipped.
#[derive(Default)]
pub struct Skipped {
    first: Option<Place>,
    lines: u64,
    latest_line: u64,
}

impl Skipped {
    /// Records some text on `line`. Only the first text's `place` is asked for.
    pub fn add(&mut self, line: u64, place: impl FnOnce() -> Place) {
        self.first.get_or_insert_with(place);
        self.lines += u64::from(line != self.latest_line);
        self.latest_line = line;
    }

    pub fn first_line(&self) -> Option<u64> {
        self.first.as_ref().map(|place| place.line)
    }

    pub fn note(&self) -> Option<Note> {
        self.first.as_ref().map(|first| Note::SkippedText {
            line: first.line,
            lines: self.lines,
            beginning: first.rest_of_line(),
        })
    }

    /// The error for an input that has only this text.
    pub fn no_data(&self) -> Error {
        match self.first.clone() {
            Some(first) => {
                Error::new(ErrorKind::Empty, "there is no input data, only other text").at(first)
            }
            None => Error::new(ErrorKind::Empty, "there is no input: it is empty"),
        }
    }
}

pub fn too_much_above() -> Error {
    let message = "there is no data in the first 16 MiB, the limit for what may stand above it";
    Error::new(ErrorKind::TooLong, message)
}

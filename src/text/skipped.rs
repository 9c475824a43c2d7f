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
    /// The column at which the data starts, if that is on the first line of the text.
    data_column: Option<u64>,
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

    /// Records that there is data on `line`, so that the note does not quote it as skipped.
    pub fn end_before(&mut self, line: u64, place: impl FnOnce() -> Place) {
        if self.first_line() == Some(line) {
            self.data_column.get_or_insert_with(|| place().column);
        }
    }

    pub fn first_line(&self) -> Option<u64> {
        self.first.as_ref().map(|place| place.line)
    }

    pub fn note(&self) -> Option<Note> {
        let first = self.first.as_ref()?;
        let length = self.data_column.unwrap_or(u64::MAX) - first.column;
        let rest = first.rest_of_line();
        let skipped = (0..length)
            .zip(rest.chars())
            .map(|(_, character)| character);
        Some(Note::SkippedText {
            line: first.line,
            lines: self.lines,
            beginning: String::from_iter(skipped).trim_end_matches(' ').into(),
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

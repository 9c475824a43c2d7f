//! Lines that are kept to be read later, or to be shown in an error.

use super::lines::Line;

/// Copies of lines in one text, since there may be millions.
#[derive(Default)]
pub struct SavedLines {
    /// Each line ends in `\r`, since a row of a table may hold `\n`.
    text: String,
    numbers: Vec<u64>,
}

impl SavedLines {
    pub fn push(&mut self, line: Line) {
        // A line with many edges is saved for each of them, but its text only once.
        if self.numbers.last() != Some(&line.number) {
            self.text += line.text;
            self.text.push('\r');
        }
        self.numbers.push(line.number);
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    /// Takes time in proportion to `index`.
    pub fn get(&self, index: usize) -> Line<'_> {
        self.iter().nth(index).expect("the line was saved")
    }

    pub fn iter(&self) -> impl Iterator<Item = Line<'_>> {
        let copies = self.numbers.chunk_by(u64::eq).zip(self.text.split('\r'));
        copies.flat_map(|(numbers, text)| numbers.iter().map(move |&number| Line { number, text }))
    }
}

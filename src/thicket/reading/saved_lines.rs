//! Lines that are kept to be read later, or to be shown in an error.

use crate::text::lines::Line;

/// Copies of lines in one text, since there may be millions.
#[derive(Default)]
pub struct SavedLines {
    /// Each line ends in `\r`, since a row of a table may hold `\n`.
    text: String,
    /// Each line's number, and where it starts in the text.
    lines: Vec<(u64, usize)>,
}

impl SavedLines {
    pub fn push(&mut self, line: Line) {
        // A line with many edges is saved for each of them, but its text only once.
        match self.lines.last() {
            Some(&last) if last.0 == line.number => self.lines.push(last),
            _ => {
                self.lines.push((line.number, self.text.len()));
                self.text.extend([line.text, "\r"]);
            }
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn get(&self, index: usize) -> Line<'_> {
        let (number, start) = self.lines[index];
        let text = self.text[start..].split('\r').next().unwrap_or_default();
        Line { number, text }
    }

    pub fn iter(&self) -> impl Iterator<Item = Line<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }
}

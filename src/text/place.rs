//! A place in the input, with enough text around it to show.

use std::ops::Range;

use super::character::{is_invisible, is_line_break};
use super::phrase::Escaped;

/// The most characters shown before a fault, and from it on.
const SHOWN_BEFORE: usize = 36;
const SHOWN_FROM: usize = 52;

/// The bytes that those can take, with one more character to tell if the line goes on.
pub const BYTES_BEFORE: usize = 4 * SHOWN_BEFORE;
pub const BYTES_AFTER: usize = 4 * (SHOWN_FROM + 1);

#[derive(Clone, Debug)]
pub struct Place {
    pub line: u64,
    pub column: u64,
    /// The part of the line that is near the fault.
    text: String,
    fault: Range<usize>,
}

impl Place {
    /// The place of `span` in `text`, which may have other lines too.
    pub fn new(line: u64, column: u64, text: &[u8], span: Range<usize>) -> Place {
        let before = &text[span.start.saturating_sub(BYTES_BEFORE)..span.start];
        let after = &text[span.end..text.len().min(span.end + BYTES_AFTER)];
        let [before, fault, after] = [
            before.rsplit(is_line_break).next().unwrap_or_default(),
            &text[span],
            after.split(is_line_break).next().unwrap_or_default(),
        ]
        .map(String::from_utf8_lossy);
        Place {
            line,
            column,
            fault: before.len()..before.len() + fault.len(),
            text: [before, fault, after].concat(),
        }
    }

    /// The place of `span` in a whole line.
    pub fn in_line(line: u64, text: &str, span: Range<usize>) -> Place {
        let column = text[..span.start].chars().count() as u64 + 1;
        Place::new(line, column, text.as_bytes(), span)
    }

    /// The place of one character of the fault. `index` counts only the visible ones, from 0.
    pub fn narrow(mut self, index: usize) -> Place {
        let fault = &self.text[self.fault.clone()];
        let mut visible = fault.match_indices(|character| !is_invisible(character));
        if let Some((offset, character)) = visible.nth(index) {
            self.column += fault[..offset].chars().count() as u64;
            self.fault.start += offset;
            self.fault.end = self.fault.start + character.len();
        }
        self
    }

    /// The line from here on, cut short if it is long.
    pub fn rest_of_line(&self) -> String {
        let rest = &self.text[self.fault.start..];
        match rest.char_indices().nth(SHOWN_FROM) {
            Some((cut, _)) => format!("{}…", &rest[..cut]),
            None => rest.trim_end_matches(' ').into(),
        }
    }

    /// A short part of the line, safe to print, and the carets to put under it.
    pub fn excerpt(&self) -> (String, String) {
        let before = &self.text[..self.fault.start];
        let lead = match before.char_indices().nth_back(SHOWN_BEFORE - 1) {
            Some((cut, _)) if self.column - 1 > SHOWN_BEFORE as u64 => {
                format!("…{}", &before[cut..])
            }
            _ => before.into(),
        };
        let fault = String::from_iter(self.text[self.fault.clone()].chars().take(SHOWN_FROM));
        let width = |text: &str| Escaped(text).to_string().chars().count();
        let carets = " ".repeat(width(&lead)) + &"^".repeat(width(&fault).max(1));
        (Escaped(&(lead + &self.rest_of_line())).to_string(), carets)
    }
}

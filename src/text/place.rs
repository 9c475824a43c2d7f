//! A place in the input, with enough text around it to show.

use std::ops::Range;

use super::character::{self, is_line_break};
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
    /// A copy of the text around, which may run over other lines.
    text: Vec<u8>,
    /// The bytes of `text` that are at fault.
    start: usize,
    end: usize,
}

impl Place {
    /// The place of `text[start..end]`.
    pub fn new(line: u64, column: u64, text: &[u8], start: usize, end: usize) -> Place {
        let from = start.saturating_sub(BYTES_BEFORE);
        Place {
            line,
            column,
            text: text[from..text.len().min(end + BYTES_AFTER)].to_vec(),
            start: start - from,
            end: end - from,
        }
    }

    /// The place of `span` in a whole line.
    pub fn in_line(line: u64, text: &str, span: Range<usize>) -> Place {
        let column = text[..span.start].chars().count() as u64 + 1;
        Place::new(line, column, text.as_bytes(), span.start, span.end)
    }

    /// The place of the one character that follows `skipped` ASCII ones, and any invisible.
    pub fn narrow(mut self, skipped: usize) -> Place {
        for step in 0..=skipped {
            let rest = character::skip(&self.text[self.start..], character::is_invisible);
            let hidden = &self.text[self.start..self.text.len() - rest.len()];
            let shown = usize::from(step < skipped);
            self.column += (character::all(hidden).count() + shown) as u64;
            self.start += hidden.len() + shown;
        }
        let character = character::first(&self.text[self.start..]);
        self.end = self.start + character.map_or(0, |(_, length)| length);
        self
    }

    /// The line from here on, cut short if it is long.
    pub fn rest_of_line(&self) -> String {
        let mut rest = character::all(&self.text[self.start..])
            .take_while(|character| !matches!(character, '\n' | '\r'));
        let shown: String = rest.by_ref().take(SHOWN_FROM).collect();
        if shown.chars().count() == SHOWN_FROM && rest.next().is_some() {
            return shown + "…";
        }
        shown.trim_end_matches(' ').into()
    }

    /// A short part of the line, safe to print, and the carets to put under it.
    pub fn excerpt(&self) -> (String, String) {
        let before = self.text[..self.start].rsplit(is_line_break).next();
        let before: Vec<char> = character::all(before.unwrap_or_default()).collect();
        let mut lead = String::from_iter(&before[before.len().saturating_sub(SHOWN_BEFORE)..]);
        if self.column - 1 > SHOWN_BEFORE as u64 {
            lead.insert(0, '…');
        }
        let fault = character::all(&self.text[self.start..self.end]).take(SHOWN_FROM);
        let width = |text: &str| Escaped(text).to_string().chars().count();
        let carets =
            " ".repeat(width(&lead)) + &"^".repeat(width(&String::from_iter(fault)).max(1));
        (Escaped(&(lead + &self.rest_of_line())).to_string(), carets)
    }
}

//! Cutting a line of an edge list into words, tokens or cells.

use std::borrow::Cow;
use std::ops::Range;

use crate::text::character::is_gap as is_separator;
use crate::text::error::{Error, ErrorKind};
use crate::text::place::Place;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

/// A part of a line.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// As it is written, with any quotes or brackets.
    pub raw: &'a str,
    start: usize,
}

impl<'a> Line<'a> {
    pub fn whole(self) -> Field<'a> {
        Field {
            raw: self.text,
            start: 0,
        }
    }

    pub fn error(self, kind: ErrorKind, field: Field, message: impl std::fmt::Display) -> Error {
        let span = field.start..field.start + field.raw.len();
        Error::new(kind, message).at(Place::in_line(self.number, self.text, span))
    }

    /// What lies between separators, with no regard for quotes. Empty words are left out.
    pub fn words(self) -> impl Iterator<Item = Field<'a>> {
        let mut start = 0;
        self.text.split(is_separator).filter_map(move |raw| {
            let field = Field { raw, start };
            start += raw.len() + 1;
            (!matches!(raw, "" | "\"\"")).then_some(field)
        })
    }

    /// Whether `field` begins with a quote that is not closed in the rest of the line.
    pub fn has_open_quote(self, field: Field) -> bool {
        let rest = &self.text[field.start..];
        rest[quoted_length(rest, b"\"")..].starts_with('"')
    }

    /// The cells of a row as in CSV, empty ones included, without the spaces around them.
    pub fn cells(self, delimiter: char) -> Vec<Field<'a>> {
        let mut cells = Vec::new();
        let mut rest = self.whole();
        loop {
            let indent = rest.raw.len() - rest.raw.trim_start_matches(' ').len();
            let quoted = indent + quoted_length(&rest.raw[indent..], b"\"");
            let end = rest.raw[quoted..].find(delimiter).map(|end| quoted + end);
            cells.push(rest.part(0..end.unwrap_or(rest.raw.len())).trimmed());
            let Some(end) = end else { return cells };
            rest = rest.part(end + 1..rest.raw.len());
        }
    }
}

impl<'a> Field<'a> {
    /// Without the double quotes that a spreadsheet puts round it, or any padding in them.
    pub fn text(self) -> Cow<'a, str> {
        match self
            .raw
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
        {
            Some(inside) if inside.contains('"') => inside.trim().replace("\"\"", "\"").into(),
            inside => inside.map_or(self.raw, str::trim).into(),
        }
    }

    pub fn is_quoted(self) -> bool {
        quoted_length(self.raw, b"\"") == self.raw.len()
    }

    /// What comes before a comment that a space sets off, if there is one.
    pub fn before_comment(self) -> Option<Field<'a>> {
        let end = self.raw.find(" #").or(self.raw.find(" //"))?;
        Some(self.part(0..end).trimmed())
    }

    /// Without the single quotes that Python puts round a string.
    pub fn without_single_quotes(self) -> Field<'a> {
        match self.raw.as_bytes() {
            [b'\'', _, .., b'\''] => self.part(1..self.raw.len() - 1),
            _ => self,
        }
    }

    /// What is between its brackets, if it is all in one pair.
    pub fn inside_brackets(self) -> Option<Field<'a>> {
        let length = self.raw.len();
        (bracketed_length(self.raw) == Some(length)).then(|| self.part(1..length - 1))
    }

    /// Like words, but what is in quotes or brackets stays together. A bracket with no
    /// partner is a token of its own.
    pub fn tokens(self) -> impl Iterator<Item = Field<'a>> {
        self.tokens_between(is_separator)
    }

    pub fn tokens_between(self, is_gap: fn(char) -> bool) -> impl Iterator<Item = Field<'a>> {
        // An opening bracket costs a search to the end of the line if it has no partner. So after
        // a few of those, no more partners are looked for.
        let mut at = 0;
        let mut unpaired = 0;
        std::iter::from_fn(move || {
            let start = at + self.raw[at..].find(|next| !is_gap(next))?;
            at = start + quoted_length(&self.raw[start..], b"\"'");
            while let Some(next) = self.raw[at..].chars().next().filter(|&next| !is_gap(next)) {
                match (unpaired < 8)
                    .then(|| bracketed_length(&self.raw[at..]))
                    .flatten()
                {
                    Some(length) => at += length,
                    None if is_bracket(next) => {
                        at += usize::from(at == start);
                        unpaired += 1;
                        break;
                    }
                    None => at += next.len_utf8(),
                }
            }
            Some(self.part(start..at))
        })
    }

    fn part(self, span: Range<usize>) -> Field<'a> {
        Field {
            start: self.start + span.start,
            raw: &self.raw[span],
        }
    }

    fn trimmed(self) -> Field<'a> {
        let start = self.raw.len() - self.raw.trim_start().len();
        self.part(start..start + self.raw.trim().len())
    }
}

pub fn is_bracket(character: char) -> bool {
    "([{}])".contains(character)
}

/// The length of the quoted string that `text` begins with, or 0. A doubled quote is part of it.
fn quoted_length(text: &str, quotes: &[u8]) -> usize {
    let bytes = text.as_bytes();
    let Some(quote) = bytes.first().filter(|first| quotes.contains(first)) else {
        return 0;
    };
    let mut end = 0;
    while bytes.get(end) == Some(quote)
        && let Some(length) = bytes[end + 1..].iter().position(|byte| byte == quote)
    {
        end += length + 2;
    }
    end
}

/// The length of the pair of brackets that `text` begins with, if they close.
fn bracketed_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut depth = 0_usize;
    let mut at = 0;
    loop {
        match bytes.get(at)? {
            b'(' | b'[' | b'{' => depth += 1,
            _ if depth == 0 => return None,
            b')' | b']' | b'}' if depth == 1 => return Some(at + 1),
            b')' | b']' | b'}' => depth -= 1,
            b'"' | b'\'' => at += quoted_length(&text[at..], b"\"'").saturating_sub(1),
            _ => {}
        }
        at += 1;
    }
}

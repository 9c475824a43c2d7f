//! The fences and labels that a paste brings with its positions.

use std::borrow::Cow;

use super::fence;
use super::tokens::Line;
use crate::tree::alphabet::is_notation;

/// A line without its markers. Spaces stand in for them, so that columns are kept.
pub struct Stripped<'a> {
    /// `None` if markers were all that it had.
    pub data: Option<Cow<'a, str>>,
    /// Whether the position ends after it.
    pub ends_position: bool,
}

pub fn strip(line: Line<'_>) -> Stripped<'_> {
    let mut rest = line.text;
    let length = fence::length(rest.trim_start().as_bytes());
    if let Some(length) = length {
        rest = &rest.trim_start()[length..];
        let tag = rest.trim_end();
        let could_be_data =
            tag.chars().all(is_notation) || tag.contains([' ', '\t', ',', ';', '(', ':', '`']);
        if fence::is_language(tag, true, could_be_data) {
            rest = "";
        }
    }
    let columns = line.text[..line.text.len() - rest.len()].chars().count();
    let open = fence::strip_closing(rest);
    let rest = open.unwrap_or(rest);
    let data = match columns {
        0 => Some(rest.into()),
        _ if rest.trim().is_empty() => None,
        _ => Some((" ".repeat(columns) + rest).into()),
    };
    Stripped {
        ends_position: open.is_some() || data.is_none(),
        data,
    }
}

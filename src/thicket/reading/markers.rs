//! The fences and labels that a paste brings with its positions.

use std::borrow::Cow;

use super::tokens::Line;
use crate::game::outcome::Outcome;
use crate::text::error::{Error, ErrorKind};
use crate::text::fence;
use crate::text::marker::{self, Marker};
use crate::thicket::dyadic::Dyadic;
use crate::tree::alphabet::is_notation;

/// A line without its markers. Spaces stand in for them, so that columns are kept.
pub struct Stripped<'a> {
    /// `None` if markers were all that it had.
    pub data: Option<Cow<'a, str>>,
    /// Whether the position ends after it.
    pub ends_position: bool,
}

#[derive(Default)]
pub struct MarkerFilter {
    is_in_answers: bool,
}

impl MarkerFilter {
    /// A label such as `answer:` starts the answers only if it `follows_position`. Unlike in judge
    /// input, a heading is not skipped, since almost any word can be a vertex.
    pub fn strip<'a>(
        &mut self,
        line: Line<'a>,
        follows_position: bool,
    ) -> Result<Stripped<'a>, Error> {
        let mut rest = line.text;
        let mut has_marker = false;
        let mut has_fence = false;
        loop {
            let next = rest.trim_start();
            let Some((marker, length)) =
                marker::find(next.as_bytes(), next.find(' ').unwrap_or(next.len()), &[])
            else {
                break;
            };
            self.is_in_answers |=
                follows_position && matches!(marker, Marker::Answer | Marker::Output);
            rest = &next[length..];
            has_marker = true;
            if marker == Marker::Fence {
                let tag = rest.trim_end();
                let could_be_data = tag.chars().all(is_notation)
                    || tag.contains([' ', '\t', ',', ';', '(', ':', '`']);
                has_fence = true;
                if fence::is_language(tag, true, could_be_data) {
                    rest = "";
                }
            }
        }
        let columns = line.text[..line.text.len() - rest.len()].chars().count();
        let open = fence::strip_closing(rest);
        let rest = open.unwrap_or(rest);
        if self.is_in_answers {
            check_answer(line, rest)?;
        }
        let data = match columns {
            _ if self.is_in_answers || has_marker && rest.trim().is_empty() => None,
            0 => Some(rest.into()),
            _ => Some((" ".repeat(columns) + rest).into()),
        };
        Ok(Stripped {
            ends_position: open.is_some() || self.is_in_answers || has_fence && data.is_none(),
            data,
        })
    }
}

/// An answer is a value and a winner. Three words could be an edge, so they are refused.
fn check_answer(line: Line, text: &str) -> Result<(), Error> {
    let words = Vec::from_iter(
        Line { text, ..line }
            .words()
            .take(3)
            .map(|word| word.text()),
    );
    let is_answer =
        |word: &Cow<str>| word.parse::<Dyadic>().is_ok() || word.parse::<Outcome>().is_ok();
    if words.len() <= 2 && words.iter().all(is_answer) {
        return Ok(());
    }
    Err(line
        .error(
            ErrorKind::DataAfterEnd,
            line.whole(),
            "there is more after the answers",
        )
        .hint("give one input at a time"))
}

//! The fences and labels that a paste brings with its positions.

use std::borrow::Cow;

use super::dyadic::Dyadic;
use super::edge_list::fields;
use crate::game::outcome::Outcome;
use crate::text::error::{Error, ErrorKind};
use crate::text::marker::{self, Marker};
use crate::text::place::Place;

#[derive(Default)]
pub struct Frame {
    is_in_answers: bool,
}

impl Frame {
    /// The line with its markers blanked out, and whether a fence ends it. `has_data` says
    /// whether any came before. Nothing else is skipped, since almost any word can be a vertex.
    pub fn data<'a>(
        &mut self,
        number: u64,
        line: &'a str,
        has_data: bool,
    ) -> Result<(Cow<'a, str>, bool), Error> {
        let (mut rest, mut is_fenced) = (line.trim_start(), false);
        while let Some((marker, length)) =
            marker::find(rest.as_bytes(), rest.find(' ').unwrap_or(rest.len()), &[])
        {
            self.is_in_answers |= has_data && matches!(marker, Marker::Answer | Marker::Output);
            // A fence's language touches it, and ends the line.
            let is_language = |word: &str| {
                word.chars().all(char::is_alphabetic)
                    && !word.chars().all(|letter| "BRLbrl".contains(letter))
            };
            let after = &rest[length..];
            rest = if marker == Marker::Fence && is_language(after.trim_end()) {
                ""
            } else {
                after.trim_start()
            };
        }
        let start = line.len() - rest.len();
        if let Some(open) = ["```", "~~~"]
            .iter()
            .find_map(|fence| rest.trim_end().strip_suffix(fence))
        {
            (rest, is_fenced) = (open.trim_end_matches(['`', '~']), true);
        }
        if self.is_in_answers {
            let is_answer =
                |word: &str| word.parse::<Dyadic>().is_ok() || word.parse::<Outcome>().is_ok();
            // Three words could be an edge.
            return match fields(rest).all(|word| is_answer(word.text)) && fields(rest).count() <= 2
            {
                true => Ok(("".into(), false)),
                false => Err(Error::new(
                    ErrorKind::DataAfterEnd,
                    "there is more after the answers",
                )
                .at(Place::in_line(number, line, start..line.len()))
                .hint("give one input at a time")),
            };
        }
        // Spaces keep the columns.
        Ok(match line[..start].chars().count() {
            0 => (rest.into(), is_fenced),
            columns => ((" ".repeat(columns) + rest).into(), is_fenced),
        })
    }
}

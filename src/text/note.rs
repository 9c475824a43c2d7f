//! What a user should know about an input that was accepted.

use std::fmt;

use super::phrase::{Escaped, counted};

/// Something that was assumed or skipped in an accepted input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The count of games was left out, so a lost game would not be noticed.
    #[non_exhaustive]
    NoCount {
        /// How many games were read.
        games: u64,
    },
    /// Text above or below the data was skipped.
    #[non_exhaustive]
    SkippedText {
        /// The first line that has such text.
        line: u64,
        /// How many lines have it.
        lines: u64,
        /// How the text begins.
        beginning: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::NoCount { games } => {
                let games = counted(*games, "game");
                write!(f, "the input has no count of games; read {games}")
            }
            Note::SkippedText {
                line,
                lines,
                beginning,
            } => {
                write!(
                    f,
                    "skipped the text `{}` on line {line}",
                    Escaped(beginning)
                )?;
                match lines.saturating_sub(1) {
                    0 => Ok(()),
                    more => write!(f, ", and {}", counted(more, "more line")),
                }
            }
        }
    }
}

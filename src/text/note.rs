//! What a user should know about an input that was accepted.

use std::fmt;

use super::phrase::{Escaped, counted, quoted};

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
    /// A row of only separators, or a blank line under a header, ended a position.
    #[non_exhaustive]
    EmptyRow {
        /// Its line.
        line: u64,
    },
    /// An empty cell was ignored in a row that has no header above it.
    #[non_exhaustive]
    EmptyCell {
        /// Its line.
        line: u64,
    },
    /// Two names of one number, such as `1` and `1.0`, were read as different vertices.
    #[non_exhaustive]
    SameNumber {
        /// Each name, and the first line that has it.
        names: [(String, u64); 2],
    },
    /// A line was taken for a header, although no word of it is a known name for the colour.
    #[non_exhaustive]
    GuessedHeader {
        /// Its line.
        line: u64,
        /// The word that was taken to head the colours.
        word: String,
    },
    /// A whole row of a table was taken for a comment.
    #[non_exhaustive]
    CommentedRow {
        /// Its line.
        line: u64,
    },
    /// A word that programs write for a missing value, such as `NA`, was taken for a vertex.
    #[non_exhaustive]
    MissingValue {
        /// The first line that has it.
        line: u64,
        /// The word.
        name: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::NoCount { games } => {
                let games = counted(*games, "game");
                write!(f, "the input has no count of games; read {games}")
            }
            Note::EmptyRow { line } => write!(
                f,
                "line {line} is an empty row, so it ends a position, and a new position starts \
                 below it"
            ),
            Note::CommentedRow { line } => write!(
                f,
                "took the whole row on line {line} for a comment; if it is an edge, put its first \
                 cell in quotes"
            ),
            Note::MissingValue { line, name } => write!(
                f,
                "took {} on line {line} for a vertex, which joins all the edges that have it; it \
                 may stand for a missing value",
                quoted(name)
            ),
            Note::EmptyCell { line } => write!(
                f,
                "ignored an empty cell on line {line}; under a header, cells keep their columns"
            ),
            Note::SameNumber {
                names: [(first, first_line), (second, second_line)],
            } => write!(
                f,
                "{} on line {first_line} and {} on line {second_line} are different vertices, \
                 since they are spelt differently",
                quoted(first),
                quoted(second)
            ),
            Note::GuessedHeader { line, word } => write!(
                f,
                "took line {line} for a header; if it is an edge, {} is no colour",
                quoted(word)
            ),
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

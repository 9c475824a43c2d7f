//! What must be known of an input format to tell its data from the text around it.

use super::error::Error;

pub struct Format {
    /// Labels that are part of the data.
    pub names: &'static [&'static str],
    /// Whether a word could be data, and so must not be skipped without good reason.
    pub resembles_data: fn(&str) -> bool,
    /// What such a word is called.
    pub datum: &'static str,
    /// Whether a word is very likely data.
    pub is_data: fn(&str) -> bool,
    /// A doubtful line is no title if more such words than this are met in deciding.
    pub most_data_words: usize,
    /// Whether these two words begin data that shows by itself if any of it is missing. The
    /// second is empty if no more data follows.
    pub begins_checked_data: fn(&str, &str) -> bool,
    /// Whether this word alone is a whole input.
    pub is_whole_input: fn(&str) -> bool,
    /// How to get a doubtful title skipped, as a hint.
    pub remedy: &'static str,
    /// The words of an answer block, which need no note.
    pub answers: &'static [&'static str],
    /// The error for a word that cannot begin the data.
    pub bad_beginning: fn(&str) -> Error,
    /// What the input should have been, as a hint.
    pub expected: &'static str,
}

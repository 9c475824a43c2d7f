//! How a contestant's answers may be readable to us, and yet not be what the problem asks for.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Departure {
    /// A label such as `answer:`, or a code fence.
    Marker,
    Case,
    NoSpace,
    LineBreak,
}

/// Prints a note for the contestant.
impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, wanted) = match self {
            Departure::Marker => ("come with a label or a code fence", "the answers alone"),
            Departure::Case => ("differ in upper and lower case", "its own spelling"),
            Departure::NoSpace => ("are run together", "spaces between them"),
            Departure::LineBreak => ("are on separate lines", "spaces between them"),
        };
        write!(
            f,
            "your answers {found}, which the judge may refuse: the problem asks for {wanted}"
        )
    }
}

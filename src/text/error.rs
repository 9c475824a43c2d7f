//! What goes wrong, and where.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::{fmt, io};

use super::phrase::Escaped;
use super::place::Place;

/// A refused input, or a failure to read or write.
///
/// It prints as a report of several lines: the cause, the place with an
/// excerpt, and a hint where one helps.
///
/// ```
/// use hackenbush::{ErrorKind, solve};
///
/// let error = solve("1\n1 BG.............".as_bytes(), Vec::new()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::ForeignCharacter);
/// assert_eq!((error.line(), error.column()), (Some(2), Some(4)));
/// ```
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    input: String,
    place: Option<Place>,
    hint: Option<String>,
    /// Takes the place of `hint` where options and other commands can be used.
    command_line_hint: Option<String>,
    cause: Option<io::Error>,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be opened or read, or shrank while it was read.
    Read,
    /// The output could not be written.
    Write,
    /// The input holds no data.
    Empty,
    /// A word, or the text above the data, is past its limit.
    TooLong,
    /// More data follows the text that ended the data, or text shares its last line.
    DataAfterEnd,
    /// Something else stands where a count should.
    ExpectedCount,
    /// A count is past its limit.
    CountTooLarge,
    /// The input is not UTF-8, or a word has a character that it cannot have.
    ForeignCharacter,
    /// A bush does not have 15 characters.
    WrongLength,
    /// A branch stands on a missing branch, or an edge does not reach the ground.
    FloatingBranch,
    /// A game has fewer bushes than it declares.
    TooFewBushes,
    /// A game has more bushes than it declares.
    TooManyBushes,
    /// The input has fewer games than it declares.
    TooFewGames,
    /// The input has more games than it declares.
    TooManyGames,
    /// A text that should hold one deal or one position holds more.
    MoreThanOne,
    /// Something else stands where a card should.
    UnknownCard,
    /// A card is dealt twice.
    RepeatedCard,
    /// A hand does not have 18 cards.
    WrongHandSize,
    /// A deal has only one player's hand.
    HalfDeal,
    /// A text is not in tree notation.
    BadNotation,
    /// The input could mean two things, as a word of 15 letters could be a bush or a stalk.
    Ambiguous,
    /// A tree is too high or too wide to be a bush.
    NotABush,
    /// An edge is green, or has no known colour.
    UnknownColour,
    /// A line of an edge list is not two vertices and a colour.
    BadEdge,
    /// An edge list has no ground.
    NoGround,
    /// A position has more edges than can be handled.
    TooManyEdges,
    /// A title heads no position, or a vertex cannot be placed where a line says.
    BadLayout,
    /// The input is in a format that is not read, such as DOT.
    UnsupportedFormat,
}

impl Error {
    /// The cause, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, in one line of English.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How the input could be mended, if that is known.
    pub fn advice(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The part of its line that is near the fault, with any control characters escaped.
    pub fn excerpt(&self) -> Option<String> {
        self.0.place.as_ref().map(|place| place.excerpt().0)
    }

    /// The line of the fault, from 1, if it has a place in the input.
    pub fn line(&self) -> Option<u64> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.place.as_ref().map(|place| place.column)
    }

    /// What the system reported, if reading or writing failed.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.cause.as_ref().map(io::Error::kind)
    }

    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Error {
        Error(Box::new(Details {
            kind,
            message: message.to_string(),
            input: String::new(),
            place: None,
            hint: None,
            command_line_hint: None,
            cause: None,
        }))
    }

    pub(crate) fn reading(cause: io::Error) -> Error {
        let mut error = Error::new(ErrorKind::Read, format!("cannot read the input: {cause}"));
        error.0.cause = Some(cause);
        error
    }

    pub(crate) fn writing(cause: io::Error) -> Error {
        let mut error = Error::new(
            ErrorKind::Write,
            format!("cannot write the output: {cause}"),
        );
        error.0.cause = Some(cause);
        error
    }

    pub(crate) fn not_utf8(place: Place) -> Error {
        Error::new(ErrorKind::ForeignCharacter, "this is not UTF-8 text")
            .at(place)
            .hint("save it as UTF-8; UTF-16 is read only if it starts with a byte-order mark")
    }

    pub(crate) fn at(mut self, place: Place) -> Error {
        self.0.place = Some(place);
        self
    }

    /// Sets the [`Self::advice`]. The web page shows it too, so it must name no option.
    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Error {
        self.0.hint = Some(hint.into());
        self
    }

    /// What to advise, in place of the usual hint, where options and other commands can be used.
    pub(crate) fn command_line_hint(mut self, hint: impl Into<String>) -> Error {
        self.0.command_line_hint = Some(hint.into());
        self
    }

    /// Names the input, unless the fault is the output's.
    pub(crate) fn in_input(mut self, name: &str) -> Error {
        if self.0.kind != ErrorKind::Write {
            self.0.input = name.into();
        }
        self
    }

    /// This is for the three binaries, and is no part of the library's API.
    #[doc(hidden)]
    pub fn write_for_command_line(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, self.0.command_line_hint.as_deref().or(self.advice()))
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, hint: Option<&str>) -> fmt::Result {
        let input = Escaped(&self.0.input);
        let margin = " ".repeat(self.line().unwrap_or(1).to_string().len());
        f.write_str(&self.0.message)?;
        if let Some(place) = &self.0.place {
            let (line, column) = (place.line, place.column);
            let (excerpt, carets) = place.excerpt();
            write!(f, "\n{margin}--> {input}:{line}:{column}\n{margin} |")?;
            write!(f, "\n{line} | {excerpt}")?;
            write!(f, "\n{margin} | {carets} line {line}, column {column}")?;
        } else if !self.0.input.is_empty() {
            write!(f, "\n{margin}--> {input}")?;
        }
        match hint {
            Some(hint) => write!(f, "\n{margin} = help: {hint}"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, self.advice())
    }
}

impl std::error::Error for Error {
    /// The [`io::Error`], if reading or writing failed.
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.cause.as_ref().map(|cause| cause as _)
    }
}

// An `io::Error` is not unwind-safe, but the one in here never changes.
impl UnwindSafe for Error {}
impl RefUnwindSafe for Error {}

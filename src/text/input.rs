//! Where text comes from.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::chunks::Chunks;
use super::decode::Decoder;
use super::error::Error;
use super::file::WatchedFile;

/// A source of text, with a name for error messages.
///
/// Any [`Read`] converts into one, but [`Input::open`] and [`Input::stdin`] know more: they can be
/// solved on several threads, and notice a file that shrinks.
///
/// It may hold any reader, so it is not `Send`, and nor is anything that reads from it.
///
/// ```
/// use hackenbush::{Input, solve};
///
/// let mut answers = Vec::new();
/// solve(Input::open("data/example.txt")?, &mut answers)?;
/// assert_eq!(answers, b"2 R B\n");
/// # Ok::<(), hackenbush::Error>(())
/// ```
pub struct Input<'a> {
    name: String,
    stream: Stream<'a>,
    decoder: Decoder,
}

enum Stream<'a> {
    File(WatchedFile),
    Reader(Box<dyn Read + 'a>),
}

impl Input<'static> {
    /// The file at `path`.
    ///
    /// # Errors
    /// [`ErrorKind::Read`](crate::ErrorKind::Read) if it cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Input::from_file(&path.as_ref().to_string_lossy(), File::open(&path))
    }

    /// Standard input, none of which may have been read through [`io::stdin`].
    ///
    /// # Errors
    /// [`ErrorKind::Read`](crate::ErrorKind::Read) if it cannot be opened.
    pub fn stdin() -> Result<Self, Error> {
        #[cfg(unix)]
        {
            let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
            Input::from_file("<stdin>", handle.map(File::from))
        }
        #[cfg(not(unix))]
        Ok(Input::from(io::stdin()).with_name("<stdin>"))
    }

    fn from_file(name: &str, file: io::Result<File>) -> Result<Self, Error> {
        match file.and_then(WatchedFile::new) {
            Ok(file) => Ok(Input::new(name, Stream::File(file))),
            Err(cause) => Err(Error::reading(cause).in_input(name)),
        }
    }
}

impl<'a, R: Read + 'a> From<R> for Input<'a> {
    fn from(reader: R) -> Input<'a> {
        Input::new("<input>", Stream::Reader(Box::new(reader)))
    }
}

impl<'a> Input<'a> {
    fn new(name: &str, stream: Stream<'a>) -> Self {
        Input {
            name: name.into(),
            stream,
            decoder: Decoder::default(),
        }
    }

    /// The same input, which errors will call `name`.
    #[must_use]
    pub fn with_name(mut self, name: &str) -> Self {
        self.name = name.into();
        self
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether reading may have to wait for someone to write more.
    pub(crate) fn may_wait(&self) -> bool {
        !matches!(&self.stream, Stream::File(file) if !file.is_pipe())
    }

    /// The file or pipe that it reads, if the rest of that needs no decoding.
    pub(crate) fn shareable(&self) -> Option<&WatchedFile> {
        match &self.stream {
            Stream::File(file) if self.decoder.can_be_bypassed() => Some(file),
            _ => None,
        }
    }

    /// Hands the rest over to several threads. The input must be [`Self::shareable`].
    pub(crate) fn share(self) -> Chunks {
        match self.stream {
            Stream::File(file) => Chunks::new(file),
            Stream::Reader(_) => unreachable!("only a file or a pipe is shared"),
        }
    }

    /// Reads some UTF-8; none at the end.
    pub(crate) fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Error> {
        let source: &mut dyn Read = match &mut self.stream {
            Stream::File(file) => file,
            Stream::Reader(reader) => reader,
        };
        self.decoder.read(source, buffer).map_err(Error::reading)
    }
}

impl std::fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Input").field(&self.name).finish()
    }
}

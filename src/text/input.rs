//! Where text comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::chunks::Chunks;
use super::decode::Decoder;
use super::error::Error;
use super::file::WatchedFile;
use super::terminal::Terminal;

/// A source of text, with a name for error messages.
///
/// Any [`Read`] converts into one, but [`Input::open`] and [`Input::stdin`]
/// know more: they can be solved on several threads, notice a file that
/// shrinks, and at a terminal stop waiting once the data is complete.
///
/// It may hold any reader, so it is not `Send`, and nor is anything that reads from it.
pub struct Input<'a> {
    name: String,
    stream: Stream<'a>,
    decoder: Decoder,
}

enum Stream<'a> {
    File(WatchedFile),
    Terminal(Terminal),
    Reader(Box<dyn Read + 'a>),
}

impl Input<'static> {
    /// The file at `path`.
    ///
    /// # Errors
    /// [`ErrorKind::Read`](crate::ErrorKind::Read) if it cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let file = File::open(&path).and_then(WatchedFile::new);
        Input::opened(&path.as_ref().to_string_lossy(), file.map(Stream::File))
    }

    /// Standard input, none of which may have been read through [`io::stdin`].
    ///
    /// At a terminal this owns standard input from then on: a thread keeps waiting
    /// for a line even after the `Input` is dropped, and what it reads is lost.
    ///
    /// # Errors
    /// [`ErrorKind::Read`](crate::ErrorKind::Read) if it cannot be opened.
    pub fn stdin() -> Result<Self, Error> {
        let stream = if io::stdin().is_terminal() {
            // With no thread to listen on, the paste must be ended by hand.
            Ok(Terminal::listen()
                .map_or_else(|_| Stream::Reader(Box::new(io::stdin())), Stream::Terminal))
        } else {
            redirected_stdin()
        };
        Input::opened("<stdin>", stream)
    }

    fn opened(name: &str, stream: io::Result<Stream<'static>>) -> Result<Self, Error> {
        let stream = stream.map_err(|cause| Error::reading(cause).in_input(name))?;
        Ok(Input {
            name: name.into(),
            stream,
            decoder: Decoder::default(),
        })
    }
}

#[cfg(unix)]
fn redirected_stdin() -> io::Result<Stream<'static>> {
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
    WatchedFile::new(handle.into()).map(Stream::File)
}

#[cfg(not(unix))]
fn redirected_stdin() -> io::Result<Stream<'static>> {
    Ok(Stream::Reader(Box::new(io::stdin())))
}

impl<'a, R: Read + 'a> From<R> for Input<'a> {
    fn from(reader: R) -> Input<'a> {
        Input {
            name: "<input>".into(),
            stream: Stream::Reader(Box::new(reader)),
            decoder: Decoder::default(),
        }
    }
}

impl Input<'_> {
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether [`Self::share`] will work.
    pub(crate) fn can_share(&self) -> bool {
        matches!(self.stream, Stream::File(_))
    }

    pub(crate) fn is_pipe(&self) -> bool {
        matches!(&self.stream, Stream::File(file) if file.is_pipe())
    }

    /// Reads some UTF-8; none at the end. `satisfied` says that the text so far
    /// could be all of it, so a terminal need not wait for more.
    pub(crate) fn read(&mut self, buffer: &mut [u8], satisfied: bool) -> Result<usize, Error> {
        let source: &mut dyn Read = match &mut self.stream {
            Stream::File(file) => file,
            Stream::Reader(reader) => reader,
            Stream::Terminal(terminal) => {
                terminal.satisfied = satisfied;
                terminal
            }
        };
        self.decoder.read(source, buffer).map_err(Error::reading)
    }

    /// Hands the rest of a file or a pipe over to several threads. Other inputs cannot be shared.
    pub(crate) fn share(&mut self) -> Option<Chunks> {
        match std::mem::replace(&mut self.stream, Stream::Reader(Box::new(io::empty()))) {
            Stream::File(file) => Some(Chunks::new(file, std::mem::take(&mut self.decoder))),
            other => {
                self.stream = other;
                None
            }
        }
    }
}

impl std::fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Input").field(&self.name).finish()
    }
}

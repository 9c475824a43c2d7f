//! Standard input, output and error.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
#[cfg(not(hackenbush_engine))]
use std::io::{Stdout, stderr, stdout};
use std::sync::{Mutex, OnceLock};

use super::terminal::{IsComplete, Terminal};
#[cfg(hackenbush_engine)]
use crate::host::{Source, Stdout, stderr, stdout};
use crate::text::error::Error;
use crate::text::input::Input;

/// Where a command writes: buffered stdout, unless a report is sent elsewhere.
pub type Output<'a> = dyn Write + 'a;

/// The buffer of stdout is global, so that it can still be written out when memory runs out.
static STDOUT: OnceLock<Mutex<BufWriter<Stdout>>> = OnceLock::new();

/// Stdout, with its buffer. Once it has been written to, using it allocates nothing.
pub struct BufferedStdout;

impl Write for BufferedStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let stdout = STDOUT.get_or_init(|| Mutex::new(BufWriter::new(stdout())));
        stdout.lock().expect("writing does not panic").write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        match STDOUT.get() {
            Some(stdout) => stdout.lock().expect("writing does not panic").flush(),
            None => Ok(()),
        }
    }
}

/// The keys that end a paste.
pub const END_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

/// Opens the file, or standard input for `-` or none. At a terminal it shows `prompt`, and a pause
/// ends the input once that `is_complete`.
pub fn open(
    path: Option<&OsStr>,
    prompt: &str,
    is_complete: IsComplete,
) -> Result<Input<'static>, Error> {
    if let Some(path) = path.filter(|&path| path != "-") {
        return Input::open(path);
    }
    if io::stdin().is_terminal() {
        tell(prompt);
        // With no thread to listen on, the paste must be ended by hand.
        if let Ok(terminal) = Terminal::listen(is_complete) {
            return Ok(Input::from(terminal).with_name("<stdin>"));
        }
    }
    #[cfg(hackenbush_engine)]
    return Ok(Input::from(Source::Stdin).with_name("<stdin>"));
    #[cfg(not(hackenbush_engine))]
    return Input::stdin();
}

pub fn tell_notes(notes: impl IntoIterator<Item = impl Display>) {
    for note in notes {
        tell(format_args!("note: {note}"));
    }
}

/// Writes a line to stderr. If that fails there is nowhere left to say so.
pub fn tell(line: impl Display) {
    let _ = stderr().write_all(format!("{line}\n").as_bytes());
}

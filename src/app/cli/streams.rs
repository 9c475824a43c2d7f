//! Standard input, output and error.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crate::text::error::Error;
use crate::text::input::Input;

/// Where a command writes: buffered stdout, unless a report is sent elsewhere.
pub type Output<'a> = dyn Write + 'a;

/// The keys that end a paste.
pub const END_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

/// Opens the file, or standard input for `-` or none. At a terminal it shows `prompt`.
pub fn open(path: Option<&OsStr>, prompt: &str) -> Result<Input<'static>, Error> {
    if let Some(path) = path.filter(|&path| path != "-") {
        return Input::open(path);
    }
    if io::stdin().is_terminal() {
        tell(prompt);
    }
    Input::stdin()
}

pub fn tell_notes(notes: impl IntoIterator<Item = impl Display>) {
    for note in notes {
        tell(format_args!("note: {note}"));
    }
}

/// Writes a line to stderr. If that fails there is nowhere left to say so.
pub fn tell(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

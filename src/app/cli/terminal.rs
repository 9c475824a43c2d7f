//! Input pasted at a terminal, which ends when it is complete and falls silent.
//!
//! The terminal's mode is never changed, so a line counts only once Enter is pressed.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// A pause this long may end a paste.
const SILENCE: Duration = Duration::from_millis(150);

/// Whether a text needs nothing more, either to be answered or to be refused.
pub type IsComplete = fn(&[u8]) -> bool;

/// Standard input, when it is a terminal.
pub struct Terminal {
    /// A thread reads, because std cannot read with a time limit.
    lines: Receiver<io::Result<Vec<u8>>>,
    /// All the text so far, and how much of it has been passed on.
    paste: io::Cursor<Vec<u8>>,
    is_complete: IsComplete,
    has_ended: bool,
}

impl Terminal {
    pub fn listen(is_complete: IsComplete) -> io::Result<Terminal> {
        let (sender, lines) = mpsc::sync_channel(64);
        thread::Builder::new().spawn(move || {
            let mut stdin = io::stdin().lock().split(b'\n');
            stdin.try_for_each(|line| sender.send(line))
        })?;
        Ok(Terminal {
            lines,
            paste: io::Cursor::default(),
            is_complete,
            has_ended: false,
        })
    }

    fn next_line(&self) -> Option<io::Result<Vec<u8>>> {
        match self.lines.recv_timeout(SILENCE) {
            Ok(line) => Some(line),
            Err(_) if (self.is_complete)(self.paste.get_ref()) => None,
            Err(_) => self.lines.recv().ok(),
        }
    }
}

impl Read for Terminal {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.paste.fill_buf()?.is_empty() && !self.has_ended {
            match self.next_line() {
                Some(line) => self.paste.get_mut().extend(line?.iter().chain(b"\n")),
                None => self.has_ended = true,
            }
        }
        self.paste.read(buffer)
    }
}

/// Swallows the rest of a refused paste, which the shell would run as commands.
impl Drop for Terminal {
    fn drop(&mut self) {
        let deadline = Instant::now() + 10 * SILENCE;
        while !self.has_ended && Instant::now() < deadline {
            self.has_ended = self.lines.recv_timeout(SILENCE).is_err();
        }
    }
}

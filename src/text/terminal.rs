//! Input pasted at a terminal, which ends when it is complete and falls silent.
//!
//! The terminal's mode is never changed, so a line counts only once Enter is pressed.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::file::retrying;

/// A pause this long ends a paste.
const SILENCE: Duration = Duration::from_millis(150);

/// Standard input, when it is a terminal.
pub struct Terminal {
    /// A thread reads, because std cannot read with a time limit.
    lines: Receiver<io::Result<Vec<u8>>>,
    unread: io::Cursor<Vec<u8>>,
    ended: bool,
    /// Whether the input so far could be all of it.
    pub satisfied: bool,
}

impl Terminal {
    pub fn listen() -> io::Result<Terminal> {
        let (sender, lines) = mpsc::sync_channel(64);
        thread::Builder::new().spawn(move || {
            loop {
                let mut line = vec![0; 8192];
                let read = retrying(|| io::stdin().read(&mut line));
                let is_last = !matches!(read, Ok(1..));
                let sent = sender.send(read.map(|length| line[..length].to_vec()));
                if is_last || sent.is_err() {
                    break;
                }
            }
        })?;
        Ok(Terminal {
            lines,
            unread: io::Cursor::default(),
            ended: false,
            satisfied: false,
        })
    }

    fn next_line(&mut self) -> io::Result<Vec<u8>> {
        let line = if self.satisfied {
            self.lines.recv_timeout(SILENCE).ok()
        } else {
            self.lines.recv().ok()
        };
        self.ended = line.is_none();
        line.unwrap_or(Ok(Vec::new()))
    }
}

impl Read for Terminal {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.unread.read(buffer)?;
        if read > 0 || self.ended {
            return Ok(read);
        }
        self.unread = io::Cursor::new(self.next_line()?);
        self.unread.read(buffer)
    }
}

/// Swallows the rest of a refused paste, which the shell would run as commands.
impl Drop for Terminal {
    fn drop(&mut self) {
        self.satisfied = true;
        let deadline = Instant::now() + 10 * SILENCE;
        while !self.ended && Instant::now() < deadline && self.next_line().is_ok() {}
    }
}

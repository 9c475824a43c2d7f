//! A line on a terminal that says how a long job is going.

use std::io::{self, IsTerminal, Write};

const WIDTH: usize = 72;

/// Shows nothing unless stderr is a terminal, and wipes its line when it is dropped.
pub struct Progress {
    pub is_watched: bool,
    /// What it was last asked to show.
    pub status: String,
}

impl Progress {
    pub fn new() -> Progress {
        Progress {
            is_watched: io::stderr().is_terminal(),
            status: String::new(),
        }
    }

    pub fn show(&mut self, status: &str) {
        self.status = status.into();
        // Progress that cannot be shown is no reason to stop.
        if self.is_watched {
            let _ = io::stderr().write_all(format!("\r{status:WIDTH$.WIDTH$}\r").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if !self.status.is_empty() {
            self.show("");
        }
    }
}

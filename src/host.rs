//! What the web page gives its engine in place of an operating system: a clock, and streams.
//!
//! Only the engine is built with this. The other side is `page/script/engine/host.js`.

#![allow(unsafe_code)]

use std::io::{self, Read, Write};
use std::time::Duration;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    /// In seconds, for each position.
    pub safe fn time_limit() -> f64;
    fn read_source(source: Source, start: *mut u8, room: usize) -> usize;
    fn write_sink(sink: Sink, start: *const u8, length: usize);
}

#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Source {
    /// Each is followed by a zero byte.
    Arguments,
    Stdin,
}

#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Sink {
    Stdout,
    Stderr,
    /// Each write is what is known so far, as JSON. The page shows it at once.
    Progress,
    /// Why the command failed, as JSON. Stderr then has only notes.
    Failure,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the page writes only within the buffer.
        Ok(unsafe { read_source(*self, buffer.as_mut_ptr(), buffer.len()) })
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: the page only copies these bytes.
        unsafe { write_sink(*self, bytes.as_ptr(), bytes.len()) };
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `Stdout`, `stdout` and `stderr` have std's names, so that `streams.rs` can import either.
pub type Stdout = Sink;

pub fn stdout() -> Sink {
    Sink::Stdout
}

pub fn stderr() -> Sink {
    Sink::Stderr
}

/// Stands in for `std::time::Instant`, which panics in a browser.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Instant {
        Instant(Duration::from_secs_f64(milliseconds() / 1000.0))
    }

    pub fn checked_add(self, time: Duration) -> Option<Instant> {
        self.0.checked_add(time).map(Instant)
    }

    pub fn duration_since(self, earlier: Instant) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

//! One run of a process, with files for its three streams and a time limit.

use std::fs::{self, File, OpenOptions};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::watchdog::Watchdog;

/// Far more than any answers take.
pub const OUTPUT_LIMIT: u64 = 1 << 20;

/// Debugging output is emptied when it passes this, so that it cannot fill the disk.
const STDERR_LIMIT: u64 = 64 << 20;
const STDERR_KEPT: u64 = 2000;

/// Regular files, as a judge gives them: contest code often asks for the size of its input.
pub struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
}

pub struct Finished {
    /// None if it had to be stopped.
    pub status: Option<ExitStatus>,
    /// The last bytes of each stream. `stdout` is longer than [`OUTPUT_LIMIT`] if the limit was
    /// passed.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Whether it read from the handle that it was given as standard input. It may still have
    /// mapped that file, or opened it again as `/dev/stdin`.
    pub has_read: bool,
}

impl Streams {
    pub fn new(input: &[u8]) -> io::Result<Streams> {
        let mut stdin = temporary_file()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        Ok(Streams {
            stdin,
            stdout: temporary_file()?,
            stderr: temporary_file()?,
        })
    }

    /// Stops the process after `timeout`, or once its output is past the limit. It calls
    /// `while_waiting` at least once, and then often.
    pub fn run(
        mut self,
        mut command: Command,
        watchdog: &mut Watchdog,
        timeout: Duration,
        mut while_waiting: impl FnMut(),
    ) -> io::Result<Finished> {
        // A cloned handle shares its place in the file with ours.
        command
            .stdin(self.stdin.try_clone()?)
            .stdout(self.stdout.try_clone()?)
            .stderr(self.stderr.try_clone()?);
        let mut child = watchdog.spawn(&mut command)?;
        let start = Instant::now();
        // It polls, because std cannot wait for a process with a time limit.
        let status = loop {
            while_waiting();
            let status = child.try_wait()?;
            if status.is_some()
                || start.elapsed() >= timeout
                || self.stdout.metadata()?.len() > OUTPUT_LIMIT
            {
                break status;
            }
            if self.stderr.metadata()?.len() > STDERR_LIMIT {
                self.stderr.set_len(0)?;
                self.stderr.rewind()?;
            }
            thread::sleep(
                (start.elapsed() / 16).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        watchdog.end_run(status.is_none());
        // These fail only for a process that has already gone.
        let _ = (child.kill(), child.wait());
        Ok(Finished {
            status,
            has_read: self.stdin.stream_position()? > 0,
            stdout: tail(self.stdout, OUTPUT_LIMIT + 1)?,
            stderr: tail(self.stderr, STDERR_KEPT)?,
        })
    }
}

/// A file that is gone once it is closed, however we end.
fn temporary_file() -> io::Result<File> {
    let path = env::temp_dir().join(format!("stress-{}", RandomState::new().hash_one(0)));
    let mut options = OpenOptions::new();
    #[cfg(windows)]
    {
        const DELETE_ON_CLOSE: u32 = 0x0400_0000;
        std::os::windows::fs::OpenOptionsExt::custom_flags(&mut options, DELETE_ON_CLOSE);
    }
    // Not for appending: on Windows such a handle cannot be truncated, and programs built with
    // Cygwin or MSYS are reported to be unable to write to it.
    let file = options
        .read(true)
        .write(true)
        .create_new(true)
        .open(&path)?;
    if !cfg!(windows) {
        fs::remove_file(path)?;
    }
    Ok(file)
}

fn tail(mut file: File, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(length),
    ))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

//! Running a process that may do anything, and leaving nothing of it behind.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Far more than any answers take.
pub const OUTPUT_LIMIT: usize = 1 << 20;

pub struct Finished {
    /// None if it had to be stopped.
    pub status: Option<ExitStatus>,
    /// The last of each, up to twice [`OUTPUT_LIMIT`].
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Stops it after `timeout`, or once its output is past the limit.
pub fn run(mut command: Command, input: Vec<u8>, timeout: Duration) -> io::Result<Finished> {
    let keeper = keeper(&mut command);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut family = Family {
        program: None,
        keeper,
    };
    let program = family.program.insert(command.spawn()?);
    let pipes = program
        .stdin
        .take()
        .zip(program.stdout.take())
        .zip(program.stderr.take());
    let ((mut stdin, stdout), stderr) = pipes.expect("all three are piped");
    // Each pipe has a thread, so that none can block us. A program need not read its input.
    start(Box::new(move || drop(stdin.write_all(&input))))?;
    let (stdout, stderr) = (Drain::new(Box::new(stdout))?, Drain::new(Box::new(stderr))?);

    let mut status = Ok(None);
    wait_until(timeout, &mut || {
        status = program.try_wait();
        !matches!(status, Ok(None)) || stdout.length() > OUTPUT_LIMIT
    });
    drop(family);
    // Something that has left the group could hold the pipes open for ever.
    wait_until(Duration::from_secs(1), &mut || {
        stdout.thread.is_finished() && stderr.thread.is_finished()
    });
    Ok(Finished {
        status: status?,
        stdout: stdout.take(),
        stderr: stderr.take(),
    })
}

/// Starts a process group for `command`, led by a shell that kills the whole group when
/// our end of its pipe closes. So the program's own children go too, even if we are killed.
#[cfg(unix)]
fn keeper(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", "read line; kill -s KILL 0"])
        .process_group(0);
    let keeper = shell
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    command.process_group(keeper.id() as i32);
    Some(keeper)
}

#[cfg(not(unix))]
fn keeper(_: &mut Command) -> Option<Child> {
    None
}

struct Family {
    program: Option<Child>,
    keeper: Option<Child>,
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only for a process that has already gone.
        let _ = self.program.as_mut().map(Child::kill);
        for child in [&mut self.keeper, &mut self.program].into_iter().flatten() {
            let _ = child.wait();
        }
    }
}

/// Reads a pipe to its end, and keeps the last of it.
struct Drain {
    bytes: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    fn new(mut pipe: Box<dyn Read + Send>) -> io::Result<Drain> {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let (shared, mut buffer) = (Arc::clone(&bytes), [0; 8192]);
        let thread = start(Box::new(move || {
            while let Ok(length @ 1..) = pipe.read(&mut buffer)
                && let Ok(mut bytes) = shared.lock()
            {
                if bytes.len() >= 2 * OUTPUT_LIMIT {
                    bytes.drain(..OUTPUT_LIMIT);
                }
                bytes.extend(&buffer[..length]);
            }
        }))?;
        Ok(Drain { bytes, thread })
    }

    fn length(&self) -> usize {
        self.bytes.lock().map_or(0, |bytes| bytes.len())
    }

    fn take(self) -> Vec<u8> {
        self.bytes
            .lock()
            .map(|mut bytes| std::mem::take(&mut *bytes))
            .unwrap_or_default()
    }
}

/// Boxed, so that the binary has one copy of what starts a thread.
fn start(work: Box<dyn FnOnce() + Send>) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().spawn(work)
}

/// Polls, because std cannot wait for a process with a time limit.
fn wait_until(timeout: Duration, is_done: &mut dyn FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < timeout {
        thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)),
        );
    }
}

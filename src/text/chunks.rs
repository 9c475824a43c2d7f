//! The rest of an input, handed to threads in numbered chunks.

use std::io::{self, Read};
use std::sync::{Mutex, PoisonError};

use super::file::{WatchedFile, retrying};

pub struct Chunks {
    /// Behind a lock, because not every processor has 64-bit atomics.
    claimed: Mutex<u64>,
    source: Source,
}

enum Source {
    /// Threads copy from the page cache side by side.
    RandomAccess(WatchedFile),
    /// A pipe: one thread at a time.
    InTurn(Mutex<WatchedFile>),
}

pub struct Chunk {
    pub length: usize,
    pub is_last: bool,
}

impl Chunks {
    pub(super) fn new(file: WatchedFile) -> Chunks {
        let source = if file.has_random_access() {
            Source::RandomAccess(file)
        } else {
            Source::InTurn(Mutex::new(file))
        };
        Chunks {
            claimed: Mutex::new(0),
            source,
        }
    }

    /// Reads the next chunk and gives its index. All buffers must be of one size.
    pub fn read(&self, buffer: &mut [u8]) -> (u64, io::Result<Chunk>) {
        let claim = || {
            let mut claimed = self.claimed.lock().unwrap_or_else(PoisonError::into_inner);
            *claimed += 1;
            *claimed - 1
        };
        match &self.source {
            Source::RandomAccess(file) => {
                let index = claim();
                (index, fill(file, index * buffer.len() as u64, buffer))
            }
            Source::InTurn(stream) => {
                let mut file = stream.lock().unwrap_or_else(PoisonError::into_inner);
                let chunk = retrying(|| file.read(buffer)).map(|length| {
                    let is_last = length == 0;
                    Chunk { length, is_last }
                });
                (claim(), chunk)
            }
        }
    }
}

fn fill(file: &WatchedFile, distance: u64, buffer: &mut [u8]) -> io::Result<Chunk> {
    let mut length = 0;
    let mut is_last = false;
    while length < buffer.len() && !is_last {
        let more = retrying(|| file.read_ahead(distance + length as u64, &mut buffer[length..]))?;
        length += more;
        is_last = more == 0;
    }
    Ok(Chunk { length, is_last })
}

//! The size of chunks and the number of threads, and the loop that reads the chunks.

use std::io::Write;
use std::num::NonZeroUsize;

use super::buffer::Buffer;
use super::fast_path::{FoundRuns, RunFinder};
use super::sequencer::{Sequencer, Summary};
use super::worker_pool::WorkerPool;
use crate::simd::choice::Simd;
use crate::text::error::Error;
use crate::text::input::Input;

/// How the work is cut up. Tests vary it.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub simd: Simd,
    pub threads: Option<NonZeroUsize>,
    /// Small enough that a chunk is still in the cache when it is parsed.
    pub chunk_bytes: usize,
    /// No thread starts until this much has been read.
    pub single_thread_bytes: usize,
}

impl Plan {
    pub fn new(threads: Option<NonZeroUsize>) -> Plan {
        Plan {
            simd: Simd::detect(),
            threads,
            chunk_bytes: 256 << 10,
            single_thread_bytes: 1 << 20,
        }
    }

    pub fn solve(self, input: Input, output: &mut dyn Write) -> Result<Summary, Error> {
        let name = input.name().to_owned();
        self.read(input, output)
            .and_then(|sequencer| sequencer.close(output))
            .map_err(|error| error.in_input(&name))
    }

    fn read(self, mut input: Input, output: &mut dyn Write) -> Result<Sequencer, Error> {
        let mut sequencer = Sequencer::default();
        let mut find = self.finder();
        let mut buffer = Buffer::new(self.chunk_bytes);
        let mut found = FoundRuns::default();
        let mut single_thread_bytes = Some(self.single_thread_bytes);
        loop {
            let length = input.read(&mut buffer)?;
            if length == 0 {
                return Ok(sequencer);
            }
            let chunk = &buffer[..length];
            find(chunk, &mut found);
            sequencer.enter(chunk, &found)?;
            if let Some(answers) = sequencer.release() {
                output.write_all(&answers).map_err(Error::writing)?;
            }
            if let Some(bytes) = single_thread_bytes {
                single_thread_bytes = bytes.checked_sub(length);
                if single_thread_bytes.is_none()
                    && let Some(file) = input.shareable()
                    && let threads @ 2.. = self.threads(file.is_pipe())
                    && let Some(pool) =
                        WorkerPool::start(threads, self.chunk_bytes, move || self.finder())
                {
                    return pool.read(input.share(), sequencer, output);
                }
            }
        }
    }

    fn finder(self) -> impl FnMut(&[u8], &mut FoundRuns) {
        let mut finder = RunFinder::new(self.simd);
        move |chunk, found| finder.find(chunk, found)
    }

    fn threads(self, is_pipe: bool) -> usize {
        match self.threads {
            Some(threads) => threads.get().min(256),
            None => {
                let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
                // Whoever fills a pipe needs a core too.
                (cores - usize::from(is_pipe)).min(16)
            }
        }
    }
}

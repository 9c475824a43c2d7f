//! A large input on several threads.
//!
//! Each worker reads a chunk and finds its runs. The sequencer needs the chunks in order, so
//! a chunk that is ready early is parked, and the worker that finishes the chunk before it
//! hands over both. A slow core thus does not hold back a fast one. The calling thread only
//! writes. Workers are not joined: one may be blocked on a pipe, and an error must not wait.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;

use super::buffer::Buffer;
use super::fast_path::FoundRuns;
use super::sequencer::Sequencer;
use crate::memory::threads_with_room;
use crate::text::chunks::{Chunk, Chunks};
use crate::text::error::Error;

/// Bounds the memory when one worker stalls.
const MOST_PARKED: usize = 4;

enum Message {
    Answers(Vec<u8>),
    Done(Result<Box<Sequencer>, Error>),
    Panicked(Box<dyn Any + Send>),
}

struct Shared {
    chunks: Chunks,
    queue: Mutex<Queue>,
    has_room: Condvar,
}

struct Queue {
    /// `None` once the work is over.
    sequencer: Option<Box<Sequencer>>,
    /// The index of the chunk that the sequencer takes next.
    turn: u64,
    parked: BTreeMap<u64, ReadChunk>,
    spare: Vec<(Buffer, FoundRuns)>,
    sender: SyncSender<Message>,
}

struct ReadChunk {
    buffer: Buffer,
    chunk: io::Result<Chunk>,
    found: FoundRuns,
}

/// Workers that have started, and wait for their input.
pub struct WorkerPool(Arc<OnceLock<Shared>>);

impl WorkerPool {
    /// Starts up to `threads`, or gives `None` if the system allows too few to be of use.
    /// Each calls `make_finder` once, and uses the result to find the runs in its chunks.
    pub fn start<F: FnMut(&[u8], &mut FoundRuns)>(
        threads: usize,
        chunk_bytes: usize,
        make_finder: impl Fn() -> F + Copy + Send + 'static,
    ) -> Option<WorkerPool> {
        let threads = Some(threads_with_room(threads, (2 + MOST_PARKED) * chunk_bytes))
            .filter(|&threads| threads > 1)?;
        let shared = Arc::new(OnceLock::<Shared>::new());
        let mut has_started = false;
        for shared in std::iter::repeat_n(Arc::clone(&shared), threads) {
            let work = move || {
                let shared = shared.wait();
                let work = AssertUnwindSafe(|| shared.work(chunk_bytes, &mut make_finder()));
                panic::catch_unwind(work).map_err(|payload| shared.abandon(payload))
            };
            // Any one worker can do all the work, so one that cannot start is no loss.
            has_started |= thread::Builder::new().spawn(work).is_ok();
        }
        has_started.then_some(WorkerPool(shared))
    }

    pub fn read(
        self,
        chunks: Chunks,
        sequencer: Sequencer,
        output: &mut dyn Write,
    ) -> Result<Sequencer, Error> {
        let (sender, messages) = mpsc::sync_channel(1);
        let sequencer = Some(Box::new(sequencer));
        let queue = Mutex::new(Queue {
            sequencer,
            turn: 0,
            parked: BTreeMap::new(),
            spare: Vec::new(),
            sender,
        });
        self.0.get_or_init(|| Shared {
            chunks,
            queue,
            has_room: Condvar::new(),
        });
        loop {
            match messages.recv().expect("the pool holds a sender") {
                Message::Answers(text) => output.write_all(&text).map_err(Error::writing)?,
                Message::Done(sequencer) => return sequencer.map(|sequencer| *sequencer),
                Message::Panicked(payload) => panic::resume_unwind(payload),
            }
        }
    }
}

impl Shared {
    /// The chunk of a worker that panicked will never come, so no one may wait for it.
    fn abandon(&self, payload: Box<dyn Any + Send>) {
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue.sequencer = None;
        self.has_room.notify_all();
        let _ = queue.sender.send(Message::Panicked(payload));
    }

    /// Returns, with `None`, when the work is over.
    fn work(&self, chunk_bytes: usize, find: &mut dyn FnMut(&[u8], &mut FoundRuns)) -> Option<()> {
        let mut spare = None;
        loop {
            let (mut buffer, mut found) =
                spare.unwrap_or_else(|| (Buffer::new(chunk_bytes), FoundRuns::default()));
            let (index, chunk) = self.chunks.read(&mut buffer);
            if let Ok(chunk) = &chunk {
                find(&buffer[..chunk.length], &mut found);
            }

            let must_wait = |queue: &mut Queue| {
                queue.sequencer.is_some()
                    && queue.turn != index
                    && queue.parked.len() >= MOST_PARKED
            };
            let mut queue = self
                .has_room
                .wait_while(self.queue.lock().ok()?, must_wait)
                .ok()?;
            queue.parked.insert(
                index,
                ReadChunk {
                    buffer,
                    chunk,
                    found,
                },
            );

            queue.enter_parked();
            self.has_room.notify_all();
            queue.sequencer.as_ref()?;
            spare = queue.spare.pop();
        }
    }
}

impl Queue {
    fn enter_parked(&mut self) {
        while let Some(ReadChunk {
            buffer,
            chunk,
            found,
        }) = self.parked.remove(&self.turn)
            && let Some(mut sequencer) = self.sequencer.take()
        {
            let is_last = chunk.map_err(Error::reading).and_then(|chunk| {
                sequencer.enter(&buffer[..chunk.length], &found)?;
                Ok(chunk.is_last)
            });
            // A send fails if a write has failed, which ends the work.
            if !matches!(is_last, Ok(false)) {
                let _ = self.sender.send(Message::Done(is_last.map(|_| sequencer)));
            } else if sequencer
                .release()
                .is_none_or(|text| self.sender.send(Message::Answers(text)).is_ok())
            {
                self.sequencer = Some(sequencer);
            }
            self.turn += 1;
            self.spare.push((buffer, found));
        }
    }
}

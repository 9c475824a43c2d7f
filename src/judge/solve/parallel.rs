//! A large input on several threads.
//!
//! Each worker reads a chunk and finds its stretches. A chunk that is early is
//! parked, for whoever brings the one before it to enter in the ledger, so a
//! slow core does not hold back a fast one. The calling thread only writes.
//! Workers are not joined: one may be blocked on a pipe, and an error must not
//! wait for it.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;

use super::buffer::Buffer;
use super::ledger::Ledger;
use super::stretch::Findings;
use crate::text::chunks::{Chunk, Chunks};
use crate::text::error::Error;
use crate::threads::affordable;

/// Bounds the memory when one worker stalls.
const MOST_PARKED: usize = 4;

enum Message {
    Answers(Vec<u8>),
    Done(Result<Box<Ledger>, Error>),
    Panicked(Box<dyn Any + Send>),
}

struct Shared {
    chunks: Chunks,
    queue: Mutex<Queue>,
    has_room: Condvar,
}

struct Queue {
    /// `None` once the work is over.
    ledger: Option<Box<Ledger>>,
    /// The index of the chunk that the ledger takes next.
    turn: u64,
    parked: BTreeMap<u64, Piece>,
    spare: Vec<(Buffer, Findings)>,
    sender: SyncSender<Message>,
}

struct Piece {
    buffer: Buffer,
    chunk: io::Result<Chunk>,
    findings: Findings,
}

/// Workers that have started, and wait for their input.
pub struct Crew(Arc<OnceLock<Shared>>);

impl Crew {
    /// Starts up to `threads`, or gives `None` if the system allows too few to be of use.
    /// Each calls `equip` once, for its way to find stretches.
    pub fn start<F: FnMut(&[u8], &mut Findings)>(
        threads: usize,
        chunk_bytes: usize,
        equip: impl Fn() -> F + Copy + Send + 'static,
    ) -> Option<Crew> {
        let threads = Some(affordable(threads, (2 + MOST_PARKED) * chunk_bytes))
            .filter(|&threads| threads > 1)?;
        let (shared, mut has_started) = (Arc::new(OnceLock::<Shared>::new()), false);
        for shared in std::iter::repeat_n(Arc::clone(&shared), threads) {
            let work = move || {
                let shared = shared.wait();
                let work = AssertUnwindSafe(|| shared.work(chunk_bytes, &mut equip()));
                panic::catch_unwind(work).map_err(|payload| shared.abandon(payload))
            };
            // Any one worker can do all the work, so one that cannot start is no loss.
            has_started |= thread::Builder::new().spawn(work).is_ok();
        }
        has_started.then_some(Crew(shared))
    }

    pub fn read(
        self,
        chunks: Chunks,
        ledger: Ledger,
        output: &mut dyn Write,
    ) -> Result<Ledger, Error> {
        let (sender, messages) = mpsc::sync_channel(1);
        let ledger = Some(Box::new(ledger));
        let queue = Mutex::new(Queue {
            ledger,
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
            match messages.recv().expect("the crew holds a sender") {
                Message::Answers(text) => output.write_all(&text).map_err(Error::writing)?,
                Message::Done(ledger) => return ledger.map(|ledger| *ledger),
                Message::Panicked(payload) => panic::resume_unwind(payload),
            }
        }
    }
}

impl Shared {
    /// The chunk of a worker that panicked will never come, so no one may wait for it.
    fn abandon(&self, payload: Box<dyn Any + Send>) {
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue.ledger = None;
        self.has_room.notify_all();
        let _ = queue.sender.send(Message::Panicked(payload));
    }

    /// Returns, with `None`, when the work is over.
    fn work(&self, chunk_bytes: usize, find: &mut dyn FnMut(&[u8], &mut Findings)) -> Option<()> {
        let mut spare = None;
        loop {
            let (mut buffer, mut findings) =
                spare.unwrap_or_else(|| (Buffer::new(chunk_bytes), Findings::default()));
            let (index, chunk) = self.chunks.read(&mut buffer);
            if let Ok(chunk) = &chunk {
                find(&buffer[..chunk.length], &mut findings);
            }

            let must_wait = |queue: &mut Queue| {
                queue.ledger.is_some() && queue.turn != index && queue.parked.len() >= MOST_PARKED
            };
            let mut queue = self
                .has_room
                .wait_while(self.queue.lock().ok()?, must_wait)
                .ok()?;
            queue.parked.insert(
                index,
                Piece {
                    buffer,
                    chunk,
                    findings,
                },
            );

            queue.enter_parked();
            self.has_room.notify_all();
            queue.ledger.as_ref()?;
            spare = queue.spare.pop();
        }
    }
}

impl Queue {
    fn enter_parked(&mut self) {
        while let Some(Piece {
            buffer,
            chunk,
            findings,
        }) = self.parked.remove(&self.turn)
            && let Some(mut ledger) = self.ledger.take()
        {
            let is_last = chunk.map_err(Error::reading).and_then(|chunk| {
                ledger.enter(&buffer[..chunk.length], &findings)?;
                Ok(chunk.is_last)
            });
            // A send fails if a write has failed, which ends the work.
            if !matches!(is_last, Ok(false)) {
                let _ = self.sender.send(Message::Done(is_last.map(|_| ledger)));
            } else if ledger
                .release()
                .is_none_or(|text| self.sender.send(Message::Answers(text)).is_ok())
            {
                self.ledger = Some(ledger);
            }
            self.turn += 1;
            self.spare.push((buffer, findings));
        }
    }
}

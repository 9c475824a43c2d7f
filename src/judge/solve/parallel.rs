//! A large input on several threads.
//!
//! Each worker reads a chunk and finds its stretches. A chunk that is early is
//! parked, for whoever brings the one before it to enter in the ledger, so a
//! slow core does not hold back a fast one. The calling thread only writes.
//! Workers are not joined: one may be blocked on a pipe, and an error must not
//! wait for it.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

use super::buffer::Buffer;
use super::ledger::Ledger;
use super::stretch::{Finder, Findings};
use crate::simd::choice::Simd;
use crate::text::chunks::{Chunk, Chunks};
use crate::text::error::Error;

/// Bounds the memory when one worker stalls.
const MOST_PARKED: usize = 4;

enum Message {
    Answers(Vec<u8>),
    Done(Result<Box<Ledger>, Error>),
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

pub fn read(
    simd: Simd,
    chunk_bytes: usize,
    threads: usize,
    chunks: Chunks,
    ledger: Ledger,
    output: &mut dyn Write,
) -> Result<Ledger, Error> {
    let (sender, messages) = mpsc::sync_channel(1);
    let queue = Mutex::new(Queue {
        ledger: Some(Box::new(ledger)),
        turn: 0,
        parked: BTreeMap::new(),
        spare: Vec::new(),
        sender,
    });
    let shared = Arc::new(Shared {
        chunks,
        queue,
        has_room: Condvar::new(),
    });
    // Any one worker can do all the work, so one that cannot start is no loss.
    let mut failure = io::Error::other("a thread stopped early");
    for shared in std::iter::repeat_n(shared, threads) {
        if let Err(cause) = thread::Builder::new().spawn(move || shared.work(simd, chunk_bytes)) {
            failure = io::Error::other(format!("cannot start a thread: {cause}"));
        }
    }
    for message in messages {
        match message {
            Message::Answers(text) => output.write_all(&text).map_err(Error::writing)?,
            Message::Done(ledger) => return ledger.map(|ledger| *ledger),
        }
    }
    Err(Error::reading(failure))
}

impl Shared {
    /// Returns, with `None`, when the work is over.
    fn work(&self, simd: Simd, chunk_bytes: usize) -> Option<()> {
        let mut finder = Finder::new(simd);
        let mut spare = None;
        loop {
            let (mut buffer, mut findings) =
                spare.unwrap_or_else(|| (Buffer::new(chunk_bytes), Findings::default()));
            let (index, chunk) = self.chunks.read(&mut buffer);
            if let Ok(chunk) = &chunk {
                finder.find(&buffer[..chunk.length], &mut findings);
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

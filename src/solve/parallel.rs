//! A large input on several threads.
//!
//! Each worker reads a chunk, finds its run, and waits for its turn at the
//! ledger. The calling thread only writes. Workers are not joined: one may be
//! blocked on a pipe, and an error must not wait for it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Plan;
use super::buffer::Buffer;
use super::ledger::Ledger;
use super::run::Runner;
use crate::Error;
use crate::text::Chunks;

enum Message {
    Answers(Vec<u8>),
    Done(Result<Box<Ledger>, Error>),
}

struct Shared {
    chunks: Chunks,
    /// The index of the chunk that the ledger takes next.
    turn: AtomicU64,
    /// `None` once the work is over.
    ledger: Mutex<Option<Box<Ledger>>>,
    turn_changed: Condvar,
}

pub fn read(
    plan: Plan,
    threads: usize,
    chunks: Chunks,
    ledger: Ledger,
    output: &mut dyn Write,
) -> Result<Ledger, Error> {
    let shared = Arc::new(Shared {
        chunks,
        turn: AtomicU64::new(0),
        ledger: Mutex::new(Some(Box::new(ledger))),
        turn_changed: Condvar::new(),
    });
    let (sender, messages) = mpsc::sync_channel(1);
    // Any one worker can do all the work, so one that cannot start is no loss.
    let mut failure = io::Error::other("a thread stopped early");
    for sender in std::iter::repeat_n(sender, threads) {
        let shared = Arc::clone(&shared);
        if let Err(cause) = thread::Builder::new().spawn(move || shared.work(plan, &sender)) {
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
    fn work(&self, plan: Plan, sender: &SyncSender<Message>) {
        let mut runner = Runner::new(plan.simd);
        let mut buffer = Buffer::new(plan.chunk_bytes);
        loop {
            let (index, read) = self.chunks.read(&mut buffer);
            let chunk = &buffer[..read.as_ref().map_or(0, |read| read.length)];
            let run = runner.run(chunk);

            let mut slot = self.wait_for_turn(index);
            let Some(mut ledger) = slot.take() else {
                return;
            };
            let entered = read.map_err(Error::reading).and_then(|read| {
                ledger.enter(chunk, run)?;
                Ok(read.is_last)
            });
            if let Ok(false) = entered {
                let answers = ledger.release().map(Message::Answers);
                if answers.is_none_or(|answers| sender.send(answers).is_ok()) {
                    *slot = Some(ledger);
                }
            } else {
                // No one is listening if a write has failed.
                let _ = sender.send(Message::Done(entered.map(|_| ledger)));
            }
            self.turn.store(index + 1, Ordering::Relaxed);
            drop(slot);
            self.turn_changed.notify_all();
        }
    }

    fn wait_for_turn(&self, index: u64) -> MutexGuard<'_, Option<Box<Ledger>>> {
        let is_early = || self.turn.load(Ordering::Relaxed) < index;
        // The wait is usually shorter than falling asleep and being woken.
        for _ in (0..200).take_while(|_| is_early()) {
            thread::yield_now();
        }
        let slot = self.ledger.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = self
            .turn_changed
            .wait_while(slot, |ledger| ledger.is_some() && is_early());
        slot.unwrap_or_else(PoisonError::into_inner)
    }
}

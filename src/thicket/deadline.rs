//! The moment at which work on a position must stop.

use std::time::{Duration, Instant};

/// Every loop that can run long looks at the same one; `docs/search.md` lists them.
#[derive(Clone, Copy)]
pub struct Deadline(Option<Instant>);

/// The deadline passed before the work was done.
#[derive(Debug)]
pub struct Late;

impl Deadline {
    pub const NEVER: Deadline = Deadline(None);

    pub fn after(time: Duration) -> Deadline {
        Deadline(Instant::now().checked_add(time))
    }

    pub fn extended(self, time: Duration) -> Deadline {
        Deadline(self.0.and_then(|end| end.checked_add(time)))
    }

    pub fn is_past(self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }

    pub fn check(self) -> Result<(), Late> {
        if self.is_past() { Err(Late) } else { Ok(()) }
    }
}

//! The moment at which work on a position must stop.

use std::time::Duration;
#[cfg(not(hackenbush_engine))]
use std::time::Instant;

#[cfg(hackenbush_engine)]
use crate::host::Instant;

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

    pub fn time_left(self) -> Duration {
        let until = |end: Instant| end.duration_since(Instant::now());
        self.0.map_or(Duration::MAX, until)
    }

    pub fn is_past(self) -> bool {
        self.time_left().is_zero()
    }

    pub fn check(self) -> Result<(), Late> {
        if self.is_past() { Err(Late) } else { Ok(()) }
    }
}

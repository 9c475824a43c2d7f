//! How the work is cut up, and the functions that do it all.

use std::io::Write;
use std::num::NonZeroUsize;

use super::buffer::Buffer;
use super::ledger::{Ledger, Summary};
use super::parallel::Crew;
use super::stretch::{Finder, Findings};
use crate::simd::choice::Simd;
use crate::text::error::Error;
use crate::text::input::Input;

/// Reads judge input and writes `R`, `B` or `2` for each game, on one line.
///
/// It runs in constant memory and does its own buffering. A large input from
/// [`Input::open`] or [`Input::stdin`] uses the available cores, up to 16. If the
/// system has no room for threads, the calling one does all the work.
///
/// ```
/// let input = "2\n1 BR*************\n2 B************** R**************\n";
/// let mut answers = Vec::new();
/// hackenbush::solve(input.as_bytes(), &mut answers)?;
/// assert_eq!(answers, b"B 2\n");
/// # Ok::<(), hackenbush::Error>(())
/// ```
///
/// # Errors
/// The first fault in the input, or a failure to read or write. Nothing is
/// written for a refused input of up to 100,000 games. Worker threads are not
/// waited for, so they may go on reading a pipe for a moment after an error, or stay
/// blocked on it, and what they read is lost.
pub fn solve<'a>(input: impl Into<Input<'a>>, mut output: impl Write) -> Result<Summary, Error> {
    Plan::new(None).solve(input.into(), &mut output)
}

/// [`solve`] with a set number of threads for a large input; more than 256
/// count as 256. The result is the same for any number.
///
/// # Errors
/// As for [`solve`].
pub fn solve_with_threads<'a>(
    input: impl Into<Input<'a>>,
    mut output: impl Write,
    threads: NonZeroUsize,
) -> Result<Summary, Error> {
    Plan::new(Some(threads)).solve(input.into(), &mut output)
}

/// How the work is cut up. Tests vary it.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub simd: Simd,
    pub threads: Option<NonZeroUsize>,
    /// Small enough that a chunk is still in the cache when it is parsed.
    pub chunk_bytes: usize,
    /// No thread starts until this much has been read.
    pub solo_bytes: usize,
}

impl Plan {
    pub fn new(threads: Option<NonZeroUsize>) -> Plan {
        Plan {
            simd: Simd::detect(),
            threads,
            chunk_bytes: 256 << 10,
            solo_bytes: 1 << 20,
        }
    }

    pub fn solve(self, mut input: Input, output: &mut dyn Write) -> Result<Summary, Error> {
        let ledger = self.read(&mut input, output);
        ledger
            .and_then(|ledger| ledger.close(output))
            .map_err(|error| error.in_input(input.name()))
    }

    fn read(self, input: &mut Input, output: &mut dyn Write) -> Result<Ledger, Error> {
        let (mut ledger, mut find) = (Ledger::new(), self.finder());
        let mut buffer = Buffer::new(self.chunk_bytes);
        let mut findings = Findings::default();
        let mut solo_bytes = Some(self.solo_bytes);
        loop {
            let length = input.read(&mut buffer, ledger.is_satisfied())?;
            if length == 0 {
                return Ok(ledger);
            }
            let chunk = &buffer[..length];
            find(chunk, &mut findings);
            ledger.enter(chunk, &findings)?;
            if let Some(answers) = ledger.release() {
                output.write_all(&answers).map_err(Error::writing)?;
            }
            if let Some(bytes) = solo_bytes {
                solo_bytes = bytes.checked_sub(length);
                if solo_bytes.is_none()
                    && let threads @ 2.. = self.threads(input)
                    && input.can_share()
                    && let Some(crew) =
                        Crew::start(threads, self.chunk_bytes, move || self.finder())
                    && let Some(chunks) = input.share()
                {
                    return crew.read(chunks, ledger, output);
                }
            }
        }
    }

    fn finder(self) -> impl FnMut(&[u8], &mut Findings) {
        let mut finder = Finder::new(self.simd);
        move |chunk, findings| finder.find(chunk, findings)
    }

    fn threads(self, input: &Input) -> usize {
        match self.threads {
            Some(threads) => threads.get().min(256),
            None => {
                let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
                // Whoever fills a pipe needs a core too.
                (cores - usize::from(input.is_pipe())).min(16)
            }
        }
    }
}

//! A wavefront for each of a few deals, and sweeps on every core for many.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use super::deal::{Deal, Margins, Side};
use super::position::Position;
use super::sweep::{MARGIN_LANES, Sweep, WINNER_LANES};
use super::wavefront::{self, AllMargins};
use crate::memory::{has_room, threads_with_room};
use crate::simd::choice::Simd;

/// Fewer deals than this are solved sooner one by one than by a first sweep.
const FEW: usize = 32;

/// Each thread keeps a ring of 4 MB for margins and another for winners, once asked for them.
const SWEEP_BYTES: usize = 5 << 20;

const MOST_THREADS: usize = 16;

/// Exact results, and the working memory to find more of them.
///
/// ```
/// use hackenbush::devyatka::{Card, Deal, Solver};
///
/// // Alice has all the clubs and diamonds.
/// let deal = Deal::new(Card::all().filter(|card| "CD".contains(card.suit()))).unwrap();
/// // Nobody ever has to pass, so whoever starts wins by one card.
/// let margins = Solver::new().margins(&[deal])[0];
/// assert_eq!((margins.alice_first, margins.bob_first), (1, -1));
/// assert_eq!(margins.importance(), 2);
/// ```
#[derive(Default)]
pub struct Solver {
    threads: Option<NonZeroUsize>,
    latest: Option<AllMargins>,
    sweeps: Vec<Sweep>,
}

impl Solver {
    /// A solver that uses the available cores, up to 16, for many deals.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// A solver that uses at most `threads`. Results do not depend on it.
    pub fn with_threads(threads: NonZeroUsize) -> Solver {
        Solver {
            threads: Some(threads),
            ..Solver::default()
        }
    }

    /// The margin of `position` under perfect play, positive for Alice.
    /// Further positions of the same deal cost only a look-up.
    pub fn margin(&mut self, position: Position) -> i8 {
        self.latest.take_if(|latest| latest.deal != position.deal);
        let solve = || AllMargins::new(Simd::detect(), position.deal);
        self.latest.get_or_insert_with(solve).of(position)
    }

    /// The winner of each deal with Alice first.
    pub fn winners(&mut self, deals: &[Deal]) -> Vec<Side> {
        if self.should_sweep(deals) {
            return self.sweep(deals, WINNER_LANES, Sweep::winners);
        }
        deals
            .iter()
            .map(|&deal| wavefront::winner(Simd::detect(), deal))
            .collect()
    }

    /// Both margins of each deal.
    pub fn margins(&mut self, deals: &[Deal]) -> Vec<Margins> {
        if self.should_sweep(deals) {
            return self.sweep(deals, MARGIN_LANES, Sweep::margins);
        }
        deals
            .iter()
            .map(|&deal| wavefront::margins(Simd::detect(), deal))
            .collect()
    }

    /// A wavefront needs far less memory, so it also stands in where that is short.
    fn should_sweep(&self, deals: &[Deal]) -> bool {
        deals.len() >= FEW && (!self.sweeps.is_empty() || has_room(SWEEP_BYTES))
    }

    fn sweep<T: Send>(
        &mut self,
        deals: &[Deal],
        lanes: usize,
        solve: fn(&mut Sweep, Simd, &[Deal]) -> Vec<T>,
    ) -> Vec<T> {
        let cores = self
            .threads
            .get_or_insert_with(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
        let mut results: Vec<Vec<T>> = deals.chunks(lanes).map(|_| Vec::new()).collect();
        let wanted = cores.get().min(MOST_THREADS).min(results.len());
        let ready = self.sweeps.len().clamp(1, wanted);
        let threads = ready + threads_with_room(wanted - ready, 2 * SWEEP_BYTES);
        self.sweeps
            .resize_with(threads.max(self.sweeps.len()), Sweep::default);

        let batches = Mutex::new(deals.chunks(lanes).zip(&mut results));
        let claim = || batches.lock().ok()?.next();
        let work = |sweep: &mut Sweep| {
            while let Some((deals, results)) = claim() {
                *results = solve(sweep, Simd::detect(), deals);
            }
        };
        let (own, others) = self.sweeps[..threads].split_at_mut(1);
        thread::scope(|scope| {
            for sweep in others {
                // If a thread cannot start, the others take its batches.
                let _ = thread::Builder::new().spawn_scoped(scope, || work(sweep));
            }
            work(&mut own[0]);
        });
        results.into_iter().flatten().collect()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

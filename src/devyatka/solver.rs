//! Search for a few deals, sweeps on every core for many.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use super::search::Search;
use super::sweep::{MARGIN_LANES, Sweep, WINNER_LANES};
use super::{Deal, Margins, Position, Side};
use crate::simd::Simd;

/// Below these counts of deals, searching each is faster than one sweep.
const FEW_WINNERS: usize = 48;
const FEW_MARGINS: usize = 6;

/// Each thread needs 4 MB.
const MOST_THREADS: usize = 16;

/// Exact results, and the working memory to find more of them.
#[derive(Default)]
pub struct Solver {
    threads: Option<NonZeroUsize>,
    search: Option<Search>,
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
    pub fn margin(&mut self, position: Position) -> i8 {
        self.search(position.deal).margin(position)
    }

    /// The winner of each deal with Alice first.
    pub fn winners(&mut self, deals: &[Deal]) -> Vec<Side> {
        if deals.len() >= FEW_WINNERS {
            return self.sweep(deals, WINNER_LANES, Sweep::winners);
        }
        let winner = |&deal| {
            let start = Position::new(deal, Side::Alice);
            if self.search(deal).reaches(start, 1) {
                start.mover()
            } else {
                start.mover().opponent()
            }
        };
        deals.iter().map(winner).collect()
    }

    /// Both margins of each deal.
    pub fn margins(&mut self, deals: &[Deal]) -> Vec<Margins> {
        if deals.len() >= FEW_MARGINS {
            return self.sweep(deals, MARGIN_LANES, Sweep::margins);
        }
        let margins = |&deal| Margins {
            alice_first: self.margin(Position::new(deal, Side::Alice)),
            bob_first: self.margin(Position::new(deal, Side::Bob)),
        };
        deals.iter().map(margins).collect()
    }

    /// What is known of a deal is kept until another is asked about.
    fn search(&mut self, deal: Deal) -> &mut Search {
        self.search.take_if(|search| search.deal() != deal);
        self.search.get_or_insert_with(|| Search::new(deal))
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
        let threads = cores.get().min(MOST_THREADS).min(results.len());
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

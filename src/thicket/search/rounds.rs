//! Running the search of one block: its width, its threads, and the growth of its table.
//!
//! The table can grow only while no thread uses it. So the search goes in *rounds*: when the
//! table is nearly full all threads stop, and after it has grown they start again from the top.
//! That loses little, because what they had proved is in the table.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::automorphisms::Automorphisms;
use super::fixed::Fixed;
use super::guessing::{Goal, pursue};
use super::interval::Interval;
use super::move_order::BusyNodes;
use super::proof::Search;
use super::shared::Shared;
use super::symmetry::Symmetry;
use crate::memory::threads_with_room;
use crate::thicket::bounds::Bounds;
use crate::thicket::position::Edge;

/// The widest search has 16 words.
pub const MOST_EDGES: usize = Fixed::<16>::FRACTION_BITS as usize;

/// Symmetries and threads take time to set up, so they start in the first round after
/// this many nodes. Unit tests have
/// them from the start, or graphs small enough to check would never meet them.
const NODES_BEFORE_SYMMETRY: u64 = if cfg!(test) { 0 } else { 200 };
const NODES_BEFORE_THREADS: u64 = if cfg!(test) { 0 } else { 4000 };

/// A wide search recurses thousands deep, with numbers of many words in each frame.
const STACK_BYTES_PER_WORD: usize = 4 << 20;

pub struct Request<'a> {
    pub goal: &'a Goal,
    /// The search stops after about this many nodes.
    pub budget: u64,
    /// The most threads, which is asked only if more than one would be of use.
    pub threads: &'a (dyn Fn() -> usize + Sync),
    /// Is told the bounds so far from time to time, and says whether to go on.
    pub progress: &'a mut (dyn FnMut(&Bounds) -> bool + Send),
}

pub struct Report {
    pub bounds: Bounds,
    /// How many subgraphs had to be bounded or searched.
    #[cfg_attr(not(test), allow(dead_code))]
    pub nodes: u64,
}

/// Searches a block whose root is vertex 0. It must have no loop, and at most [`MOST_EDGES`].
pub fn search(edges: &[Edge], request: Request) -> Report {
    let fits = |bits: u32| edges.len() <= bits as usize;
    if fits(Fixed::<1>::FRACTION_BITS) {
        run::<1>(edges, request)
    } else if fits(Fixed::<2>::FRACTION_BITS) {
        run::<2>(edges, request)
    } else if fits(Fixed::<4>::FRACTION_BITS) {
        run_on_large_stack::<4>(edges, request)
    } else {
        run_on_large_stack::<16>(edges, request)
    }
}

/// If no thread can be started, the caller's stack has to do.
pub fn run_on_large_stack<const N: usize>(edges: &[Edge], request: Request) -> Report {
    let mut request = Some(request);
    let mut work = || request.take().map(|request| run::<N>(edges, request));
    let report = thread::scope(|scope| {
        let thread = new_thread::<N>().spawn_scoped(scope, &mut work).ok()?;
        thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    report.or_else(work).expect("the request is taken once")
}

fn new_thread<const N: usize>() -> thread::Builder {
    thread::Builder::new().stack_size(N * STACK_BYTES_PER_WORD)
}

#[cfg_attr(test, allow(clippy::absurd_extreme_comparisons))]
fn run<const N: usize>(edges: &[Edge], request: Request) -> Report {
    let Request {
        goal,
        budget,
        threads,
        progress,
    } = request;
    let mut shared = Shared::<N>::new(edges);
    let mut has_symmetry = false;
    let mut helpers = None;
    loop {
        // A wide node takes far longer, so there the set-up pays sooner.
        let work = shared.nodes.load(Relaxed) * N as u64;
        if work >= NODES_BEFORE_SYMMETRY && !has_symmetry {
            has_symmetry = true;
            let automorphisms = Automorphisms::new(edges);
            shared.symmetry = Symmetry(automorphisms.interchangeable_parts());
            if automorphisms.is_own_negative() {
                shared.narrow(Interval::new(Fixed::ZERO, Fixed::ZERO));
            }
        }
        if work >= NODES_BEFORE_THREADS && helpers.is_none() {
            helpers = Some(threads_with_room(threads() - 1, N * STACK_BYTES_PER_WORD));
            shared.busy = BusyNodes::for_helpers(helpers.unwrap_or(0));
        }
        shared.node_limit = budget.min(shared.table.capacity());
        shared.is_round_over = AtomicBool::new(false);
        let is_done = round(&shared, goal, helpers.unwrap_or(0), progress);
        let bounds = shared.bounds();
        let nodes = shared.nodes.load(Relaxed);
        if is_done || nodes >= budget || !progress(&bounds) {
            return Report { bounds, nodes };
        }
        shared.table.grow();
    }
}

/// Every thread pursues the same goal, and [`BusyNodes`] steers them to different cuts.
/// Returns whether one of them reached it.
fn round<const N: usize>(
    shared: &Shared<N>,
    goal: &Goal,
    helpers: usize,
    progress: &mut dyn FnMut(&Bounds) -> bool,
) -> bool {
    let is_done = AtomicBool::new(false);
    let work = |progress: Option<&mut dyn FnMut(&Bounds) -> bool>| {
        if pursue(&mut Search::new(shared, progress), goal).is_some() {
            is_done.store(true, Relaxed);
        }
        shared.is_round_over.store(true, Relaxed);
    };
    thread::scope(|scope| {
        for _ in 0..helpers {
            // Any one thread can do all the work, so one that cannot start is no loss.
            let _ = new_thread::<N>().spawn_scoped(scope, || work(None));
        }
        work(Some(progress));
    });
    is_done.into_inner()
}

//! Running the search of one block: its width, its threads, and the growth of its table.
//!
//! The table can grow only while no thread uses it. So the search goes in *rounds*: when the
//! table is nearly full all threads stop, and after it has grown they start again from the top.
//! That loses little, because what they had proved is in the table.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::automorphisms::interchangeable_parts;
use super::fixed::Fixed;
use super::guessing::{Goal, pursue};
use super::interval::Interval;
use super::move_order::BusyNodes;
use super::proof::Search;
use super::refinement::is_own_negative;
use super::shared::Shared;
use super::stack::Stack;
use super::symmetry::Symmetry;
use crate::memory::threads_with_room;
use crate::thicket::bounds::Bounds;
use crate::thicket::deadline::{Deadline, Late};
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::Edge;

/// The widest search has 16 words.
pub const MOST_BLOCK_EDGES: usize = Fixed::<16>::FRACTION_BITS as usize;

/// Symmetries and threads take time to set up, so they start in the first round after
/// this many nodes. Unit tests have them from the start, since the graphs that are small enough
/// to check against the definition would never get that far.
const NODES_BEFORE_SYMMETRY: u64 = if cfg!(test) { 0 } else { 200 };
const NODES_BEFORE_THREADS: u64 = if cfg!(test) { 0 } else { 4000 };

pub struct Request<'a> {
    pub goal: &'a Goal,
    /// The search stops after about this many nodes.
    pub budget: u64,
    pub deadline: Deadline,
    /// Gives the most threads to use. It is called only for a long search, since it is slow.
    pub threads: &'a (dyn Fn() -> usize + Sync),
    /// Is told the bounds so far, from time to time.
    pub progress: &'a mut (dyn FnMut(Bounds) + Send),
}

pub struct Report {
    pub bounds: Bounds,
    pub is_goal_met: bool,
    /// What cutting each edge leaves, if all of those were found.
    pub after_cuts: Option<Vec<Dyadic>>,
    /// How many subgraphs had to be bounded or searched.
    #[cfg(test)]
    pub nodes: u64,
}

/// Searches a block whose root is vertex 0. It must have no loop, and at most [`MOST_BLOCK_EDGES`].
/// Gives `None` if the system cannot give it a stack.
pub fn search(edges: &[Edge], request: Request) -> Option<Report> {
    let fits = |bits: u32| edges.len() <= bits as usize;
    // The two narrow searches recurse so little that the caller's own stack will do.
    if fits(Fixed::<1>::FRACTION_BITS) {
        Some(run::<1>(edges, request, Stack::full(1)))
    } else if fits(Fixed::<2>::FRACTION_BITS) {
        Some(run::<2>(edges, request, Stack::full(2)))
    } else if fits(Fixed::<4>::FRACTION_BITS) {
        run_on_large_stack::<4>(edges, request)
    } else {
        run_on_large_stack::<16>(edges, request)
    }
}

pub fn run_on_large_stack<const N: usize>(edges: &[Edge], request: Request) -> Option<Report> {
    // The web page's engine has no threads, so it is built with one stack that is large enough.
    if cfg!(hackenbush_engine) {
        return Some(run::<N>(edges, request, Stack::full(N)));
    }
    let stack = Stack::that_fits(N)?;
    thread::scope(|scope| {
        let thread = stack
            .thread()
            .spawn_scoped(scope, || run::<N>(edges, request, stack));
        let report = thread.ok()?.join();
        Some(report.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

#[cfg_attr(test, allow(clippy::absurd_extreme_comparisons))]
fn run<const N: usize>(edges: &[Edge], request: Request, stack: Stack) -> Report {
    let Request {
        goal,
        budget,
        deadline,
        threads,
        progress,
    } = request;
    let mut shared = Shared::<N>::new(edges, stack, deadline);
    let mut has_symmetry = false;
    let mut helpers = None;
    loop {
        // A wide node takes far longer, so there the set-up pays sooner.
        let work = shared.nodes.load(Relaxed) * N as u64;
        if work >= NODES_BEFORE_SYMMETRY && !has_symmetry {
            has_symmetry = add_symmetry(&mut shared, edges).is_ok();
        }
        if work >= NODES_BEFORE_THREADS && helpers.is_none() {
            helpers = Some(threads_with_room(threads() - 1, stack.bytes));
            shared.busy = BusyNodes::for_helpers(helpers.unwrap_or(0));
        }
        shared.node_limit = budget.min(shared.table.capacity());
        shared.is_round_over = AtomicBool::new(false);
        shared.next_cut.store(0, Relaxed);
        let is_goal_met = round(&shared, goal, helpers.unwrap_or(0), progress);
        let nodes = shared.nodes.load(Relaxed);
        // A round that ends short of its node limit has run out of time or of stack.
        let is_table_full = (shared.node_limit..budget).contains(&nodes);
        if is_goal_met || !is_table_full || shared.table.grow(deadline).is_err() {
            let after_cuts = shared.after_cuts.iter();
            return Report {
                after_cuts: after_cuts
                    .map(|value| Some(value.get()?.to_dyadic()))
                    .collect(),
                bounds: shared.bounds(),
                is_goal_met,
                #[cfg(test)]
                nodes,
            };
        }
        progress(shared.bounds());
    }
}

fn add_symmetry<const N: usize>(shared: &mut Shared<N>, edges: &[Edge]) -> Result<(), Late> {
    if is_own_negative(edges, shared.deadline)? {
        shared.narrow(Interval::new(Fixed::ZERO, Fixed::ZERO));
    } else {
        shared.symmetry = Symmetry(interchangeable_parts(edges, shared.deadline)?);
    }
    Ok(())
}

/// Every thread pursues the same goal, and [`BusyNodes`] steers them to different cuts.
/// Returns whether one of them reached it.
fn round<const N: usize>(
    shared: &Shared<N>,
    goal: &Goal,
    helpers: usize,
    progress: &mut dyn FnMut(Bounds),
) -> bool {
    let is_done = AtomicBool::new(false);
    let work = |progress: Option<&mut dyn FnMut(Bounds)>| {
        if pursue(&mut Search::new(shared, progress), goal).is_some() {
            is_done.store(true, Relaxed);
        }
        shared.is_round_over.store(true, Relaxed);
    };
    thread::scope(|scope| {
        for _ in 0..helpers {
            // Any one thread can do all the work, so one that cannot start is no loss.
            let _ = shared.stack.thread().spawn_scoped(scope, || work(None));
        }
        work(Some(progress));
    });
    is_done.into_inner()
}

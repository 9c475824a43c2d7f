//! Running the search of one block: its width, its threads, and the growth of its table.
//!
//! The table can grow only while no thread uses it. So the search goes in *rounds*: when the
//! table is nearly full all threads stop, and after it has grown they start again from the top.
//! That loses little, because what they had proved is in the table.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::automorphisms::interchangeable_parts;
use super::edge_set::EdgeSet;
use super::fixed::Fixed;
use super::guessing::{Agenda, Goal};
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
use crate::thicket::position::Edge;

/// The widest search has 16 words.
pub const MOST_BLOCK_EDGES: usize = Fixed::<16>::FRACTION_BITS as usize;

/// The narrowest search has one word, and takes next to no time to set up.
pub const MOST_ONE_WORD_EDGES: usize = Fixed::<1>::FRACTION_BITS as usize;

/// Symmetries and threads take time to set up, so they start in the first round after
/// this many nodes. Unit tests have them from the start, since the graphs that are small enough
/// to check against the definition would never get that far.
const NODES_BEFORE_SYMMETRY: u64 = if cfg!(test) { 0 } else { 200 };
const NODES_BEFORE_THREADS: u64 = if cfg!(test) { 0 } else { 4000 };

/// WebAssembly has two stacks: one in its own memory, which can be measured, and the browser's call
/// stack, which is small and cannot. The second has room while the first holds no more than this.
const STACK_IN_A_BROWSER: usize = 192 << 10;

pub struct Request<'a> {
    /// For each subgraph to be asked about, the indices of the edges that it lacks.
    pub subgraphs: &'a [Vec<usize>],
    pub goal: &'a Goal,
    /// The search stops after about this many more nodes.
    pub budget: u64,
    pub deadline: Deadline,
    /// Gives the most threads to use. It is called only for a long search, since it is slow.
    pub threads: &'a (dyn Fn() -> usize + Sync),
    /// Is told the bounds on the first subgraph, from time to time.
    pub progress: &'a mut (dyn FnMut(Bounds) + Send),
    /// Is told how many bytes the table is about to take, so that it can free others.
    pub make_room: &'a mut (dyn FnMut(usize) + Send),
}

pub struct Report {
    /// For each subgraph.
    pub bounds: Vec<Bounds>,
    pub is_goal_met: bool,
}

/// The search of one graph and its subgraphs. What one request proves speeds up the next.
pub trait GraphSearch: Send {
    /// Gives `None` if the system cannot give it a stack.
    fn answer(&mut self, request: Request) -> Option<Report>;

    /// How many subgraphs it has had to bound or search so far.
    fn nodes(&self) -> u64;

    fn table_bytes(&self) -> usize;
}

/// The narrowest search for a graph whose root is vertex 0. That must have no loop, and at most
/// [`MOST_BLOCK_EDGES`].
pub fn new_search(edges: Vec<Edge>) -> Box<dyn GraphSearch> {
    let fits = |bits: u32| edges.len() <= bits as usize;
    if fits(Fixed::<1>::FRACTION_BITS) {
        Box::new(Rounds::<1>::new(edges))
    } else if fits(Fixed::<2>::FRACTION_BITS) {
        Box::new(Rounds::<2>::new(edges))
    } else if fits(Fixed::<4>::FRACTION_BITS) {
        Box::new(Rounds::<4>::new(edges))
    } else {
        Box::new(Rounds::<16>::new(edges))
    }
}

/// A search that is `N` words wide.
pub struct Rounds<const N: usize> {
    edges: Vec<Edge>,
    /// It is made on the search's own stack, since a wide one is too large for the caller's.
    shared: Option<Box<Shared<N>>>,
    helpers: Option<usize>,
}

impl<const N: usize> GraphSearch for Rounds<N> {
    fn answer(&mut self, request: Request) -> Option<Report> {
        // The two narrow searches recurse so little that the caller's own stack will do.
        if N <= 2 {
            return Some(self.run(request, Stack::full(N)));
        }
        // The web page's engine has no threads.
        if cfg!(hackenbush_engine) {
            return Some(self.run(request, Stack::full(N).using_only(STACK_IN_A_BROWSER)));
        }
        let stack = Stack::that_fits(N)?;
        thread::scope(|scope| {
            let thread = stack
                .thread()
                .spawn_scoped(scope, || self.run(request, stack));
            let report = thread.ok()?.join();
            Some(report.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    fn nodes(&self) -> u64 {
        (self.shared.as_ref()).map_or(0, |shared| shared.nodes.load(Relaxed))
    }

    fn table_bytes(&self) -> usize {
        self.shared.as_ref().map_or(0, |shared| shared.table.bytes)
    }
}

impl<const N: usize> Rounds<N> {
    pub fn new(edges: Vec<Edge>) -> Self {
        Rounds {
            edges,
            shared: None,
            helpers: None,
        }
    }

    /// The calling thread must have room for as much of `stack` as the recursion will use.
    #[cfg_attr(test, allow(clippy::absurd_extreme_comparisons))]
    pub fn run(&mut self, request: Request, stack: Stack) -> Report {
        let deadline = request.deadline;
        let new_shared = || Box::new(Shared::new(&self.edges, stack, deadline));
        let shared = self.shared.get_or_insert_with(new_shared);
        shared.stack = stack;
        shared.deadline = deadline;
        let last_node = request.budget.saturating_add(shared.nodes.load(Relaxed));

        let whole = shared.graph.whole();
        let subgraphs = request.subgraphs.iter().map(|absent| {
            let left = (absent.iter()).fold(whole.edges, |left, &edge| left - EdgeSet::only(edge));
            whole.with(shared.graph.joined_to(0, left))
        });
        let agenda = Agenda::new(request.goal, subgraphs);
        let progress = &mut || (request.progress)(agenda.bounds(0));
        loop {
            // A wide node takes far longer, so there the set-up pays sooner.
            let work = shared.nodes.load(Relaxed) * N as u64;
            if work >= NODES_BEFORE_SYMMETRY && !shared.has_symmetry {
                shared.has_symmetry = add_symmetry(shared, &self.edges).is_ok();
            }
            if work >= NODES_BEFORE_THREADS && self.helpers.is_none() {
                let helpers = threads_with_room((request.threads)() - 1, stack.bytes);
                self.helpers = Some(helpers);
                shared.busy = BusyNodes::for_helpers(helpers);
            }
            shared.node_limit = last_node.min(shared.table.capacity());
            shared.is_round_over = AtomicBool::new(false);
            agenda.next.store(0, Relaxed);
            let is_goal_met = round(shared, &agenda, self.helpers.unwrap_or(0), progress);
            // A round that ends short of its node limit has run out of time or of stack.
            let is_table_full =
                (shared.node_limit..last_node).contains(&shared.nodes.load(Relaxed));
            if is_goal_met
                || !is_table_full
                || shared.table.grow(deadline, request.make_room).is_err()
            {
                let bounds = (0..request.subgraphs.len()).map(|index| agenda.bounds(index));
                return Report {
                    bounds: bounds.collect(),
                    is_goal_met,
                };
            }
            progress();
        }
    }
}

fn add_symmetry<const N: usize>(shared: &mut Shared<N>, edges: &[Edge]) -> Result<(), Late> {
    if is_own_negative(edges, shared.deadline)? {
        let zero = Interval::new(Fixed::ZERO, Fixed::ZERO);
        shared.table.set(shared.graph.whole(), zero);
    } else {
        shared.symmetry = Symmetry(interchangeable_parts(edges, shared.deadline)?);
    }
    Ok(())
}

/// Every thread pursues the same agenda, and [`BusyNodes`] steers them to different cuts.
/// Returns whether one of them finished it.
fn round<const N: usize>(
    shared: &Shared<N>,
    agenda: &Agenda<N>,
    helpers: usize,
    progress: &mut dyn FnMut(),
) -> bool {
    let is_done = AtomicBool::new(false);
    let work = |progress: Option<&mut dyn FnMut()>| {
        if agenda.pursue(&mut Search::new(shared, progress)).is_some() {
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

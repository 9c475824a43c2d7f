//! The order in which replies are tried. It affects only speed, never a result.

use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::Relaxed};

use super::bit_graph::{BitGraph, Subgraph};
use super::decomposition::Cut;
use super::fixed::Fixed;
use super::lower_bound::safe_edges;
use crate::bush::player::Player;

/// An edge's score moves towards this when its cut succeeds, and towards minus this when
/// the cut was tried in vain.
const TOP_SCORE: i32 = 1 << 20;

/// The score moves by 1/2^shift of the distance. It moves slowly, because a steady order meets
/// the same subgraphs again and so finds them in the table.
const SCORE_SHIFT: u32 = 8;

/// What a cut gains or loses in score by what it does. A safe edge can wait, and an edge that
/// touches others of the mover's may be holding them up. The weights gave the fewest nodes on
/// random graphs of 32 edges.
const PER_FELLED_OPPONENT: i32 = 30 << 10;
const PER_OWN_NEIGHBOUR: i32 = -80 << 10;
const IF_SAFE: i32 = -300 << 10;

/// Smaller subgraphs are too many and too quick to be worth recording in memory that the
/// threads share.
const LEAST_SIZE_FOR_HISTORY: u32 = 16;
const LEAST_SIZE_FOR_SHARING: u32 = if cfg!(test) { 4 } else { 20 };

/// A question also needs a test against the target's left option; see `replies.rs`. If the target's
/// denominator is at least 2 to this power, that test comes before any cut.
const FINE_TARGET: u32 = 2;

/// From this power on it comes last, since it would begin a long chain of tests against ever
/// coarser targets.
const VERY_FINE_TARGET: u32 = 13;

/// The history heuristic: a cut that refuted one question is tried early in the next.
///
/// The threads share it, so that they agree on the first cut to try.
pub struct History<const N: usize>([[AtomicI32; 64]; N]);

impl<const N: usize> History<N> {
    pub fn new() -> Self {
        History([const { [const { AtomicI32::new(0) }; 64] }; N])
    }

    /// Sorts the `mover`'s cuts by a copy of the scores, which other threads may change meanwhile.
    #[inline(always)]
    pub fn sort(
        &self,
        graph: &BitGraph<N>,
        subgraph: Subgraph<N>,
        mover: Player,
        cuts: &mut [Cut<N>],
    ) {
        let own = graph.owned(mover) & subgraph.edges;
        let safe = safe_edges(graph, subgraph, mover);
        for cut in cuts.iter_mut() {
            cut.score = self.score(cut).load(Relaxed)
                + PER_FELLED_OPPONENT * (subgraph.edges - cut.standing - own).count() as i32
                + PER_OWN_NEIGHBOUR * (graph.adjacent(cut.edge) & own).count() as i32
                + IF_SAFE * i32::from(safe.has(cut.edge));
        }
        cuts.sort_unstable_by_key(|cut| -cut.score);
    }

    /// Records that the last of the cuts `tried` succeeded, in a subgraph of `size` edges.
    #[inline(always)]
    pub fn record(&self, tried: &[Cut<N>], size: u32) {
        let [failures @ .., success] = tried else {
            return;
        };
        if failures.is_empty() || size < LEAST_SIZE_FOR_HISTORY {
            return;
        }
        let adjust = |cut: &Cut<N>, goal: i32| {
            let score = self.score(cut).load(Relaxed);
            self.score(cut)
                .store(score + ((goal - score) >> SCORE_SHIFT), Relaxed);
        };
        for cut in failures.iter() {
            adjust(cut, -TOP_SCORE);
        }
        adjust(success, TOP_SCORE);
    }

    #[inline(always)]
    fn score(&self, cut: &Cut<N>) -> &AtomicI32 {
        &self.0.as_flattened()[cut.edge % (64 * N)]
    }
}

/// The subgraphs that some thread is searching. Another thread puts such a cut off until it has
/// tried the others, by when the table may have the answer. This is the method called ABDADA.
#[derive(Default)]
pub struct BusyNodes(Vec<AtomicU64>);

impl BusyNodes {
    /// With no helper there is nothing to record.
    pub fn for_helpers(helpers: usize) -> BusyNodes {
        BusyNodes((0..1024 * helpers).map(|_| AtomicU64::new(0)).collect())
    }

    /// Whether a subgraph is large enough to be worth sharing out.
    #[inline(always)]
    pub fn applies_to(&self, size: u32) -> bool {
        !self.0.is_empty() && size >= LEAST_SIZE_FOR_SHARING
    }

    pub fn contains(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    pub fn insert(&self, hash: u64) {
        self.slot(hash).store(hash, Relaxed);
    }

    pub fn remove(&self, hash: u64) {
        self.slot(hash).store(0, Relaxed);
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[(((hash >> 32) * self.0.len() as u64) >> 32) as usize]
    }
}

/// How many of the `cuts` to try before the test against the target's left option. The finer the
/// target, the nearer that option is to it, and the likelier the test is to settle the question.
pub fn cuts_before_left_option<const N: usize>(target: Fixed<N>, cuts: usize) -> usize {
    match target.fineness() {
        0 | VERY_FINE_TARGET.. => cuts,
        fineness => cuts.min(FINE_TARGET.saturating_sub(fineness) as usize),
    }
}

//! The order in which replies are tried. It affects only speed, never a result.

use super::bit_graph::Array;
use super::decomposition::Cut;
use super::fixed::Fixed;

/// An edge's score moves towards this when its cut succeeds, and towards minus this when
/// the cut was tried in vain.
const TOP_SCORE: i32 = 1 << 20;

/// The score moves by 1/2^shift of the distance. The shift is large in small subgraphs,
/// because a steady order meets the same subgraphs again and so finds them in the table.
const SLOWEST_SHIFT: u32 = 14;
const FASTEST_SHIFT: u32 = 2;
const SHIFT_PER_EIGHT_EDGES: u32 = 3;

/// With a target this fine or finer, the move in the target is tried before any cut.
const FINE_TARGET: u32 = 2;

/// The history heuristic: a cut that refuted one question is tried early in the next.
pub struct History<const N: usize>(Array<i32, N>);

impl<const N: usize> History<N> {
    pub fn new() -> Self {
        History(Array::filled(0))
    }

    pub fn sort(&self, cuts: &mut [Cut<N>]) {
        cuts.sort_unstable_by_key(|cut| -self.0[cut.edge]);
    }

    /// Records that the last of the cuts `tried` succeeded, in a subgraph of `size` edges.
    pub fn record(&mut self, tried: &[Cut<N>], size: u32) {
        let [failures @ .., success] = tried else {
            return;
        };
        if failures.is_empty() {
            return;
        }
        let shift = SLOWEST_SHIFT
            .saturating_sub(SHIFT_PER_EIGHT_EDGES * size / 8)
            .max(FASTEST_SHIFT);
        let mut adjust =
            |cut: &Cut<N>, goal: i32| self.0[cut.edge] += (goal - self.0[cut.edge]) >> shift;
        failures.iter().for_each(|cut| adjust(cut, -TOP_SCORE));
        adjust(success, TOP_SCORE);
    }
}

/// How many of the `cuts` to try before the opponent's move in the target itself. That move
/// costs the opponent 1 in an integer, 1/2 in a half, and so on; cheap moves are tried first.
pub fn cuts_before_option<const N: usize>(target: Fixed<N>, cuts: usize) -> usize {
    match target.fineness() {
        0 => cuts,
        fineness => cuts.min(FINE_TARGET.saturating_sub(fineness) as usize),
    }
}

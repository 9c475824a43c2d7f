//! Bounds that take no search: the values of positions that are no better for a player.
//!
//! Say that the player is Blue. Giving up a blue edge can only lower the value, so Blue
//! gives up enough of them that every cycle is red, or is blue and joined to the foot by
//! blue edges. Such *safe* edges are worth at least a move each, on top of the value
//! with their ends moved to the ground. What is left is nearly a tree.

use super::web::{Growth, Part, ROOM, Web};
use super::word::Word;
use crate::bush::player::Player;

/// The least that `part` can be worth to `player`, who is sure of a move for each safe
/// edge, while the opponent has at most one for each edge.
#[inline(always)]
pub fn counted<W: Word>(web: &Web<W>, part: Part<W>, player: Player) -> W {
    let own = web.owned(player) & part.edges;
    let safe = Growth::new(part.foot).spread(web, 0, own);
    W::whole(safe.count()) - W::whole((part.edges ^ own).count())
}

/// Working space, by vertex.
pub struct Floor<W> {
    /// The value of the bridges that stand on it.
    loads: [W; ROOM],
    /// The value of the opponent's cycles above it, with what they carry.
    cycles: [W; ROOM],
    /// The opponent's edges that have just one end at or above the vertex.
    boundaries: [W; ROOM],
}

impl<W: Word> Floor<W> {
    pub fn new() -> Self {
        Floor {
            loads: [W::ZERO; ROOM],
            cycles: [W::ZERO; ROOM],
            boundaries: [W::ZERO; ROOM],
        }
    }

    /// The least that `part` can be worth to `player`.
    pub fn of(&mut self, web: &Web<W>, part: Part<W>, player: Player) -> W {
        let own = web.owned(player) & part.edges;
        let theirs = part.edges ^ own;
        let (mut tree, safe) = safe_edges(web, part, own);
        let feet = tree.count;
        let mut kept = tree.spread(web, 0, theirs);
        // Each further edge of the player's is a bridge to all of the opponent's that it meets.
        let mut next = 0;
        while next < tree.count {
            let (vertex, _) = tree.step(next);
            for edge in (web.touching(vertex) & own & !safe).members() {
                if tree.reach(web.across(edge, vertex), edge) {
                    kept |= tree.spread(web, tree.count - 1, theirs);
                }
            }
            (self.loads[vertex], self.cycles[vertex]) = (W::ZERO, W::ZERO);
            self.boundaries[vertex] = web.touching(vertex) & theirs;
            next += 1;
        }

        let mut unspanned = kept;
        for (vertex, edge) in (feet..tree.count).rev().map(|index| tree.step(index)) {
            // An edge of the opponent's that closes a cycle is a move for them at one of its ends.
            let closing = unspanned & web.touching(vertex) & !W::only(edge);
            unspanned = unspanned & !web.touching(vertex);
            let (load, cycles) = (
                self.loads[vertex],
                self.cycles[vertex] - W::whole(closing.count()),
            );
            let below = web.across(edge, vertex);
            if own.has(edge) {
                self.loads[below] = self.loads[below] + (load + cycles).planted();
            } else if self.boundaries[vertex] == W::only(edge) {
                self.loads[below] = self.loads[below] - (-load - cycles).planted();
            } else {
                // On a cycle, a load that favours the player is given up, and any other is never felled.
                self.cycles[below] = self.cycles[below] + cycles + load.min(W::ZERO) - W::ONE;
            }
            self.boundaries[below] = self.boundaries[below] ^ self.boundaries[vertex];
        }
        let loads = (0..feet)
            .map(|index| tree.step(index).0)
            .map(|foot| self.loads[foot] + self.cycles[foot]);
        loads.fold(
            W::whole(safe.count()) - W::whole(unspanned.count()),
            |sum, load| sum + load,
        )
    }
}

/// The player's edges that are joined to the foot by their own, and the ends of those. It
/// stops short of any edge of the opponent's that could be felled instead.
#[inline(always)]
fn safe_edges<W: Word>(web: &Web<W>, part: Part<W>, own: W) -> (Growth<W>, W) {
    let theirs = part.edges ^ own;
    let fellable = theirs ^ Growth::new(part.foot).spread(web, 0, theirs);
    let (mut tree, mut safe, mut next) = (Growth::new(part.foot), W::ZERO, 0);
    while next < tree.count {
        let (vertex, _) = tree.step(next);
        for edge in (web.touching(vertex) & own & !safe).members() {
            let end = web.across(edge, vertex);
            if web.touching(end) & fellable == W::ZERO {
                tree.reach(end, edge);
                safe |= W::only(edge);
            }
        }
        next += 1;
    }
    (tree, safe)
}

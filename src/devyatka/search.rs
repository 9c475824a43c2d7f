//! One deal at a time: memoised search for whether a margin can be reached.
//!
//! It prunes in three ways, all exact. One sufficient card is enough. A margin
//! cannot exceed the cards the loser still holds. And *spare* cards, behind
//! which only their holder's own cards wait, are interchangeable: each spends a
//! turn and frees nothing but more of them, so only their number matters. The
//! order in which cards are tried changes only the speed.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::card::{Card, DECK};
use super::position::playable;
use super::{Deal, Position};

/// The cards that wait on each card.
static BEHIND: [u64; 36] = {
    const BY_RANK: [u64; 9] = [0, 0o001, 0o003, 0o767, 0o740, 0o700, 0o600, 0o400, 0];
    let mut behind = [0; 36];
    let mut card = 0;
    while card < 36 {
        behind[card] = BY_RANK[card % 9] << (card / 9 * 9);
        card += 1;
    }
    behind
};

pub struct Search {
    deal: Deal,
    spare: u64,
    /// How early to try each card.
    promise: [i8; 36],
    /// The least and the most that the mover's margin can be.
    bounds: HashMap<u64, (i8, i8), BuildHasherDefault<Multiply>>,
}

#[derive(Clone, Copy)]
struct Hand {
    cards: u64,
    size: i8,
}

impl Search {
    pub fn new(deal: Deal) -> Search {
        let (mut spare, mut promise) = (0, [0; 36]);
        for card in Card::all() {
            let (behind, hand) = (BEHIND[usize::from(card.0)], deal.hand(deal.owner(card)));
            let [own, others] =
                [behind & hand, behind & !hand].map(|cards| cards.count_ones() as i8);
            if others == 0 && card.support().is_some() {
                spare |= card.bit();
            }
            promise[usize::from(card.0)] = if others == 0 {
                i8::MAX
            } else {
                own - 2 * others
            };
        }
        Search {
            deal,
            spare,
            promise,
            bounds: HashMap::default(),
        }
    }

    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// Whether the mover can finish with a margin of at least `goal`, in their view.
    pub fn reaches(&mut self, position: Position, goal: i8) -> bool {
        let mover = position.mover();
        if let Some(margin) = position.result() {
            return mover.view(margin) >= goal;
        }
        let [mine, theirs] = [mover, mover.opponent()].map(|side| {
            let cards = position.held(side);
            Hand {
                cards,
                size: cards.count_ones() as i8,
            }
        });
        self.visit(mine, theirs, goal)
    }

    /// The margin under perfect play, positive for Alice.
    pub fn margin(&mut self, position: Position) -> i8 {
        // Small margins are the most common, so count outwards from 0.
        let own = if self.reaches(position, 1) {
            (1..18)
                .find(|margin| !self.reaches(position, margin + 1))
                .unwrap_or(18)
        } else {
            -(1..18)
                .find(|margin| self.reaches(position, -margin))
                .unwrap_or(18)
        };
        position.mover().view(own)
    }

    /// `mine` is not empty.
    fn visit(&mut self, mine: Hand, theirs: Hand, goal: i8) -> bool {
        let extremes = (-mine.size, theirs.size);
        if theirs.size == 0 || goal <= extremes.0 || goal > extremes.1 {
            return goal <= extremes.0;
        }
        let table = DECK ^ mine.cards ^ theirs.cards;
        let legal = mine.cards & playable(table);
        if legal == 0 {
            return !self.visit(theirs, mine, 1 - goal);
        }
        let is_alice = mine.cards & self.deal.alice != 0;
        let sizes = (mine.size as u64) << 6 | (theirs.size as u64) << 1 | u64::from(is_alice);
        let node = sizes << 36 | table & !self.spare;
        let (least, most) = self.bounds.get(&node).copied().unwrap_or(extremes);
        if goal <= least || goal > most {
            return goal <= least;
        }
        let spares = legal & self.spare;
        let mut untried = legal ^ (spares & spares.wrapping_sub(1));
        let mut reached = false;
        while !reached
            && let Some(card) =
                Card::each(untried).max_by_key(|card| self.promise[usize::from(card.0)])
        {
            untried ^= card.bit();
            let after = Hand {
                cards: mine.cards ^ card.bit(),
                size: mine.size - 1,
            };
            reached = !self.visit(theirs, after, 1 - goal);
        }
        self.bounds.insert(
            node,
            if reached {
                (goal, most)
            } else {
                (least, goal - 1)
            },
        );
        reached
    }
}

/// Nodes are not chosen by an adversary, so one multiplication will do.
#[derive(Default)]
struct Multiply(u64);

impl Hasher for Multiply {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}

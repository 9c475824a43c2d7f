//! The puzzles that have been found, and choosing from them a set that cannot be guessed.
//!
//! The *majority* is the colour with more edges, and the *minority* the other. Blue wins every
//! puzzle here, unless it is worth 0.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::shape::Shape;
use crate::app::explanation::model::PLAYERS;
use crate::bush::player::Player;
use crate::random::Random;
use crate::thicket::dyadic::Dyadic;
use crate::thicket::position::{Edge, count_vertices};

#[derive(Default)]
pub struct Collection {
    won_by_majority: Vec<Shape>,
    won_by_minority: Vec<Shape>,
    /// These have as many edges of each colour, or have no winner.
    neutral: Vec<Shape>,
    fingerprints: HashSet<u64>,
    /// Their values, if those are what is asked.
    values: Vec<Dyadic>,
}

impl Collection {
    /// Returns whether it was new. `has_winner` is false for a puzzle that is worth 0.
    pub fn add(&mut self, puzzle: Shape, has_winner: bool) -> bool {
        let [own, swapped] = PLAYERS.map(|player| fingerprint(&puzzle.edges, player));
        if !self.fingerprints.insert(own.min(swapped)) {
            return false;
        }
        match puzzle.blue_against_red() {
            Ordering::Greater if has_winner => self.won_by_majority.push(puzzle),
            Ordering::Less if has_winner => self.won_by_minority.push(puzzle),
            _ => self.neutral.push(puzzle),
        }
        true
    }

    /// Adds an exercise in finding the `value`, if a set of `count` still has room for one like it.
    /// Returns whether it did.
    pub fn add_with_value(&mut self, puzzle: &Shape, value: Dyadic, count: usize) -> bool {
        let is_integer = |one: &Dyadic| one.exponent() == 0;
        // A guess would be an integer, or else one of 1/2, 1/4, 1/8 and so on.
        let is_guessable = |one: &Dyadic| is_integer(one) || one.to_string().starts_with("1/");
        let has_room = |is_like: &dyn Fn(&Dyadic) -> bool, most: usize| {
            !is_like(&value) || self.values.iter().filter(|one| is_like(one)).count() < most
        };
        // Another win for the side that leads might never be used, and would still take up room.
        let lead = self.won_by_majority.len().cmp(&self.won_by_minority.len());
        let is_added = (lead == Ordering::Equal || lead != puzzle.blue_against_red())
            && has_room(&|one| *one == value, count.div_ceil(15).max(2))
            && has_room(&is_guessable, count / 2)
            && has_room(&is_integer, count / 5)
            && self.add(puzzle.clone(), true);
        if is_added {
            self.values.push(value);
        }
        is_added
    }

    /// Each pair is a win for the majority and a win for the minority.
    fn pairs(&self) -> usize {
        self.won_by_majority.len().min(self.won_by_minority.len())
    }

    /// The size of the largest set in which the majority wins as often as the minority.
    pub fn balanced_count(&self) -> usize {
        self.neutral.len() + 2 * self.pairs()
    }

    /// The size of the largest set in which neither wins more than 3 times to the other's 2.
    pub fn usable_count(&self) -> usize {
        let unpaired = self
            .won_by_majority
            .len()
            .abs_diff(self.won_by_minority.len());
        self.balanced_count() + unpaired.min(self.pairs() / 2)
    }

    /// Up to `count` of them, as well balanced as can be.
    pub fn into_set(self, count: usize, random: &mut Random) -> Vec<Shape> {
        let count = count.min(self.usable_count());
        let pairs = self.pairs();
        let mut lists = [self.won_by_majority, self.won_by_minority].map(Vec::into_iter);
        let mut set = Vec::new();
        for _ in 0..pairs {
            // The set may end within a pair, so either may come first.
            random.shuffle(&mut lists);
            set.extend(lists.iter_mut().filter_map(Iterator::next));
        }
        set.extend(self.neutral);
        set.extend(lists.into_iter().flatten());
        set.truncate(count);
        set
    }
}

/// A number that does not depend on the order of the edges or the names of the vertices. It tells
/// `player`'s edges from the others. This is colour refinement: each vertex is labelled again and
/// again with a hash of its edges and of the labels at their other ends.
fn fingerprint(edges: &[Edge], player: Player) -> u64 {
    fn hash(item: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        item.hash(&mut hasher);
        hasher.finish()
    }
    let mut labels = vec![0_u64; count_vertices(edges)];
    labels[0] = 1;
    for _ in 0..2 * edges.len() {
        let mut next = Vec::from_iter(labels.iter().map(hash));
        for edge in edges {
            for (end, other) in [(edge.from, edge.to), (edge.to, edge.from)] {
                let term = hash((edge.owner == player, labels[other as usize]));
                next[end as usize] = next[end as usize].wrapping_add(term);
            }
        }
        labels = next;
    }
    labels[0]
}

//! The bounds proved so far, in a hash table that grows to a cap and then forgets.

use super::bit_graph::Subgraph;
use super::edge_set::EdgeSet;
use super::fixed::Fixed;
use super::interval::Interval;

/// With the half that is copied from while it grows, that is 1.125 GiB.
const MOST_BYTES: usize = 768 << 20;

const WAYS: usize = 4;

#[derive(Clone, Copy)]
struct Entry<const N: usize> {
    key: EdgeSet<N>,
    bounds: Interval<N>,
}

pub struct TranspositionTable<const N: usize> {
    buckets: Vec<[Entry<N>; WAYS]>,
    /// How many more entries until it grows.
    room: usize,
}

impl<const N: usize> TranspositionTable<N> {
    const EMPTY: Entry<N> = Entry {
        key: EdgeSet::EMPTY,
        bounds: Interval::new(Fixed::ZERO, Fixed::ZERO),
    };

    pub fn new() -> Self {
        TranspositionTable {
            buckets: vec![[Self::EMPTY; WAYS]; 16],
            room: 8 * WAYS,
        }
    }

    #[inline(always)]
    pub fn get(&self, subgraph: Subgraph<N>) -> Interval<N> {
        let key = key(subgraph);
        let mut entries = self.buckets[self.index(key)].iter();
        entries
            .find(|entry| entry.key == key)
            .map_or(Interval::ANY, |entry| entry.bounds)
    }

    pub fn set(&mut self, subgraph: Subgraph<N>, bounds: Interval<N>) {
        self.put(Entry {
            key: key(subgraph),
            bounds,
        });
        if self.room == 0 {
            self.grow();
        }
    }

    /// In a full bucket the smallest subgraph is replaced, being the cheapest to prove again.
    fn put(&mut self, entry: Entry<N>) {
        let index = self.index(entry.key);
        let bucket = &mut self.buckets[index];
        if let Some(known) = bucket.iter_mut().find(|known| known.key == entry.key) {
            return *known = entry;
        }
        let size =
            |way: &usize| (bucket[*way].key & EdgeSet((Fixed::ONE - Fixed::EPSILON).0)).count();
        bucket[(0..WAYS).min_by_key(size).unwrap_or(0)] = entry;
        self.room = self.room.saturating_sub(1);
    }

    /// It stays as it is at the cap, or if the system has no more to give.
    fn grow(&mut self) {
        let (mut larger, count) = (Vec::new(), 2 * self.buckets.len());
        if 2 * size_of_val(&self.buckets[..]) > MOST_BYTES
            || larger.try_reserve_exact(count).is_err()
        {
            return self.room = usize::MAX;
        }
        larger.resize(count, [Self::EMPTY; WAYS]);
        self.room = count * WAYS / 2;
        for entry in std::mem::replace(&mut self.buckets, larger)
            .into_iter()
            .flatten()
        {
            if !entry.key.is_empty() {
                self.put(entry);
            }
        }
    }

    #[inline(always)]
    fn index(&self, key: EdgeSet<N>) -> usize {
        let mix = |hash: u64, &word: &u64| {
            (hash.rotate_left(32) ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (key.0.iter().fold(0, mix) >> (64 - self.buckets.len().trailing_zeros())) as usize
    }
}

/// The edges, with the root in the bits above them.
#[inline(always)]
fn key<const N: usize>(subgraph: Subgraph<N>) -> EdgeSet<N> {
    subgraph.edges | EdgeSet(Fixed::whole(subgraph.root as i32).0)
}

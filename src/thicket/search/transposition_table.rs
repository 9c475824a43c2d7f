//! The bounds proved so far, in a hash table that all threads share.
//!
//! Keys are stored whole, so a hit is never a collision. Each bucket is guarded by a sequence
//! lock: its version is odd during a write, and a reader that sees it change treats the read as
//! a miss. A miss or a lost write costs only time.

use std::array;
use std::hint::black_box;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use super::bit_graph::Subgraph;
use super::edge_set::EdgeSet;
use super::fixed::Fixed;
use super::interval::Interval;
use crate::memory::try_allocate;
use crate::thicket::deadline::{Deadline, Late};

/// With the quarter that is copied from while it grows, that is 1200 MiB.
const MOST_BYTES: usize = 960 << 20;
const GROWTH: usize = 4;

/// The first size is the last one divided by `GROWTH` this many times: 4 kB.
const GROWTH_STEPS: u32 = 9;

/// Growing to the full size takes a second, so it looks at the deadline once for this many buckets.
const BUCKETS_PER_CHECK: usize = 4096;

/// The entries in a bucket.
const WAYS: usize = 5;

type Words<const N: usize> = [AtomicU64; N];

/// The keys come first, so that a miss reads as few cache lines as possible.
#[repr(C, align(64))]
struct Bucket<const N: usize> {
    version: AtomicU64,
    keys: [Words<N>; WAYS],
    bounds: [[Words<N>; 2]; WAYS],
}

pub struct TranspositionTable<const N: usize> {
    buckets: Vec<Bucket<N>>,
    pub bytes: usize,
    can_grow: bool,
}

impl<const N: usize> Bucket<N> {
    fn new() -> Self {
        let zeros = || array::from_fn(|_| AtomicU64::new(0));
        Bucket {
            version: AtomicU64::new(0),
            keys: array::from_fn(|_| zeros()),
            bounds: array::from_fn(|_| [zeros(), zeros()]),
        }
    }

    #[inline(always)]
    fn key(&self, way: usize) -> EdgeSet<N> {
        EdgeSet(load(&self.keys[way]))
    }

    #[inline(always)]
    fn bounds(&self, way: usize) -> Interval<N> {
        Interval::new(
            Fixed(load(&self.bounds[way][0])),
            Fixed(load(&self.bounds[way][1])),
        )
    }

    #[inline(always)]
    fn find(&self, key: EdgeSet<N>) -> Option<usize> {
        let matches = (0..WAYS).fold(0_u32, |bits, way| {
            bits | u32::from(self.key(way) == key) << way
        });
        (matches != 0).then_some(matches.trailing_zeros() as usize % WAYS)
    }

    /// In a full bucket the smallest subgraph is replaced, being the cheapest to prove again.
    #[inline(always)]
    fn put(&self, key: EdgeSet<N>, mut bounds: Interval<N>) {
        let way = match self.find(key) {
            Some(way) => {
                bounds = bounds.intersection(self.bounds(way));
                way
            }
            None => {
                let edge_bits = EdgeSet((Fixed::ONE - Fixed::EPSILON).0);
                let rank = |way: usize| (self.key(way) & edge_bits).count() as usize * 8 + way;
                (0..WAYS).map(rank).fold(usize::MAX, usize::min) % 8 % WAYS
            }
        };
        store(&self.keys[way], key.0);
        store(&self.bounds[way][0], bounds.low.0);
        store(&self.bounds[way][1], bounds.high.0);
    }
}

impl<const N: usize> TranspositionTable<N> {
    pub fn new() -> Self {
        let bytes = MOST_BYTES / GROWTH.pow(GROWTH_STEPS);
        let buckets = (0..bytes.div_ceil(size_of::<Bucket<N>>()))
            .map(|_| Bucket::new())
            .collect();
        TranspositionTable {
            buckets,
            bytes,
            can_grow: true,
        }
    }

    /// How many entries it takes before it should grow.
    pub fn capacity(&self) -> u64 {
        if self.can_grow {
            (self.buckets.len() * WAYS) as u64 * 3 / 4
        } else {
            u64::MAX
        }
    }

    /// Starts to load the subgraph's bucket, so that several cache misses overlap.
    #[inline(always)]
    pub fn prefetch(&self, subgraph: Subgraph<N>) {
        let bucket = self.bucket(key(subgraph));
        black_box(bucket.version.load(Relaxed) ^ bucket.bounds[WAYS - 1][1][0].load(Relaxed));
    }

    #[inline(always)]
    pub fn get(&self, subgraph: Subgraph<N>) -> Interval<N> {
        let key = key(subgraph);
        let bucket = self.bucket(key);
        let version = bucket.version.load(Acquire);
        let Some(way) = bucket.find(key) else {
            return Interval::ANY;
        };
        let bounds = bucket.bounds(way);
        fence(Acquire);
        if version.is_multiple_of(2) && bucket.version.load(Relaxed) == version {
            bounds
        } else {
            Interval::ANY
        }
    }

    #[inline(always)]
    pub fn set(&self, subgraph: Subgraph<N>, bounds: Interval<N>) {
        let key = key(subgraph);
        let bucket = self.bucket(key);
        let version = bucket.version.load(Relaxed) & !1;
        if bucket
            .version
            .compare_exchange(version, version + 1, Acquire, Relaxed)
            .is_ok()
        {
            fence(Release);
            bucket.put(key, bounds);
            bucket.version.store(version + 2, Release);
        }
    }

    /// At the cap, or if the system has no more memory, it stays as it is and forgets instead.
    pub fn grow(
        &mut self,
        deadline: Deadline,
        make_room: &mut dyn FnMut(usize),
    ) -> Result<(), Late> {
        let bytes = GROWTH * self.bytes;
        let count = bytes / size_of::<Bucket<N>>();
        let larger = if bytes <= MOST_BYTES {
            make_room(bytes);
            try_allocate(count)
        } else {
            None
        };
        let Some(mut larger) = larger else {
            self.can_grow = false;
            return Ok(());
        };
        while larger.len() < count {
            deadline.check()?;
            larger.resize_with(count.min(larger.len() + BUCKETS_PER_CHECK), Bucket::new);
        }
        self.bytes = bytes;
        let smaller = std::mem::replace(&mut self.buckets, larger);
        for (index, old) in smaller.iter().enumerate() {
            if index.is_multiple_of(BUCKETS_PER_CHECK) {
                deadline.check()?;
            }
            for way in (0..WAYS).filter(|&way| !old.key(way).is_empty()) {
                self.bucket(old.key(way)).put(old.key(way), old.bounds(way));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn bucket(&self, key: EdgeSet<N>) -> &Bucket<N> {
        &self.buckets[((u128::from(key.hash()) * self.buckets.len() as u128) >> 64) as usize]
    }
}

/// The edges, with the root in the bits above them.
#[inline(always)]
fn key<const N: usize>(subgraph: Subgraph<N>) -> EdgeSet<N> {
    subgraph.edges | EdgeSet(Fixed::integer(subgraph.root as i32).0)
}

#[inline(always)]
fn load<const N: usize>(words: &Words<N>) -> [u64; N] {
    array::from_fn(|index| words[index].load(Relaxed))
}

#[inline(always)]
fn store<const N: usize>(words: &Words<N>, new: [u64; N]) {
    for (word, new) in words.iter().zip(new) {
        word.store(new, Relaxed);
    }
}

//! The bounds proved so far, in a table that grows to a cap and then forgets.

use super::web::Part;
use super::word::Word;
use crate::bush::player::Player;

/// With the half that is copied from while it grows, that is 1.125 GiB.
const MOST_BYTES: usize = 768 << 20;

const WAYS: usize = 4;

/// Both ends count. Every value is even, so an odd bound is a strict one.
#[derive(Clone, Copy)]
pub struct Interval<W> {
    pub low: W,
    pub high: W,
}

impl<W: Word> Interval<W> {
    /// Wider than any block can be worth.
    pub const ANY: Self = Interval {
        low: W::LEAST,
        high: W::MOST,
    };

    pub fn new(low: W, high: W) -> Self {
        Interval { low, high }
    }

    /// What is known of a part if a cut of the opponent's leaves `self`: it is worth less.
    #[inline(always)]
    pub fn before_cut(self) -> Self {
        Interval::new(W::LEAST, (self.high - W::STEP) | W::STEP)
    }

    /// As `player` sees it, with more better.
    #[inline(always)]
    pub fn seen_by(self, player: Player) -> Self {
        match player {
            Player::Blue => self,
            Player::Red => Interval::new(-self.high, -self.low),
        }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Interval::new(self.low.max(other.low), self.high.min(other.high))
    }

    /// Whether it tells if the value is at least `target`.
    #[inline(always)]
    pub fn settles(self, target: W) -> bool {
        self.low >= target || self.high < target
    }
}

#[derive(Clone, Copy)]
struct Entry<W> {
    /// The edges, with the foot above them; 0 in an empty entry.
    key: W,
    bounds: Interval<W>,
}

pub struct Memory<W> {
    buckets: Vec<[Entry<W>; WAYS]>,
    /// How many more entries until it grows.
    room: usize,
}

impl<W: Word> Memory<W> {
    const EMPTY: Entry<W> = Entry {
        key: W::ZERO,
        bounds: Interval {
            low: W::ZERO,
            high: W::ZERO,
        },
    };

    pub fn new() -> Self {
        Memory {
            buckets: vec![[Self::EMPTY; WAYS]; 16],
            room: 8 * WAYS,
        }
    }

    #[inline(always)]
    pub fn get(&self, part: Part<W>) -> Interval<W> {
        let key = key(part);
        let mut entries = self.buckets[self.index(key)].iter();
        entries
            .find(|entry| entry.key == key)
            .map_or(Interval::ANY, |entry| entry.bounds)
    }

    pub fn set(&mut self, part: Part<W>, bounds: Interval<W>) {
        self.put(Entry {
            key: key(part),
            bounds,
        });
        if self.room == 0 {
            self.grow();
        }
    }

    /// In a full bucket the smallest part goes, being the cheapest to prove again.
    fn put(&mut self, entry: Entry<W>) {
        let index = self.index(entry.key);
        let bucket = &mut self.buckets[index];
        if let Some(known) = bucket.iter_mut().find(|known| known.key == entry.key) {
            return *known = entry;
        }
        let size = |way: &usize| (bucket[*way].key & (W::ONE - W::STEP)).count();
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
            if entry.key != W::ZERO {
                self.put(entry);
            }
        }
    }

    #[inline(always)]
    fn index(&self, key: W) -> usize {
        let key: i128 = key.into();
        let folded = key as u64 ^ ((key >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (folded ^ folded >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (64 - self.buckets.len().trailing_zeros())) as usize
    }
}

#[inline(always)]
fn key<W: Word>(part: Part<W>) -> W {
    part.edges | W::whole(part.foot as u32)
}

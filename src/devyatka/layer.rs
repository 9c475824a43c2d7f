//! The scores of one step of a wavefront, which can be read a few lanes askew.

use super::lanes::{Bytes, Lanes, Pair, Vector};
use super::suit::STATES;

/// One for each pair of states of the last two suits.
pub const POSITIONS: usize = STATES * STATES;

pub trait Layer {
    type Lanes: Lanes;

    fn new() -> Self;
    /// Each lane gets the scores of the lane `back` before it.
    fn get(&self, position: usize, back: usize) -> Pair<Self::Lanes>;
    fn set(&mut self, position: usize, scores: Pair<Self::Lanes>);
    /// That lane of `to` must be zero.
    fn copy_lane(to: &mut Self::Lanes, from: &Self::Lanes, lane: usize);
}

pub struct BitLayer([Pair<u32>; POSITIONS]);

impl Layer for BitLayer {
    type Lanes = u32;

    fn new() -> BitLayer {
        BitLayer([[0; 2]; POSITIONS])
    }

    #[inline(always)]
    fn get(&self, position: usize, back: usize) -> Pair<u32> {
        let [alice, bob] = self.0[position];
        [alice << back, bob << back]
    }

    #[inline(always)]
    fn set(&mut self, position: usize, scores: Pair<u32>) {
        self.0[position] = scores;
    }

    fn copy_lane(to: &mut u32, from: &u32, lane: usize) {
        *to |= from & 1 << lane;
    }
}

const PAIR: usize = size_of::<Pair<Bytes>>();

/// Flat, so that a load can start early; the first pair is padding for that.
#[derive(Clone)]
#[repr(align(64))]
pub struct ByteLayer([u8; (1 + POSITIONS) * PAIR]);

impl Layer for ByteLayer {
    type Lanes = Bytes;

    fn new() -> ByteLayer {
        ByteLayer([0; (1 + POSITIONS) * PAIR])
    }

    #[inline(always)]
    fn get(&self, position: usize, back: usize) -> Pair<Bytes> {
        let (sides, _) = self.0[(1 + position) * PAIR - back..][..PAIR].as_chunks();
        [Vector(sides[0]), Vector(sides[1])]
    }

    #[inline(always)]
    fn set(&mut self, position: usize, [alice, bob]: Pair<Bytes>) {
        let (sides, _) = self.0[(1 + position) * PAIR..][..PAIR].as_chunks_mut();
        sides[0] = alice.0;
        sides[1] = bob.0;
    }

    fn copy_lane(to: &mut Bytes, from: &Bytes, lane: usize) {
        to.0[lane] = from.0[lane];
    }
}
